// Tables as spreadsheets and scripts save them, and lists as people type them: "Tables" in docs/cli.md.

import { show } from "../../base/errors.js";
import type { Game } from "../../game.js";
import { type Cells, forEachRow, sampleOf } from "./cells.js";
import { type ColumnFlags, type Columns, chooseColumns, notesOn } from "./columns.js";
import { withoutComments } from "./comments.js";
import { type Findings, invalidFile } from "./findings.js";
import { withFrameTabbed } from "./frames.js";
import { isNumeric, isTotal } from "./names.js";
import { bonusIn, decimalMarks, pileIn } from "./numbers.js";
import { TableRows } from "./rows.js";

export function readTable(original: string, game: Game, flags: ColumnFlags, found: Findings): void {
  const text = withFrameTabbed(withoutComments(original, found), found);
  const { delimiter, sample } = sampleOf(text);
  const rows = new TableRows(sample, flags);
  const columns = found.attempt(rows.line, () => {
    const header = rows.header();
    for (const { line } of rows.doubtfulTitles(header !== undefined))
      found.remark("note", line, "This is passed over as a title.");
    // A file with no rows has no columns to ask for.
    return chooseColumns(header, rows.body(), sample.length > 0 ? flags : {});
  });
  if (!columns) return;
  for (const message of notesOn(columns)) found.remark("note", rows.line, message);

  const { piles, bonus, basis, width, hasHeader } = columns;
  const startsWithNumber =
    bonus?.index === 0 ||
    (basis !== "guess from cells" && piles.length > 1 && piles.some(({ index }) => index === 0));
  const marks = decimalMarks(bonus?.cells ?? []);
  const broken = forEachRow(text, delimiter, (row) => {
    if (rows.repeatsTitle(row)) return;
    const cells = rows.cellsOf(row, startsWithNumber);
    const note = (message: string): undefined => found.remark("note", row.line, message);
    if (isTotal(cells)) return note("This is passed over as a total.");
    if (hasHeader && cells.length > width)
      note("The row is longer than the header. Its last cells are taken as piles.");
    found.add(row.line, () => {
      const position = game.parse(positionIn(pileCells(cells, columns), delimiter));
      return bonus ? { position, bonus: bonusIn(cells[bonus.index] ?? "", marks, note) } : { position };
    });
  });
  if (broken) found.remark("fault", broken, "A quotation mark is out of place, or is never closed.");
}

/** A short row has fewer piles, and one that goes on past a last column of piles has more. */
function pileCells(cells: Cells, { width, piles, empty, basis }: Columns): string[] {
  const mayGoOn = basis !== "flag" && piles.at(-1)?.index === width - 1;
  if (cells.length > width && !mayGoOn) throw invalidFile(`The row has ${cells.length} cells, not ${width}.`);
  if (empty.some(({ index }) => isNumeric(cells[index])))
    throw invalidFile("This row alone starts in an earlier column.");
  return [...piles.map(({ index }) => cells[index] ?? ""), ...cells.slice(width)];
}

/** The text of the position in a row's cells. */
function positionIn(cells: string[], delimiter: string): string {
  while (cells.at(-1) === "") cells.pop();
  const [only = ""] = cells;
  if (!only || cells.includes("")) throw invalidFile("A pile's cell is empty; write 0 for an empty pile.");
  // The game's reader says what is wrong with a row of several positions.
  if (cells.length > 1 && cells.every((cell) => /^[([{]/.test(cell))) return cells.join(delimiter);
  if (cells.length > 1) return cells.map(pileIn).join();
  const isUnclear =
    /^\d{1,3}(?:[,\u00a0\u202f]\d{3})+$/.test(only) || (delimiter !== "," && /^\d+,\d+$/.test(only));
  if (!isUnclear) return only;
  throw invalidFile(
    `${show(only)} could be one number or several piles; write digits only, or add brackets.`,
  );
}
