// The rule of piles: they are in the columns that a flag names, or else a series, whole positions or a guess.
import { show } from "../../base/errors.js";
import { UNREADABLE } from "../../node/decode.js";
import type { Cells } from "./cells.js";
import { invalidFile } from "./findings.js";
import { isNumeric, kindOf } from "./names.js";

/** The columns that the user has named. */
export type ColumnFlags = { readonly columns?: string; readonly bonusColumn?: string };

/** `cells` are the filled ones of the first rows. */
type Column = { readonly index: number; readonly name: string; readonly kind: string; readonly cells: Cells };

/** How a table is read. */
export interface Columns {
  readonly width: number;
  readonly hasHeader: boolean;
  readonly piles: readonly Column[];
  readonly bonus: Column | undefined;
  /** The other columns: those that hold something, and those that must stay empty for the guess to be right. */
  readonly passed: readonly Column[];
  readonly empty: readonly Column[];
  /** What showed the piles. */
  readonly basis: "flag" | "names" | "guess from names" | "guess from cells";
}

/** A bracket, numbers with spaces or signs between them, or two commas. */
const SEVERAL_PILES = /^[([{]|\d[\s+;]+\*?\d|,.*,/;

const hasNumbers = ({ cells }: Column): boolean => cells.some(isNumeric);
const namesOf = (columns: readonly Column[]): string =>
  columns.map(({ name, index }) => (name ? show(name) : index + 1)).join(", ");

/** The columns of a numbered series in any language, such as pile1, pile2 or "1. Haufen", "2. Haufen". */
function seriesIn(columns: Column[]): Column[] | undefined {
  const stemOf = ({ name }: Column): string =>
    name.replace(/\d+(?:st|nd|rd|th)?|[\s_.#-]/g, "").toLowerCase();
  const numbered = columns.filter(({ name, kind }) => /\d/.test(name) && kind !== "label");
  const stems = numbered
    .filter(hasNumbers)
    .map(stemOf)
    .filter((stem) => kindOf(stem) !== "label");
  const all = columns.filter((column) => stems.includes(stemOf(column)) && column.kind !== "label");
  // Of pile1, pile2 and pile1_after, pile2_after, the plainer names are the position's.
  const several = [...new Set(stems)]
    .sort((a, b) => a.length - b.length)
    .map((stem) => all.filter((column) => stemOf(column) === stem));
  const series = several.find((one) => one.length > 1 && (several.length === 1 || one[0].kind === "pile"));
  const numberOf = ({ name }: Column): number => Number(/\d+/.exec(name) ?? 0);
  // A number that comes twice shows two series of one name.
  if (!series || new Set(series.map(numberOf)).size < series.length) return undefined;
  return series.sort((a, b) => numberOf(a) - numberOf(b));
}

/** A column of whole positions: one that is named so, or else the first that mostly holds them. */
function positionsIn(columns: Column[]): Column[] | undefined {
  const named = columns.filter(({ kind }) => kind === "pile");
  if (named.length === 1 && named[0].cells.some((cell) => isNumeric(cell) && /[^\d.]/.test(cell)))
    return named;
  const isPosition = (cell: string): boolean => isNumeric(cell) && SEVERAL_PILES.test(cell);
  const isOfPositions = ({ cells }: Column): boolean => 2 * cells.filter(isPosition).length > cells.length;
  const found = columns.find(
    (column) => isOfPositions(column) && (column.kind !== "label" || /game/i.test(column.name)),
  );
  return found && [found];
}

/** Every column but those of labels and text, provided that their names are of one kind. */
function guess(columns: Column[], hasHeader: boolean): Column[] {
  const numeric = columns.filter((column) => hasNumbers(column) || column.cells.length === 0);
  if (!hasHeader) return numeric.slice(Math.max(0, numeric.findIndex(hasNumbers)));
  const kinds = ["letter", "pile", "word"].map((kind) => numeric.filter((column) => column.kind === kind));
  if (kinds[1].length > 1) return kinds[1];
  const [usual, ...odd] = kinds.filter((kind) => kind.some(hasNumbers));
  if (usual && odd.length === 0) return usual;
  throw invalidFile(
    `It is not clear whether ${namesOf(usual ? odd.flat() : columns)} holds piles. Use --columns.`,
  );
}

/** The one column with a given name, or else with that number, from 1. */
function columnCalled(word: string, all: Column[]): Column {
  const spellings = [word.trim(), word.trim().replace(/\P{ASCII}/gu, UNREADABLE)];
  const named = all.filter(({ name }) => name !== "" && spellings.includes(name));
  // Case is overlooked in a word, but n is not N.
  const alike = all.filter(
    ({ name }) => name.length > 1 && name.toLowerCase() === spellings[0].toLowerCase(),
  );
  const numbered = all.filter(({ index }) => index + 1 === Number(word));
  const found = [named, alike].find(({ length }) => length > 0) ?? numbered;
  if (found.length === 1) return found[0];
  throw invalidFile(`There is no single column ${show(word)}. The columns are ${namesOf(all)}.`);
}

export function chooseColumns(names: Cells | undefined, body: readonly Cells[], flags: ColumnFlags): Columns {
  const width = names?.length ?? Math.max(0, ...body.map((cells) => cells.length));
  const all = Array.from({ length: width }, (_, index): Column => {
    const name = names?.[index] ?? "";
    return { index, name, kind: kindOf(name, names), cells: body.map((row) => row[index]).filter(Boolean) };
  });
  const bonus = flags.bonusColumn === undefined ? undefined : columnCalled(flags.bonusColumn, all);
  const columns = all.filter((column) => column !== bonus);

  const chosen = flags.columns?.split(",").map((word) => columnCalled(word, all));
  const known = chosen ?? (names && (seriesIn(columns) ?? positionsIn(columns)));
  const piles = known ?? guess(columns, names !== undefined);
  const basis = known ? (chosen ? "flag" : "names") : names ? "guess from names" : "guess from cells";

  const others = columns.filter((column) => !piles.includes(column));
  const passed = others.filter(({ cells }) => cells.length > 0);
  const empty = basis === "guess from cells" ? others.filter(({ cells }) => cells.length === 0) : [];
  return { width, hasHeader: names !== undefined, piles, bonus, passed, empty, basis };
}

/** The rule of notes: they name the columns of a guess, and a column of bonuses that went unused. */
export function notesOn({ piles, bonus, passed, basis }: Columns): string[] {
  if (basis === "flag") return [];
  // Beside pile1 and pile2, "weight" is surely a label. Beside x1 and x2, "y" may be a pile.
  const mayBePile = (column: Column): boolean =>
    hasNumbers(column) && column.kind !== "label" && (piles[0].kind !== "pile" || column.kind === "pile");
  const isGuess =
    basis === "names" ? passed.some(mayBePile) : basis === "guess from names" || passed.length > 0;
  const rest = passed.length > 0 ? `, and passed over ${namesOf(passed)}` : "";
  const notes = isGuess
    ? [`Took the columns ${namesOf(piles)} as piles${rest}. To choose, use --columns.`]
    : [];
  const unused = bonus ? "" : namesOf(passed.filter(({ name }) => name === "N" || /bonus$/i.test(name)));
  if (unused) notes.push(`Passed over ${unused}. For each row's payoff at its own N, use --bonus-column.`);
  return notes;
}
