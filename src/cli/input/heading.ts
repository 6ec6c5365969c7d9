// Tells titles and headers from data.

const NUMERIC = /^[([{]?\s*[+\-−–]?[.,]?\d(?!\d*(?:st|nd|rd|th)\b)|^[([{]\s*[)\]}]$/i;
const MISSING = /^(?:nan|n\/?a|null|none|-?inf|true|false|#.+[!?a]|[-–—?])$/i;

export const isDatum = (cell: string): boolean => NUMERIC.test(cell) || MISSING.test(cell);

/** Whether a row is a title or header. A row that may be data with a slip in it is not. */
export function isHeading(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.some(isDatum)) return false;
  const words = filled.length === 1 ? filled[0].split(/\s+/) : [];
  const data = words.filter(isDatum).length;
  return 2 * data <= words.length && !(data > 0 && words[0].length < 2);
}

/** pandas heads its index column with nothing, and numbers the others from 0 unless they have names. */
export function isNumberedHeader(cells: readonly string[], rows: readonly (readonly string[])[]): boolean {
  const isNumbered = cells.every((name, i) => name === (i === 0 ? "" : `${i - 1}`));
  return isNumbered && rows.length > 0 && rows.every(([index]) => index !== "");
}
