// Tells numbers from words, and what the words of a header mean.
import type { Cells, Row } from "./cells.js";

const NUMERIC = /^[([{]?\s*[-+−–*∗]?[.,]?\d(?!.*(?:\p{L}{2}|\p{Lo}))|^[([{]\s*[)\]}]$|^\*\s*\+/u;
const MISSING = /^(?:nan|n\/?a|null|none|-?inf|true|false|#.+[!?a]|[-–—?])$/i;
const TOTAL = /^(?:(?:grand |sub)?tota+le?s?|s[ou]mm?[ae]?|mean|average|gesamt|итого|合[計计]):?$/i;
const LABELS = [
  /^(?:|#|no\.?|nr\.?|num[bm]er|unnamed: \d+|game(?: #)?|score|f0|f\(.*\)|(?:pile|heap)s?count)$/i,
  /^(?:n|no\.?|num|number|#|max|min)[ _]?(?:of )?(?:pile|heap|stack)s?$/i,
  /(?:^|[ _])(?:id|idx|index|row|case|name|label|date|notes?|comments?|bonus|payoff|total|sum|count)$/i,
];

export const isNumeric = (cell = ""): boolean => NUMERIC.test(cell);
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

/** Whether a row is a title or header. A row that may be data with a slip in it is not. */
export function isHeading({ cells }: Row, next?: Row): boolean {
  // pandas heads its index with nothing, and numbers the other columns.
  const countsFrom = (first: number): boolean => cells.slice(1).every((name, i) => name === `${first + i}`);
  if (kindOf(cells[0]) === "label" && (countsFrom(0) || countsFrom(1)) && next?.cells[0]) return true;
  const isDatum = (cell: string): boolean => isNumeric(cell) || MISSING.test(cell);
  const filled = cells.filter(Boolean);
  const words = filled.length === 1 ? filled[0].split(/\s+/) : [];
  const data = words.filter(isDatum).length;
  return !filled.some(isDatum) && 2 * data <= words.length && !(data > 0 && words[0].length < 2);
}
