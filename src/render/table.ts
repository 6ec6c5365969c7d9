import { formatPosition } from "../heaps/position.js";
import { oneOf, readOptions } from "../options.js";
import { formatInterval } from "../piecewise/interval.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { StrategyRange } from "../play/strategy.js";
import { type Content, type GridData, type GridLabels, readGrid, readGridNames } from "./cells.js";
import { escapeCSV, escapeMarkdown, oneLine } from "./escape.js";
import { toFormula } from "./formula/formula.js";
import { readVariable } from "./series.js";
import { readMoveLabel, readStrategy } from "./strategy.js";
import { tabulars } from "./tabular.js";
import { texInterval, texLabeller, texName, texNumber } from "./tex.js";

/** Options for {@link toTable}. */
export interface TableOptions<Item = unknown> extends GridLabels<Item> {
  /** Default: `"text"`. */
  readonly format?: "text" | "markdown" | "csv" | "latex";
  /** Names a move of a strategy. Default: the position that it leaves. */
  readonly moveLabel?: (move: Item) => string;
  /** The variable of a strategy, or of the functions in a grid. Default: `"N"`. */
  readonly variable?: string;
}

/** The first row and the first column are headings. */
type Rows = readonly (readonly string[])[];

/** How a format writes what a cell may hold, and sets out the rows. */
interface Format {
  text(text: string): string;
  layOut(rows: Rows, flush: "left" | "right"): string;
}

function padded(rows: Rows, flush: "left" | "right", least = 0): string[][] {
  const widths = rows[0].map((_, i) => rows.reduce((most, row) => Math.max(most, row[i].length), least));
  return rows.map((row) => row.map((cell, i) => cell[flush === "left" ? "padEnd" : "padStart"](widths[i])));
}

const lines = (list: readonly string[]): string => list.map((line) => `${line}\n`).join("");

const PLAIN_FORMATS: Record<"text" | "markdown" | "csv", Format> = {
  text: {
    text: oneLine,
    layOut: (rows, flush) => lines(padded(rows, flush).map((row) => row.join("  ").trimEnd())),
  },
  markdown: {
    text: escapeMarkdown,
    layOut: (rows, flush) => {
      const [head, ...body] = padded(rows, flush, 3);
      const rule = head.map(({ length }) => (flush === "left" ? "-" : ":").padStart(length, "-"));
      return lines([head, rule, ...body].map((row) => `| ${row.join(" | ")} |`));
    },
  },
  csv: { text: escapeCSV, layOut: (rows) => lines(rows.map((row) => row.join(","))) },
};

/**
 * A table of a grid, with a row for each x and a column for each y, or of a strategy, with a row for each range.
 * The LaTeX is one `tabular`, or several if one would not fit on a page. Formulas in it need amsmath.
 */
export function toTable<Item>(
  source: GridData<Item> | readonly StrategyRange<Item>[],
  options?: TableOptions<Item>,
): string {
  const isStrategy = Array.isArray(source);
  const keys = isStrategy ? (["moveLabel"] as const) : (["xLabel", "yLabel", "cellLabel"] as const);
  const given = readOptions(options, ["format", "variable", "math", ...keys]);
  const format = oneOf("format", given.format ?? "text", ["text", "markdown", "csv", "latex"]);
  const variable = readVariable(given.variable);
  const label = texLabeller(given.math);
  const isTeX = format === "latex";
  const { text, layOut } = isTeX ? { text: label, layOut: tabulars } : PLAIN_FORMATS[format];
  // Square brackets, because a spreadsheet would read (5) as minus five.
  const nameOfPiles = format === "csv" ? JSON.stringify : formatPosition;

  if (isStrategy) {
    const moveLabel = readMoveLabel<Item>(given.moveLabel, nameOfPiles);
    const rows = readStrategy<Item>("A strategy", source).map((range) => {
      const interval = formatInterval(range);
      const plain = format === "csv" && interval.includes(",") ? text(interval) : interval;
      return [isTeX ? texInterval(range) : plain, text(range.moves.map(moveLabel).join(" ") || "no move")];
    });
    const head = [
      isTeX ? texName(variable, label) : variable,
      given.moveLabel ? "Best moves" : "Best moves leave",
    ];
    return layOut([head, ...rows], "left");
  }

  const write = (content: Content): string => {
    if (content === undefined || typeof content === "string") return text(content ?? "");
    if (!(content instanceof PiecewiseLinear))
      return isTeX ? `$${texNumber(content)}$` : content.toFraction();
    if (!isTeX) return text(toFormula(content, { variable }));
    return `$${toFormula(content, { variable, language: "latex" }).replaceAll("\\allowbreak", "")}$`;
  };
  const { xs, ys, cells } = readGrid(source as GridData<Item>, given.cellLabel, nameOfPiles);
  const names = readGridNames(given).filter(Boolean);
  const corner = isTeX
    ? names.map((name) => texName(name, label)).join("\\,$\\backslash$\\,")
    : text(names.join("\\"));
  const rows = cells.map((row, i) => [xs[i], ...row].map(write));
  const hasWords = cells.some((row) =>
    row.some((cell) => typeof cell === "string" || cell instanceof PiecewiseLinear),
  );
  return layOut([[corner, ...ys.map(write)], ...rows], hasWords ? "left" : "right");
}
