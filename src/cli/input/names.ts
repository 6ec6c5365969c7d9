// Tells numbers from words, and what the words of a header mean.
import type { Cells } from "./cells.js";

/** A cell that starts like a number or a position, and is no word. It may still hold a slip. */
const NUMERIC = /^[([{]?\s*[-+−–*∗\ufffd]?[.,]?\d(?!.*(?:\p{L}{2}|\p{Lo}))|^[([{]\s*[)\]}]$|^\*\s*\+/u;
/** What programs write in place of a number. */
const MISSING = /^(?:nan|n\/?a|null|none|-?inf|true|false|#.+[!?a]|[-–—?])$/i;
const TOTAL = /^(?:(?:grand |sub)?tota+le?s?|s[ou]mm?[ae]?|mean|average|gesamt|итого|合[計计]):?$/i;
/** Names of columns that hold no pile: indices and results, counts of piles, and names with a telling last word. */
const LABELS = [
  /^(?:|#|no\.?|nr\.?|num[bm]er|unnamed: \d+|game(?: #)?|score|f0|f\(.*\)|(?:pile|heap)s?count)$/i,
  /^(?:n|no\.?|num|number|#|max|min)[ _]?(?:of )?(?:pile|heap|stack)s?$/i,
  /(?:^|[ _])(?:id|idx|index|row|case|name|label|date|notes?|comments?|bonus|payoff|total|sum|count)$/i,
];

export const isNumeric = (cell = ""): boolean => NUMERIC.test(cell);
export const isDatum = (cell: string): boolean => isNumeric(cell) || MISSING.test(cell);
export const isTotal = (cells: Cells): boolean =>
  TOTAL.test(cells.find(Boolean) ?? "") && cells.some(isNumeric);

/** A "letter" is a name such as x, a_1 or 2nd. But f, i, k and n are seldom piles, except in a run. */
export function kindOf(name: string, names: Cells = []): "label" | "pile" | "letter" | "word" {
  const isInRun = [-1, 1].some((step) => names.includes(String.fromCharCode(name.charCodeAt(0) + step)));
  if (/^[fikNn]$/.test(name)) return isInRun && name !== "N" ? "letter" : "word";
  if (LABELS.some((pattern) => pattern.test(name))) return "label";
  if (/pile|heap|stack|^position$/i.test(name)) return "pile";
  return /^(?:[a-z]_?\d*|\d+(?:st|nd|rd|th))$/i.test(name) ? "letter" : "word";
}
