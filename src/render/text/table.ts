import type { Limits } from "../../base/limits.js";
import { type OptionsOrIndex, oneOf, readOptions, unlessMapped } from "../../base/options.js";
import { type Fraction, isFraction } from "../../piecewise/fraction.js";
import { formatInterval, type Interval } from "../../piecewise/interval.js";
import { formatPosition, type Position } from "../../piles/position.js";
import type { StrategyRange } from "../../play/strategy.js";
import { type CellContent, type GridData, type GridLabels, readGrid, readGridNames } from "../cells.js";
import { escapeCSV, escapeMarkdown, withoutControls } from "../escape.js";
import { type AnyFunction, isAnyFunction, readVariable, requireListable } from "../series.js";
import { readMoveLabel, readStrategy } from "../strategy.js";
import { type Labeller, texInterval, texLabeller, texName, texNumber } from "../tex.js";
import { CENSUS_PARTS, type CensusData, censusRows } from "./census.js";
import { toFormula } from "./formula/formula.js";
import { tabulars } from "./tabular.js";

/** Options for {@link toTable}. */
export interface TableOptions<Item = unknown> extends GridLabels<Item>, Limits {
  /** Default: `"text"`. */
  readonly format?: "text" | "markdown" | "csv" | "latex";
  /** Names a move of a strategy. Default: the position that it leaves. */
  readonly moveLabel?: (move: Item) => string;
  /** The variable of a strategy, or of the functions in a grid. Default: `"N"`. */
  readonly variable?: string;
  /** One table of a census. Default: all four, or in CSV, which holds one, `"records"`. */
  readonly part?: keyof CensusData;
}

/** The first row and the first column are headings. */
type Rows = readonly (readonly string[])[];

/** How a format writes what a cell may hold, and sets out the rows. */
interface Format {
  text(text: string): string;
  /** The corner: the names of the variable or the parameters. */
  name(parts: readonly string[]): string;
  number(value: Fraction): string;
  interval(range: Interval): string;
  formula(f: AnyFunction, variable: string): string;
  piles(position: Position): string;
  layOut(rows: Rows, flush: "left" | "right"): string;
}

/** A cell longer than this does not widen its column, which would multiply its size by the number of rows. */
const WIDEST_COLUMN = 1000;

function padded(rows: Rows, flush: "left" | "right", least = 0): string[][] {
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => (row[i].length > WIDEST_COLUMN ? most : Math.max(most, row[i].length)), least),
  );
  return rows.map((row) => row.map((cell, i) => cell[flush === "left" ? "padEnd" : "padStart"](widths[i])));
}

const lines = (list: readonly string[]): string => list.map((line) => `${line}\n`).join("");

/** Rows of cells, in columns of a common width. */
export function aligned(rows: Rows, flush: "left" | "right" = "left"): string {
  return rows.length === 0 ? "" : lines(padded(rows, flush).map((row) => row.join("  ").trimEnd()));
}

function plain(text: Format["text"], layOut: Format["layOut"]): Format {
  return {
    text,
    name: (parts) => text(parts.join("\\")),
    number: (value) => value.toFraction(),
    interval: formatInterval,
    formula: (f, variable) => text(toFormula(f, { variable })),
    piles: formatPosition,
    layOut,
  };
}

const FORMATS: Record<NonNullable<TableOptions["format"]>, (label: Labeller) => Format> = {
  text: () => plain(withoutControls, aligned),
  markdown: () =>
    plain(escapeMarkdown, (rows, flush) => {
      const [head, ...body] = padded(rows, flush, 3);
      const rule = head.map(({ length }) => (flush === "left" ? "-" : ":").padStart(length, "-"));
      return lines([head, rule, ...body].map((row) => `| ${row.join(" | ")} |`));
    }),
  csv: () => ({
    ...plain(escapeCSV, (rows) => lines(rows.map((row) => row.join(",")))),
    interval: (range) => formatInterval(range).replace(/.*,.*/, escapeCSV),
    // Square brackets, because a spreadsheet would read (5) as minus five.
    piles: JSON.stringify,
  }),
  latex: (label) => ({
    ...plain(label, tabulars),
    name: (parts) => parts.map((part) => texName(part, label)).join("\\,$\\backslash$\\,"),
    number: (value) => `$${texNumber(value)}$`,
    interval: texInterval,
    formula: (f, variable) =>
      `$${toFormula(f, { variable, language: "latex" }).replaceAll("\\allowbreak", "")}$`,
  }),
};

