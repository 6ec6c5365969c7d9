import { CsvError, type Info, parse } from "csv-parse/sync";
import { show } from "../../errors.js";
import { parsePile, parsePosition } from "../../heaps/parse.js";
import { pileColumns } from "./columns.js";
import { isHeading, isNumberedHeader } from "./heading.js";
import { faultyRow, invalidFile, type Row } from "./rows.js";

interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The first of tab, semicolon and comma that a row of numbers holds, outside quotes and comments. */
function delimiterOf(text: string): string {
  const lines = text
    .replace(/"[^"\n]*"/g, "0")
    .replace(/#.*/g, "")
    .split("\n")
    .map((line) => line.trim());
  const splits = (mark: string) => (line: string) =>
    line.includes(mark) && !isHeading(line.split(mark).map((cell) => cell.trim()));
  return ["\t", ";"].find((mark) => lines.some(splits(mark))) ?? ",";
}

function split(text: string, delimiter: string): Cells[] {
  // A header may start with a column called #, which must not be taken for a comment.
  const prepared = text.replace(/^#(?=[,;\t])/m, '"#"').replace(/^[ \t]*#(?!N\/A|[A-Z/0]+[!?]).*$/gm, "");
  const options = { delimiter, info: true, trim: true, relax_column_count: true, relax_quotes: true };
  const records = parse(prepared, options) as unknown as { record: string[]; info: Info }[];
  return records.flatMap(({ record, info }) => {
    const cells = withoutComment(record.map((cell) => cell.trim()));
    while (cells.at(-1) === "") cells.pop();
    return cells.length === 0 ? [] : { line: info.lines, cells };
  });
}

/** A # starts a comment unless it names a column, or is a spreadsheet's error such as #N/A. */
function withoutComment(cells: readonly string[]): string[] {
  const comment = /(?:^|(?<=[\s\d)\]]))#(?!N\/A|[A-Z/0]+[!?]|#)/;
  const index = cells.findIndex((cell, i) => comment.test(cell) && !(i === 0 && cell === "#"));
  if (index < 0) return [...cells];
  return [...cells.slice(0, index), cells[index].split(comment)[0].trim()];
}

/**
 * The rows of a table as spreadsheets and scripts save them.
 * @param onHeading Told of each line that is passed over as a title or header.
 */
export function tableRows(text: string, onHeading: (line: number) => void): Row<number[]>[] {
  const delimiter = delimiterOf(text);
  let records: Cells[];
  try {
    records = split(text, delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const unbalanced = text.split("\n").findIndex((line) => line.split('"').length % 2 === 0) + 1;
    return [
      faultyRow(unbalanced || Number(error.lines), "A quotation mark is out of place, or is never closed."),
    ];
  }

  const [top = [], ...below] = records.map(({ cells }) => cells);
  if (isNumberedHeader(top, below))
    records[0] = { ...records[0], cells: top.map((name) => name && `pile${name}`) };

  const firstData = records.findIndex(({ cells }) => !isHeading(cells));
  if (firstData < 0)
    return records.slice(-1).map(({ line }) => faultyRow(line, "No position follows this heading."));
  const headings = records.slice(0, firstData);
  // Files that were joined end to end repeat their header.
  const repeats = new Set(headings.map(({ cells }) => cells.join()));
  const data = records.slice(firstData).filter(({ cells }) => !repeats.has(cells.join()));
  for (const { line } of headings) onHeading(line);

  const isSpaced = data.every(({ cells }) => cells.length === 1 && !/^[([{]|[,;]/.test(cells[0]));
  const cellsOf = ({ cells }: Cells): readonly string[] => (isSpaced ? cells.join(" ").split(/\s+/) : cells);
  const header = isSpaced ? headings.at(-1) : headings.filter(({ cells }) => cells.length > 1).at(-1);
  let columns: readonly boolean[] | undefined;
  try {
    columns = header && pileColumns(cellsOf(header), data.map(cellsOf), isSpaced);
  } catch (error) {
    return [faultyRow(header?.line ?? 1, (error as Error).message)];
  }
  // With no header, a table may still start some columns in from the sheet's edge.
  const indent = data.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  columns ??= new Array<boolean>(indent).fill(false);

  return data.map((record) => ({
    line: record.line,
    read: () => positionOf(cellsOf(record), columns, delimiter),
  }));
}

function positionOf(row: readonly string[], columns: readonly boolean[], delimiter: string): number[] {
  if (row.length > columns.length && columns.includes(true) && !columns[columns.length - 1]) {
    throw invalidFile(`The row has ${row.length} cells, but the header names ${columns.length}.`);
  }
  const cells = row.filter((_, i) => columns[i] ?? true);
  while (cells.at(-1) === "") cells.pop();
  if (cells.length === 0 || cells.includes(""))
    throw invalidFile("A pile's cell is empty; write 0 for an empty pile.");
  if (/^[([{]/.test(cells[0])) return parsePosition(cells.join(","));

  const [only] = cells;
  if (
    cells.length === 1 &&
    (/^\d{1,3}(?:,\d{3})+$/.test(only) || (delimiter !== "," && /^\d+,\d+$/.test(only)))
  ) {
    throw invalidFile(
      `${show(only)} could be one number or several piles; write digits only, or add brackets.`,
    );
  }
  if (cells.length === 1) return parsePosition(only);
  // 2,0 is how some locales write 2.0, but 2,000 may be two thousand.
  return cells.map((cell) => parsePile(cell.replace(/^(\d+),0{1,2}$/, "$1")));
}
