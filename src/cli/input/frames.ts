// The rule of frames: where pandas or R has printed a table, the column that the header leaves blank is an index.
import { wordsOf } from "./cells.js";
import type { Findings } from "./findings.js";

const STARTS_WITH_NUMBER = /^ *\d/;

const isFilled = (line: string): boolean => line.trim() !== "";

/** Whether a header only numbers its columns, as pandas does where they have no names. */
const isCount = (names: readonly string[]): boolean => names.every((name, i) => name === `${i}`);

/** The text of a printed frame with tabs between its cells, or any other text as it is. */
export function withFrameTabbed(text: string, found: Findings): string {
  const head = text.split("\n", 1000);
  const first = head.findIndex((line) => STARTS_WITH_NUMBER.test(line));
  if (first < 0) return text;
  const isNumbered = isCount(wordsOf(head[first]));
  const start = isNumbered ? first : head.slice(0, first).map(isFilled).lastIndexOf(true);
  const rows = head.slice(start + 1).filter(isFilled);
  if (start < 0 || rows.length === 0 || [head[start], ...rows].some((line) => line.includes("\t")))
    return text;

  // pandas sets names apart by two spaces, and R by one.
  const header = head[start].trim();
  const names = [header.split(/ {2,}/), wordsOf(header)].find(({ length }) =>
    rows.every((row) => STARTS_WITH_NUMBER.test(row) && wordsOf(row).length === length + 1),
  );
  if (!names) return text;
  // The index ends before the header starts, and named columns are flush right.
  const [indent, end] = [head[start].search(/\S/), head[start].trimEnd().length];
  const isAligned = (row: string): boolean =>
    row.search(/(?<=\S) /) < indent && (isNumbered || row.trimEnd().length === end);
  if (!rows.every(isAligned)) {
    if (isNumbered && names.length > 1)
      found.remark("note", start + 1, "This is taken as a position. If it heads a data frame, indent it.");
    return text;
  }
  if (isNumbered)
    found.remark("note", start + 1, "This is taken as the header of a data frame with an index.");
  const tabbed = (line: string, i: number): string =>
    i < start ? line : (i === start ? ["", ...names] : wordsOf(line)).join("\t");
  return text.split("\n").map(tabbed).join("\n");
}
