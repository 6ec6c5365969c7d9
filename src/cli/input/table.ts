// Tables as spreadsheets and scripts save them, and lists as people type them: "Tables" in docs/cli.md.

import { show } from "../../base/errors.js";
import type { Game } from "../../game.js";
import { parsePile } from "../../piles/parse.js";
import { readExtendedBonus } from "../../play/bonus.js";
import { type Cells, forEachRow, sampleOf } from "./cells.js";
import { type ColumnFlags, type Columns, chooseColumns, notesOn } from "./columns.js";
import { withoutComments } from "./comments.js";
import { type Findings, type Input, invalidFile } from "./findings.js";
import { isNumeric, isTotal } from "./names.js";
import { TableRows } from "./rows.js";

export function readTable(original: string, game: Game, flags: ColumnFlags, found: Findings): void {
  const text = withoutComments(original, found);
  const { delimiter, sample } = sampleOf(text);
  const rows = new TableRows(sample, flags);
  const columns = found.attempt(rows.line, () => {
    const header = rows.header();
    for (const { line } of rows.doubtfulTitles(header !== undefined))
      found.remark("note", line, "This is passed over as a title.");
    return chooseColumns(header, rows.body(), flags);
  });
  if (!columns) return;
  for (const message of notesOn(columns)) found.remark("note", rows.line, message);

  const broken = forEachRow(text, delimiter, (row) => {
    if (rows.repeatsTitle(row)) return;
    const cells = rows.cellsOf(row);
    if (isTotal(cells)) found.remark("note", row.line, "This is passed over as a total.");
    else
      found.add(row.line, () => ({
        position: game.parse(positionIn(pileCells(cells, columns), delimiter)),
        ...bonusIn(cells, columns),
      }));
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

function bonusIn(cells: Cells, columns: Columns): Pick<Input, "bonus"> {
  if (!columns.bonus) return {};
  const bonus = (cells[columns.bonus.index] ?? "").replace(/(?<=\d),(?=\d\d?$)/, ".");
  readExtendedBonus(bonus);
  return { bonus };
}

/** The text of the position in a row's cells. */
function positionIn(cells: string[], delimiter: string): string {
  while (cells.at(-1) === "") cells.pop();
  const [only = ""] = cells;
  if (!only || cells.includes("")) throw invalidFile("A pile's cell is empty; write 0 for an empty pile.");
  // 2,0 is how some locales write 2.0, but 2,000 may be two thousand.
  if (cells.length > 1) return cells.map((cell) => parsePile(cell.replace(/^(\d+),0{1,2}$/, "$1"))).join();
  const isUnclear =
    /^\d{1,3}(?:[,\u00a0\u202f]\d{3})+$/.test(only) || (delimiter !== "," && /^\d+,\d+$/.test(only));
  if (!isUnclear) return only;
  throw invalidFile(
    `${show(only)} could be one number or several piles; write digits only, or add brackets.`,
  );
}