/** Advice, for which the command line has words of its own. */
export const LISTING_MOVES = 'The formats "text" and "csv" list any number.';

function strategyTable<Move>(
  ranges: readonly StrategyRange<Move>[],
  format: Format,
  options: TableOptions<Move>,
): string {
  const moveLabel = readMoveLabel(options.moveLabel, format.piles);
  const head = [
    format.name([readVariable(options.variable)]),
    options.moveLabel ? "Best moves" : "Best moves leave",
  ];
  const count = readStrategy("A strategy", ranges).reduce((total, { moves }) => total + moves.length, 0);
  if (options.format === "latex" || options.format === "markdown")
    requireListable(count, "moves", (spell) => spell(LISTING_MOVES));
  const rows = ranges.map((range) => [
    format.interval(range),
    format.text(range.moves.map(moveLabel).join(" ") || "no move"),
  ]);
  return format.layOut([head, ...rows], "left");
}

function gridTable<Cell>(grid: GridData<Cell>, format: Format, options: TableOptions<Cell>): string {
  const variable = readVariable(options.variable);
  const write = (content: CellContent): string => {
    if (isAnyFunction(content)) return format.formula(content, variable);
    return isFraction(content) ? format.number(content) : format.text(content ?? "");
  };
  const { xs, ys, cells } = readGrid(grid, options.cellLabel, format.piles);
  const head = [format.name(readGridNames(options).filter(Boolean)), ...ys.map(write)];
  const rows = cells.map((row, i) => [xs[i], ...row].map(write));
  const isNumeric = cells.every((row) => row.every((cell) => cell === undefined || isFraction(cell)));
  return format.layOut([head, ...rows], isNumeric ? "right" : "left");
}

function censusTables(
  census: CensusData,
  format: Format,
  options: Pick<TableOptions, "format" | "part">,
): string {
  const isCSV = options.format === "csv";
  const chosen = options.part ?? (isCSV ? "records" : undefined);
  const parts = chosen === undefined ? CENSUS_PARTS : [oneOf("part", chosen, CENSUS_PARTS)];
  const write = (cell: string | number | Fraction): string =>
    typeof cell === "number" ? `${cell}` : isFraction(cell) ? format.number(cell) : format.text(cell);
  const tables = parts.map((part) =>
    censusRows(census, part, format.piles, isCSV).map((row) => row.map(write)),
  );
  const texts = tables.map((rows) => format.layOut(rows, "left"));
  // A breakpoint is text, in which TeX would set a minus as a hyphen.
  return options.format === "latex"
    ? texts.join("\n\\bigskip\n").replace(/(?<=[(,])-(?=\d)/g, "$$-$$")
    : texts.join("\n");
}

/**
 * A table of a grid, with a row for each x and a column for each y; of a strategy, with a row for each range; or the
 * tables of a census. The LaTeX is one `tabular`, or several if one would not fit on a page. Formulas in it need
 * amsmath. LaTeX and Markdown refuse more than 250,000 moves.
 */
export function toTable<Item>(
  source: GridData<Item> | readonly StrategyRange<Item>[] | CensusData,
  ...rest: OptionsOrIndex<TableOptions<Item>>
): string {
  const isStrategy = Array.isArray(source);
  const isCensus = Array.isArray((source as CensusData | undefined)?.symmetries);
  const keys = isStrategy
    ? (["moveLabel"] as const)
    : isCensus
      ? (["part"] as const)
      : (["xLabel", "yLabel", "cellLabel"] as const);
  const given = readOptions(unlessMapped(rest), ["format", "variable", "math", ...keys]);
  const name = oneOf("format", given.format ?? "text", ["text", "markdown", "csv", "latex"]);
  const format = FORMATS[name](texLabeller(given.math, name === "latex" ? given.variable : undefined));
  if (isCensus) return censusTables(source as CensusData, format, given);
  return isStrategy
    ? strategyTable(source, format, given)
    : gridTable(source as GridData<Item>, format, given);
}
