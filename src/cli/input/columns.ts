// Finds the columns that hold piles, from their names.
import { show } from "../../errors.js";
import { isDatum } from "./heading.js";
import { invalidFile } from "./rows.js";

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

/** These often name a payoff, an index, a count or the bonus, unless they are one of a run such as m, n. */
const LOADED_LETTER = /^[fikn]$/;

function kindsOf(heading: readonly string[]): Kind[] {
  const hasNeighbour = (letter: string): boolean =>
    [-1, 1].some((step) => heading.includes(String.fromCharCode(letter.charCodeAt(0) + step)));
  return heading.map((name) => {
    if (LOADED_LETTER.test(name) && !hasNeighbour(name)) return "unknown";
    return KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? "unknown";
  });
}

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
  const kinds = kindsOf(heading);
  const count = (kind: Kind): number => kinds.filter((other) => other === kind).length;
  const [labels, named, variables, unknown] = (["label", "pile", "variable", "unknown"] as const).map(count);

  // The extra column may come last, as a sum does, or first, as R's row names do.
  if (named + variables > 1 && unknown === 0 && rows.every((row) => row.length > heading.length)) {
    throw invalidFile(`The header names ${heading.length} columns, but every row has more. Name them all.`);
  }
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const isProse = isSpaced ? unknown > 0 || heading.length !== width : heading.length < width;
  if (isProse && (labels === 0 || (isSpaced && heading.length !== width))) return undefined;

  const holdsPositions = named === 1 && rows.some((row) => /\D/.test(row[kinds.indexOf("pile")] ?? ""));
  if (!isProse && (named > 1 || holdsPositions)) return kinds.map((kind) => kind === "pile");

  // Names that are all alike are all piles. One that stands out among them may be anything.
  const standsOut = (kind: Kind): boolean =>
    kind === "pile" ? named === 1 && variables > 0 : kind === "unknown" && (isProse || named + variables > 0);
  const doubtful = kinds.findIndex((kind, i) => standsOut(kind) && rows.some((row) => isDatum(row[i] ?? "")));
  if (doubtful >= 0) {
    const fix = "Name the piles' columns pile1, pile2 and so on, or start a title with #.";
    throw invalidFile(`It is not clear whether the column ${show(heading[doubtful])} holds piles. ${fix}`);
  }
  return kinds.map((kind) => kind !== "label");
}
