// Splits text into rows of cells.
import { CsvError, parse } from "csv-parse/sync";
import { type Findings, lineCounter } from "./findings.js";

export type Cells = readonly string[];
export type Row = { readonly line: number; readonly cells: Cells };

/** What is no comment: a quoted cell, or a spreadsheet's error such as #N/A. */
const KEPT = /(?<=^|[,;\t]) *"[^"]*(?:""[^"]*)*"|#(?:N\/A|[A-Z/0]+[!?])|(?<=[,;\t])##+/;
const COMMENTS = [
  /^[ \t]*#(?![,;\t]|N\/A|[A-Z/0]+[!?]).*/, // a whole line, but "#," heads a column
  /#(?<=(?:^|[,;\t])[\d ".+*()[\]{}]*[\d)\]}]"? *#).*/, // after a number
  /#(?<=\d[,;\s]+#) .*/, // after a number's separator
  /#(?<=[,;\s]#)(?!\d)[^,;\t\n]+$/, // in the last cell, but not as in "Pile #3"
];
const TOKENS = new RegExp(`(${KEPT.source})|${COMMENTS.map(({ source }) => source).join("|")}`, "gm");

export function withoutComments(text: string, found: Findings): string {
  const lineAt = lineCounter(text);
  return text.replace(TOKENS, (token, kept, offset) => {
    const isLikeRow = /^#\s*(?:[\d ]+\d|\S+[,;\t]\S.*)$/.test(token) && (text[offset - 1] ?? "\n") === "\n";
    if (isLikeRow) found.remark("note", lineAt(offset), "This is passed over as a comment.");
    return kept ?? "";
  });
}

/** Parses by RFC 4180, and keeps no row. Returns the line of a row whose quotes are wrong, or else 0. */
export function forEachRow(text: string, delimiter: string, visit: (row: Row) => void, to?: number): number {
  let line = 1;
  const onRecord = (record: string[], { lines }: { lines: number }): undefined => {
    const cells: string[] = [];
    let isOpen = false;
    for (const cell of record.map((field) => field.trim())) {
      // A position in brackets is one cell, with or without quotes.
      cells.push(isOpen ? `${cells.pop()};${cell}` : cell);
      isOpen = isOpen ? !/[)\]}]/.test(cell) : /^(?:\S+ )?[([{] *\*?\d[\d .]*$/.test(cell);
    }
    while (cells.at(-1) === "") cells.pop();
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

/** The first rows, split by the separator that divides the most rows of numbers, and their header. */
export function sampleOf(text: string): { delimiter: string; sample: Row[] } {
  const isNumbers = (cell: string): boolean => /^[-+*([{]?\d[-+*\d\s.,;e]*(?<![,;])[)\]}]?$/i.test(cell);
  const candidates = ["\t", ";", ","].map((delimiter) => {
    const sample: Row[] = [];
    forEachRow(text, delimiter, (row) => sample.push(row), 1000);
    const isDivided = sample.map(({ cells }) => cells.filter(Boolean).length > 1);
    const isData = sample.map(({ cells }, i) => isDivided[i] && cells.some(isNumbers));
    return {
      delimiter,
      sample,
      score: isData.filter((is, i) => is || (isDivided[i] && isData[i + 1])).length,
    };
  });
  const best = Math.max(1, ...candidates.map(({ score }) => score));
  return candidates.find(({ score }) => score === best) ?? candidates[2];
}
