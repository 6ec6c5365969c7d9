// The rule of cells: RFC 4180, with the separator that divides the most rows. A position in brackets is one cell.
import { CsvError, parse } from "csv-parse/sync";

export type Cells = readonly string[];
export type TextRow = { readonly line: number; readonly cells: Cells };

/** So many rows decide how a table is read. */
const SAMPLE = 1000;
/** The start of a position, such as "(5" or "2) [5". */
const OPENS_POSITION = /^(?:\S+ +)*[([{] *\*?\d[\d .]*$/;
/** A cell of numbers and nothing else, such as "-5", "2,0" or "(5, 4)". */
const NUMBERS = /^[-+*([{]?\d[-+*\d\s.,;e]*(?<![,;])[)\]}]?$/i;

/** A cell that starts like a number or a position, and is no word. It may still hold a slip. */
const NUMERIC = /^[([{]?\s*[-+−–*∗\ufffd]?[.,]?\d(?!.*(?:\p{L}{2}|\p{Lo}))|^[([{]\s*[)\]}]$|^\*\s*\+/u;
/** What programs write in place of a number. */
const MISSING = /^(?:nan|n\/?a|null|none|-?inf|true|false|#.+[!?a]|[-–—?])$/i;

/** What is no comment: a quoted cell, or a spreadsheet's error such as #N/A. */
const KEPT = /(?<=^|[,;\t]) *"[^"]*(?:""[^"]*)*"|#(?:N\/A|[A-Z/0]+[!?])|(?<=[,;\t])##+/;
const COMMENTS = [
  /^[ \t]*#(?![,;\t]|N\/A|[A-Z/0]+[!?]).*/, // a whole line, but "#," heads a column
  /#(?<=(?:^|[,;\t])[\d ".+*()[\]{}]*[\d)\]}]"? *#).*/, // after a number
  /#(?<=\d[,;\s]+#) .*/, // after a number's separator
  /#(?<=[,;\s]#)(?!\d)[^,;\t\n]+$/, // in the last cell, but not as in "Pile #3"
];
const TOKENS = new RegExp(`(${KEPT.source})|${COMMENTS.map(({ source }) => source).join("|")}`, "gm");

export const isNumeric = (cell = ""): boolean => NUMERIC.test(cell);
export const isDatum = (cell: string): boolean => isNumeric(cell) || MISSING.test(cell);

/** NumPy writes a header as the last comment at the top: names with separators, or a run or series between spaces. */
const COMMENTED_HEADER =
  /^((?:#.*\n)*)# *(?=(?:\p{L}[^\s,;]*(?:[,;\t]\p{L}[^\s,;]*)+|(?:\w+ +)*(?:x +y|a +b|\w+1 +\w+2)\b[\w ]*)\n *\d)/u;
/** The header of a data frame as pandas or R prints it, which is indented past the index under it. */
const FRAME_HEADER = /^([^\d]*\n)?( +)([^\d\s].*|0(?: +1(?: +\d+)*)?)(?=\n( *\d+) (.*))/;

/** The text with no comments, and with a name for each column that its header has left to be understood. */
export function plainTable(text: string): string {
  return text
    .replace(COMMENTED_HEADER, "$1")
    .replace(TOKENS, "$1")
    .replace(FRAME_HEADER, (header, above = "", indent, names, index, row) => {
      // pandas sets names apart by two spaces, and R by one.
      const fits = [/ {2,}/, / +/].some((gap) => names.trim().split(gap).length === spacedCells(row).length);
      return fits && index.length < indent.length ? `${above}index ${names}` : header;
    });
}

/** The separator, and the first rows as it splits them. */
export function chooseSeparator(text: string): { delimiter: string; sample: TextRow[] } {
  const candidates = ["\t", ";", ","].map((delimiter) => {
    const sample: TextRow[] = [];
    forEachRow(text, delimiter, (row) => sample.push(row), SAMPLE);
    return { delimiter, sample, score: dividedRows(sample) };
  });
  const best = Math.max(1, ...candidates.map(({ score }) => score));
  return candidates.find(({ score }) => score === best) ?? candidates[2];
}

/** How many rows have several cells, and hold numbers or stand just above a row that does. */
function dividedRows(rows: readonly TextRow[]): number {
  const isDivided = rows.map(({ cells }) => cells.filter(Boolean).length > 1);
  const isData = rows.map(({ cells }, i) => isDivided[i] && cells.some((cell) => NUMBERS.test(cell)));
  return isData.filter((is, i) => is || (isDivided[i] && isData[i + 1])).length;
}

/** Visits the rows that are not blank, and keeps none. Returns the line of a row whose quotes are wrong, or else 0. */
export function forEachRow(
  text: string,
  delimiter: string,
  visit: (row: TextRow) => void,
  to?: number,
): number {
  let line = 1;
  const onRecord = (fields: string[], { lines }: { lines: number }): undefined => {
    const cells = joinFields(fields, delimiter);
    if (cells.length > 0) visit({ line, cells });
    line = lines + 1;
  };
  const leniency = { trim: true, relax_column_count: true, relax_quotes: true };
  try {
    parse(text, { delimiter, to, ...leniency, on_record: onRecord });
    return 0;
  } catch (error) {
    if (error instanceof CsvError) return line;
    throw error;
  }
}

/** The cells of a row that spaces divide. */
export function spacedCells(row: string): string[] {
  return row.match(/[([{][^()[\]{}]*[)\]}](?![^ ])|[^ ]+/g) ?? [];
}

/** Joins the fields of a position in brackets again, and drops the empty ones at the end. */
function joinFields(fields: readonly string[], delimiter: string): Cells {
  const cells: string[] = [];
  let isOpen = false;
  for (const cell of fields.map((field) => field.trim())) {
    cells.push(isOpen ? cells.pop() + delimiter + cell : cell);
    isOpen = isOpen ? !/[)\]}]/.test(cell) : OPENS_POSITION.test(cell);
  }
  while (cells.at(-1) === "") cells.pop();
  return cells;
}
