// Tells headings from data, and finds the columns that hold piles.
import { show } from "../../errors.js";
import { invalidFile } from "./rows.js";

const NUMERIC = /^[([{]?\s*[+\-−–]?[.,]?\d(?!\d*(?:st|nd|rd|th)\b)|^[([{]\s*[)\]}]$/i;
const MISSING = /^(?:nan|n\/?a|null|none|-?inf|true|false|#.+[!?a]|[-–—?])$/i;

const isDatum = (cell: string): boolean => NUMERIC.test(cell) || MISSING.test(cell);

/** Whether a row is a title or header. A row that may be data with a slip in it is not. */
export function isHeading(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.some(isDatum)) return false;
  const words = filled.length === 1 ? filled[0].split(/\s+/) : [];
  const data = words.filter(isDatum).length;
  return 2 * data <= words.length && !(data > 0 && words[0].length < 2);
}

type Kind = "label" | "pile" | "variable" | "unknown";

const KINDS: readonly (readonly [RegExp, Kind])[] = [
  [/^(?:|#|no\.?|nr\.?|unnamed: \d+|(?:n|no\.?|num|number)[ _]?(?:of )?(?:pile|heap|stack)s)$/i, "label"],
  [
    /(?:^|[ _])(?:id|idx|index|row|case|name|label|date|notes?|comments?|bonus|payoff|total|sum|count)$/i,
    "label",
  ],
  [/pile|heap|stack|^position$/i, "pile"],
  [/^N$/, "unknown"], // a pile, or the bonus
  [/^(?:[a-z]_?\d*|\d+(?:st|nd|rd|th))$/i, "variable"],
];

const kindOf = (name: string): Kind => KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? "unknown";

/**
 * For each column under a heading, whether it holds piles; or `undefined` if the heading is only a title.
 * @param rows The cells of the data.
 * @param isSpaced Whether only spaces divide the cells, so that any title looks like a header.
 */
export function pileColumns(
  heading: readonly string[],
  rows: readonly (readonly string[])[],
  isSpaced: boolean,
): boolean[] | undefined {
  const kinds = heading.map(kindOf);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const unknown = kinds.indexOf("unknown");
  const isProse = isSpaced ? unknown >= 0 || heading.length !== width : heading.length < width;
  if (isProse && (!kinds.includes("label") || (isSpaced && heading.length !== width))) return undefined;

  const named = kinds.filter((kind) => kind === "pile").length;
  const holdsPositions = named === 1 && rows.some((row) => /\D/.test(row[kinds.indexOf("pile")] ?? ""));
  if (!isProse && (named > 1 || holdsPositions)) return kinds.map((kind) => kind === "pile");

  // Names that are all alike are all piles. One that stands out among them may be anything.
  const doubtful = kinds.findIndex(
    (kind, i) => kind === "unknown" && rows.some((row) => isDatum(row[i] ?? "")),
  );
  if (doubtful >= 0 && (isProse || named > 0 || kinds.includes("variable"))) {
    const fix = "Name the piles' columns pile1, pile2 and so on, or start a title with #.";
    throw invalidFile(`It is not clear whether the column ${show(heading[doubtful])} holds piles. ${fix}`);
  }
  return kinds.map((kind) => kind !== "label");
}
