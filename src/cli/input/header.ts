// Tells headings from data, and finds the columns that hold piles.

const NUMERIC = /^[([{]?\s*[+\-−–]?[.,]?\d(?!\d*(?:st|nd|rd|th)\b)|^[([{]\s*[)\]}]$/i;
const MISSING = /^(?:nan|n\/?a|null|none|-?inf|true|false|#.+[!?a]|[-–—?])$/i;
const PILE_COLUMN = /pile|heap|stack|^position$/i;
const COUNT_COLUMN =
  /^(?:n|no\.?|num|number|count|total|max|min)[ _]?(?:of )?(?:pile|heap|stack)s?$|[ _](?:count|id)$/i;
const OTHER_COLUMN =
  /^(?:|#|no\.?|nr\.?|unnamed: \d+|(?:.*[ _])?(?:id|idx|index|row|case|name|label|date|notes?|comments?|bonus|payoff|total|sum))$/i;

const isDatum = (cell: string): boolean => NUMERIC.test(cell) || MISSING.test(cell);

/** Whether a row is a title or header. A row that may be data with a slip in it is not. */
export function isHeading(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.some(isDatum)) return false;
  const words = filled.length === 1 ? filled[0].split(/\s+/) : [];
  const data = words.filter(isDatum).length;
  return 2 * data <= words.length && !(data > 0 && words[0].length < 2);
}

/** For each column of a header, whether it holds piles. */
export function pileColumns(header: readonly string[]): boolean[] {
  const named = header.map((name) => PILE_COLUMN.test(name) && !COUNT_COLUMN.test(name));
  return named.includes(true) ? named : header.map((name) => !OTHER_COLUMN.test(name));
}
