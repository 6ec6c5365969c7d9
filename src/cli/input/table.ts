// Tables as spreadsheets and scripts save them, and lists as people type them: "Tables" in docs/formats.md.

import { invalidFile, show } from "../../base/errors.js";
import type { Game } from "../../game.js";
import {
  type Cells,
  chooseSeparator,
  forEachRow,
  isDatum,
  isNumeric,
  plainTable,
  spacedCells,
  type TextRow,
} from "./cells.js";
import { type ColumnFlags, chooseColumns } from "./columns.js";
import type { Findings } from "./findings.js";
import { bonusIn, decimalMark, pileIn } from "./numbers.js";

/** "1." or "2)" before a position. NumPy's "5. 4. 2." is no list. */
const LIST_MARK = /^(?:\d+[.):]|\(\d+\)) +(?=[\d*([{])(?!\d+\.(?: |$))/;
/** A bracket, a separator or a sum, any of which shows that a cell is a whole position. */
const WHOLE_POSITION = /[([{,;]|\+\s|\d\+/;
const IN_BRACKETS = /^[([{].*[)\]}]$/;
const TOTAL = /^(?:(?:grand |sub)?tota+le?s?|s[ou]mm?[ae]?|mean|average|gesamt|итого|合[計计]):?$/i;
/** A header that only numbers its columns, after that of an index, as pandas does. */
const NUMBERED = /^(?:|#|n[or]\.?|id|index|row|game|name)(?:[, ]+0$|[, ]+0[, ]+1\b|,1(?:,2\b|$))[\d, ]*$/i;
/** What shows words between spaces to be a sentence, and not the names of columns. */
const SENTENCE = /^\p{Lu}\D* (?:to|for|of|the|positions)\b(?!.*\d.*\d)|[.:]$/u;

const isTotal = (cells: Cells): boolean => TOTAL.test(cells.find(Boolean) ?? "") && cells.some(isNumeric);

export function readTable(original: string, game: Game, flags: ColumnFlags, found: Findings): void {
  const text = plainTable(original);
  const { delimiter, sample } = chooseSeparator(text);
  const start = sample.findIndex((row, i) => !isTitle(row, sample[i + 1]));
  const titles = start < 0 ? sample : sample.slice(0, start);
  // Files that were joined end to end repeat their header.
  const titleTexts = new Set(titles.map(({ cells }) => cells.join()));
  const data = sample.filter(({ cells }) => !titleTexts.has(cells.join()) && !isTotal(cells));
  const isSpaced = data.every(({ cells }) => cells.length === 1 && hasSpacedCells(cells[0]));
  const separator = isSpaced ? " " : delimiter;
  const body = data.map((row) => cellsIn(row, separator)).filter((cells) => !isTotal(cells));

  const header = titles
    .map(({ line, cells }) => ({ line, cells: isSpaced ? namesIn(cells) : cells }))
    .filter(
      ({ cells }) => cells.length > 1 || (cells.length === 1 && body.every(({ length }) => length === 1)),
    )
    .at(-1);
  const line = (header ?? sample[start] ?? titles[0])?.line;
  const layout = start < 0 ? undefined : found.attempt(line, () => chooseColumns(header?.cells, body, flags));
  for (const title of titles.filter((row) => row.line !== line && /\d/.test(row.cells.join())))
    found.remark("note", title.line, "This is passed over as a title.");
  if (layout?.note) found.remark("note", line, layout.note);

  const mark = decimalMark(layout?.bonus?.cells ?? [], separator);
  const broken = forEachRow(text, delimiter, (row) => {
    if (!layout || titleTexts.has(row.cells.join())) return;
    const { bonus, pileCells } = layout;
    const cells = cellsIn(row, separator);
    if (isTotal(cells)) return found.remark("note", row.line, "This is passed over as a total.");
    found.add(row.line, () => {
      const position = game.parse(positionIn(pileCells(cells), delimiter));
      return bonus ? { position, bonus: bonusIn(cells[bonus.index] ?? "", mark) } : { position };
    });
  });
  if (broken) found.remark("fault", broken, "A quotation mark is out of place, or is never closed.");
  else if (start < 0 && line) found.remark("fault", line, "No position follows this heading.");
}

/** Whether a row is a title or header. A row that may be data with a slip in it is not. */
function isTitle({ cells }: TextRow, next?: TextRow): boolean {
  if (NUMBERED.test(cells.join()) && next?.cells[0]) return true;
  const filled = cells.filter(Boolean);
  if (filled.some(isDatum)) return false;
  // "Table 2" is a title, but "hard 5 4" and "l 4" are not.
  const words = filled.length === 1 ? filled[0].split(/\s+/) : [];
  const numbers = words.filter(isDatum).length;
  return numbers === 0 || (2 * numbers <= words.length && words[0].length > 1);
}

/** Whether spaces divide a row into cells, as in "5 4 2" or "(5, 4, 2) 3", and do not just lie inside one position. */
function hasSpacedCells(row: string): boolean {
  const words = spacedCells(row.replace(LIST_MARK, ""));
  const isBesideOthers = (word: string): boolean => words.length > 1 && IN_BRACKETS.test(word);
  return !WHOLE_POSITION.test(
    words.some(isBesideOthers) ? words.filter((word) => !isBesideOthers(word)).join(" ") : row,
  );
}

/** A row's cells, without the mark of a numbered list. Before a comma, "2." is a number. */
function cellsIn(row: TextRow, separator: string): Cells {
  const cells = separator === " " ? spacedCells(row.cells.join(" ")) : row.cells;
  const isMarked = LIST_MARK.test(separator === "," ? cells[0] : `${cells[0]} ${cells[1]}`);
  return isMarked ? [cells[0].replace(/^\S+ */, ""), ...cells.slice(1)] : cells;
}

/** The names in a title above rows that spaces divide. A number belongs to the name before it, as in "Pile 1". */
function namesIn(cells: Cells): Cells {
  if (cells.length > 1) return cells;
  if (NUMBERED.test(cells[0])) return spacedCells(cells[0]);
  return SENTENCE.test(cells[0]) ? [] : cells[0].split(/\s+(?!\d+\b)/);
}

/** The text of the position in a row's cells. A short row has fewer piles. */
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
