// Tables as spreadsheets and scripts save them, and lists as people type them.
import { show } from "../../errors.js";
import { parsePile } from "../../heaps/parse.js";
import { readExtendedBonus } from "../../play/bonus.js";
import type { Game } from "../game.js";
import { type Cells, forEachRow, type Row, sampleOf, withoutComments } from "./cells.js";
import { type Choice, chooseColumns } from "./columns.js";
import { type Findings, invalidFile } from "./findings.js";
import { isHeading, isNumeric, isTotal, kindOf } from "./names.js";

/** "1." or "2)" before a position. NumPy's "5. 4. 2." is no list. */
const LIST_MARK = /^(?:\d+[.):]|\(\d+\)) +(?=[\d*([{])(?!\d+\.(?: |$))/;

export function readTable(original: string, game: Game, choice: Choice, found: Findings): void {
  const text = withoutComments(original, found);
  const { delimiter, sample } = sampleOf(text);
  const start = sample.findIndex((row, i) => !isHeading(row, sample[i + 1]));
  const headings = start < 0 ? sample : sample.slice(0, start);
  // Files that were joined end to end repeat their header.
  const repeats = new Set(headings.map(({ cells }) => cells.join()));
  const data = sample.filter(({ cells }) => !repeats.has(cells.join()) && !isTotal(cells));
  const isSpaced = data.every(({ cells }) => cells.length === 1 && !/[([{,;]|\+\s|\d\+/.test(cells[0]));
  const cellsOf = ({ cells }: Row): Cells => {
    const [first, ...rest] = isSpaced ? cells.join(" ").split(/ +/) : cells;
    return [LIST_MARK.test(`${first} ${rest[0]}`) ? first.replace(/^\S+ */, "") : first, ...rest];
  };

  const last = headings.filter(({ cells }) => isSpaced || cells.length > 1 || choice.columns).at(-1);
  const line = (last ?? data[0])?.line;
  const layout = found.attempt(line, () => {
    if (start < 0 && last) throw invalidFile("No position follows this heading.");
    const body = data.map(cellsOf).filter((cells) => !isTotal(cells));
    const names = isSpaced ? last?.cells.join(" ").split(/\s+(?!\d+\b)/) : last?.cells;
    const isNamed = /[^\d,\s]/.test((choice.columns ?? "") + (choice.bonusColumn ?? ""));
    const header = names && (isNamed || isHeader(names, body, isSpaced)) ? names : undefined;
    for (const row of headings) {
      const isDoubtful =
        row === last ? !header && /[\s,]/.test(row.cells.join()) : /\d/.test(row.cells.join());
      if (isDoubtful) found.remark("note", row.line, "This is passed over as a title.");
    }
    return chooseColumns(header, body, choice);
  });
  if (!layout) return;
  const { width, piles, notes } = layout;
  for (const message of notes) found.remark("note", line, message);

  const mayGoOn = !choice.columns && piles.at(-1) === width - 1;
  const broken = forEachRow(text, delimiter, (row) => {
    if (repeats.has(row.cells.join())) return;
    const cells = cellsOf(row);
    if (isTotal(cells)) return found.remark("note", row.line, "This is passed over as a total.");
    return found.add(row.line, () => {
      if (cells.length > width && !mayGoOn)
        throw invalidFile(`The row has ${cells.length} cells, not ${width}.`);
      if (layout.empty.some((i) => isNumeric(cells[i])))
        throw invalidFile("This row alone starts in an earlier column.");
      const written = positionIn([...piles.map((i) => cells[i] ?? ""), ...cells.slice(width)], delimiter);
      if (layout.bonus === undefined) return { position: game.parse(written) };
      const bonus = (cells[layout.bonus] ?? "").replace(/(?<=\d),(?=\d\d?$)/, ".");
      readExtendedBonus(bonus);
      return { position: game.parse(written), bonus };
    });
  });
  if (broken) found.remark("fault", broken, "A quotation mark is out of place, or is never closed.");
}

/** Whether a heading names the columns, and is not just a title. */
function isHeader(names: Cells, body: readonly Cells[], isSpaced: boolean): boolean {
  const kinds = names.map((name) => kindOf(name, names)).filter((kind) => kind !== "label");
  const isProse = kinds.includes("word") && kinds.length === names.length;
  const width = Math.max(...body.map((cells) => cells.length));
  if (!isProse && kinds.length > 1 && body.every((cells) => cells.length > names.length)) {
    // The extra column may come last, as a sum does, or first, as R's row names do.
    throw invalidFile(`The header names ${names.length} columns, but every row has more. Name them all.`);
  }
  if (!isSpaced) return !isProse || width <= names.length;
  // Between spaces, any sentence looks like a header.
  if (width !== names.length || !kinds.includes("word") || /\d.*\d/.test(names.join()))
    return width === names.length;
  if (isProse) return false;
  throw invalidFile("It is not clear whether this is a header. Use --columns, or start a title with #.");
}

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
