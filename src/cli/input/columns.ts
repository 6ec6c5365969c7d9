// The rule of piles: a flag names their columns, or the header shows them in just one way, or there is no header.
import { invalidFile, show } from "../../base/errors.js";
import { UNREADABLE } from "../../node/decode.js";
import { type Cells, isDatum, isNumeric } from "./cells.js";

/** The columns that the user has named. */
export type ColumnFlags = { readonly columns?: string; readonly bonusColumn?: string };

/** `cells` are the filled ones of the first rows. */
type Column = { readonly index: number; readonly name: string; readonly cells: Cells };

/** A bracket, numbers with spaces or signs between them, or two commas. */
const SEVERAL_PILES = /^[([{]|\d[\s+;]+\*?\d|,.*,/;
const PILE = /^(?:pile|heap|stack|position)s?$/;
/** A series of these, such as f0, f1 or score1, score2, holds no piles. */
const RESULT = /^(?:f|unnamed)$|(?:score|payoff|points|bonus|total|value|player|move|id)$/;

const hasNumbers = ({ cells }: Column): boolean => cells.some(isDatum);
const namesOf = (columns: readonly Column[]): string =>
  columns.map(({ name, index }) => (name ? show(name) : index + 1)).join(", ");

/** A name without its number, as "pile" is of "Pile #2" and of "2nd pile". */
const stemOf = ({ name }: Column): string => name.replace(/\d+(?:st|nd|rd|th)?|\P{L}/gu, "").toLowerCase();
const numberOf = ({ name }: Column): number => Number(/\d+/.exec(name) ?? 0);

/** The numbered series in any language, such as pile1, pile2 or "1. Haufen", "2. Haufen", each in its order. */
function seriesIn(columns: readonly Column[]): Column[][] {
  const isNumbered = ({ name }: Column): boolean => /\d/.test(name);
  const stems = new Set(columns.filter(isNumbered).map(stemOf));
  // pandas makes names unique as pile, pile.1, pile.2.
  const membersOf = (stem: string): Column[] =>
    columns.filter((column) => stemOf(column) === stem && (isNumbered(column) || PILE.test(stem)));
  return [...stems]
    .filter((stem) => !RESULT.test(stem))
    .map((stem) => membersOf(stem).sort((a, b) => numberOf(a) - numberOf(b)))
    .filter((series) => series.length > 1 && new Set(series.map(numberOf)).size === series.length);
}

/** The single letters, if they are neighbours in the alphabet. N and f are the bonus and the payoff, unless they join the run. */
function runIn(columns: readonly Column[]): Column[][] {
  const letters = columns.filter(({ name }) => /^\p{LC}$/u.test(name));
  const run = [letters, letters.filter(({ name }) => name !== "N" && name !== "f")].find((some) => {
    const codes = some.map(({ name }) => name.charCodeAt(0)).sort((a, b) => a - b);
    return codes.length > 1 && codes.every((code, i) => code === codes[0] + i);
  });
  if (!run || run.some(({ name }) => name === "N")) return [];
  run.sort((a, b) => a.name.charCodeAt(0) - b.name.charCodeAt(0));
  // Beside x, y and z, w is the fourth pile.
  return [/^wxyz$/i.test(run.map(({ name }) => name).join("")) ? [...run.slice(1), run[0]] : run];
}

/** The columns of whole positions. Single numbers count only under a name for piles, with no other numbers beside them. */
function positionsIn(columns: readonly Column[]): Column[][] {
  const isPosition = (cell: string): boolean => isNumeric(cell) && SEVERAL_PILES.test(cell);
  const isWhole = (column: Column): boolean =>
    PILE.test(stemOf(column))
      ? column.cells.some(isPosition) || columns.filter(hasNumbers).length === 1
      : 2 * column.cells.filter(isPosition).length > column.cells.length && !RESULT.test(stemOf(column));
  return columns.filter(isWhole).map((column) => [column]);
}

/** Each way in which a header shows piles. Those that it calls piles put the others aside. */
function pilesShown(columns: readonly Column[]): Column[][] {
  const usable = columns.filter((column) => hasNumbers(column) || column.cells.length === 0);
  // A data frame of one column calls it 0.
  if (columns.length === 2 && columns[1].name === "0") return [[columns[1]]];
  const series = seriesIn(usable);
  const positions = positionsIn(usable).filter(([column]) => !series.flat().includes(column));
  const ways = [...series, ...runIn(usable), ...positions].filter((way) => way.some(hasNumbers));
  const named = ways.filter(([first]) => PILE.test(stemOf(first)));
  return named.length > 0 ? named : ways;
}

/** Whether another column is named like one more of these piles: y beside x1, x2, or "extra pile" beside pile1, pile2. */
function mayJoin(other: Column, [first]: readonly Column[]): boolean {
  const stem = stemOf(first);
  if (stem.length > 1) return stemOf(other).endsWith(stem) && !/^(?:max|min|next|new)/i.test(other.name);
  return stem !== "" && /^(?![Nf])\p{LC}_?\d*$/u.test(other.name);
}

/** The piles under a header, which must show them in exactly one way. */
function pilesUnder(columns: readonly Column[], fault: string | undefined): Column[] {
  const ways = pilesShown(columns);
  const numeric = columns.filter(hasNumbers);
  const rivals = numeric.filter((other) => ways.some((way) => !way.includes(other) && mayJoin(other, way)));
  if (ways.length === 1 && rivals.length === 0 && !fault) return ways[0];
  if (numeric.length === 0) throw invalidFile("No column under this header holds numbers.");
  const typed = numeric.map(({ name, index }) => {
    const isPlain = /^\p{L}[\p{L}\w]*$/u.test(name) && columns.filter((c) => c.name === name).length === 1;
    return isPlain ? name : index + 1;
  });
  throw invalidFile(
    `The header ${fault ?? `does not show which of the columns ${namesOf(numeric)} hold piles`}. If it is a ` +
      `title, start it with #. Otherwise name the piles, leaving out any others: --columns ${typed}`,
  );
}

/** The one column with a given name, in that case or failing that in any, or else with that number, from 1. */
function columnCalled(word: string, columns: readonly Column[]): Column {
  const spellings = [word.trim(), word.trim().replace(/\P{ASCII}/gu, UNREADABLE)].filter(Boolean);
  const named = columns.filter(({ name }) => spellings.includes(name));
  const alike = columns.filter(({ name }) => name.toLowerCase() === spellings[0]?.toLowerCase());
  const numbered = columns.filter(({ index }) => index + 1 === Number(word));
  const found = [named, alike].find(({ length }) => length > 0) ?? numbered;
  if (found.length === 1) return found[0];
  throw invalidFile(`There is no single column ${show(word)}. The columns are ${namesOf(columns)}.`);
}

/** How the rows of a table are read. */
interface PileColumns {
  readonly bonus: Column | undefined;
  /** What is left out, if that may come as a surprise. */
  readonly note: string;
  pileCells(cells: Cells): string[];
}

export function chooseColumns(
  header: Cells | undefined,
  body: readonly Cells[],
  flags: ColumnFlags,
): PileColumns {
  // A column that has no name may come last, as a sum does, or first, as R's row names do. So no name is trusted.
  const isShort = header !== undefined && body.every(({ length }) => length > header.length);
  const names =
    header && !isShort ? header : new Array(Math.max(0, ...body.map(({ length }) => length))).fill("");
  const all = names.map((name, index) => ({
    index,
    name,
    cells: body.map((row) => row[index]).filter(Boolean),
  }));
  const bonus = flags.bonusColumn === undefined ? undefined : columnCalled(flags.bonusColumn, all);
  const columns = all.filter((column) => column !== bonus);
  const chosen = flags.columns?.split(",").map((word) => columnCalled(word, all));
  if (!chosen && !header) return allNumbers(columns, bonus);

  const piles =
    chosen ??
    pilesUnder(columns, isShort ? `names ${header.length} columns, but every row has more` : undefined);
  const bonuses = chosen || bonus ? "" : namesOf(columns.filter(({ name }) => /^N$|[bB]onus$/.test(name)));
  return {
    bonus,
    note: bonuses && `Passed over ${bonuses}. For each row's payoff at its own N, use --bonus-column.`,
    pileCells(cells) {
      if (cells.length > all.length)
        throw invalidFile(`The row has ${cells.length} cells, not ${all.length}.`);
      return piles.map(({ index }) => cells[index] ?? "");
    },
  };
}

/** With no header, every number is a pile. Only columns of text are left out, and the empty ones at the left. */
function allNumbers(columns: readonly Column[], bonus: Column | undefined): PileColumns {
  const first = columns.findIndex(hasNumbers);
  const labels = columns.filter((column, i) => i < first || (column.cells.length > 0 && !hasNumbers(column)));
  const passed = namesOf(labels.filter(({ cells }) => cells.length > 0));
  const places = new Set(labels.map(({ index }) => index));
  return {
    bonus,
    note: passed && `Passed over the text in column ${passed}.`,
    pileCells: (cells) =>
      cells.filter((cell, i) => i !== bonus?.index && (!places.has(i) || isNumeric(cell))),
  };
}
