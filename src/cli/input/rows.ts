// The rule of rows: those above the first row of numbers are titles, and the last of them is the header if it fits.
import { type Cells, type TextRow, wordsOf } from "./cells.js";
import type { ColumnFlags } from "./columns.js";
import { invalidFile } from "./findings.js";
import { isDatum, isTotal, kindOf } from "./names.js";

/** "1." or "2)" before a position. NumPy's "5. 4. 2." is no list. */
const LIST_MARK = /^(?:\d+[.):]|\(\d+\)) +(?=[\d*([{])(?!\d+\.(?: |$))/;
/** A bracket, a separator or a sum, any of which shows that a cell is a whole position. */
const WHOLE_POSITION = /[([{,;]|\+\s|\d\+/;
const IN_BRACKETS = /^[([{].*[)\]}]$/;

/** The parts of a table, as its first rows show them. */
export class TableRows {
  /** The line of the header, or else of the first position. */
  readonly line: number;
  private readonly titles: readonly TextRow[];
  /** The title that may be the header. */
  private readonly lastTitle: TextRow | undefined;
  private readonly titleTexts: ReadonlySet<string>;
  /** Whether no separator divides any row, so that spaces must. */
  private readonly isSpaced: boolean;
  private readonly data: readonly TextRow[];

  constructor(
    private readonly sample: readonly TextRow[],
    private readonly flags: ColumnFlags,
  ) {
    const start = sample.findIndex((row, i) => !isTitle(row, sample[i + 1]));
    this.titles = start < 0 ? sample : sample.slice(0, start);
    this.titleTexts = new Set(this.titles.map(({ cells }) => cells.join()));
    this.data = sample.filter((row) => !this.repeatsTitle(row) && !isTotal(row.cells));
    this.isSpaced = this.data.every(({ cells }) => cells.length === 1 && hasSpacedCells(cells[0]));
    this.lastTitle = this.titles
      .filter(({ cells }) => this.isSpaced || cells.length > 1 || flags.columns)
      .at(-1);
    this.line = (this.lastTitle ?? this.data[0] ?? sample[0])?.line;
  }

  /** Files that were joined end to end repeat their header. */
  repeatsTitle({ cells }: TextRow): boolean {
    return this.titleTexts.has(cells.join());
  }

  /**
   * A row's cells, without the mark of a numbered list.
   * @param startsWithNumber Whether the first column is known to hold numbers, so that a cell "2." is one.
   */
  cellsOf(row: TextRow, startsWithNumber = false): Cells {
    const cells = this.isSpaced ? wordsOf(row.cells.join(" ")) : row.cells;
    const [first, second] = cells;
    if ((startsWithNumber && !first.includes(" ")) || !LIST_MARK.test(`${first} ${second}`)) return cells;
    return [first.replace(/^\S+ */, ""), ...cells.slice(1)];
  }

  /** The cells of the sample's positions. */
  body(): Cells[] {
    return this.data.map((row) => this.cellsOf(row)).filter((cells) => !isTotal(cells));
  }

  /** The names of the columns, if there is a header. */
  header(): Cells | undefined {
    const { lastTitle, isSpaced, flags } = this;
    if (!lastTitle) return undefined;
    if (this.titles.length === this.sample.length) throw invalidFile("No position follows this heading.");
    // Between spaces, a number belongs to the name before it, as in "Pile 1".
    const names = isSpaced ? lastTitle.cells.join(" ").split(/\s+(?!\d+\b)/) : lastTitle.cells;
    const isAskedByName = /[^\d,\s]/.test((flags.columns ?? "") + (flags.bonusColumn ?? ""));
    return isAskedByName || namesColumns(names, this.body(), isSpaced) ? names : undefined;
  }

  /** The titles that may have been meant otherwise: one with a digit, or a last one of several words that is no header. */
  doubtfulTitles(hasHeader: boolean): TextRow[] {
    return this.titles.filter((row) =>
      row === this.lastTitle ? !hasHeader && /[\s,]/.test(row.cells.join()) : /\d/.test(row.cells.join()),
    );
  }
}

/** Whether spaces divide a row into cells, as in "5 4 2" or "(5, 4, 2) 3", and do not just lie inside one position. */
function hasSpacedCells(row: string): boolean {
  const words = wordsOf(row.replace(LIST_MARK, ""));
  const isBesideOthers = (word: string): boolean => words.length > 1 && IN_BRACKETS.test(word);
  return !WHOLE_POSITION.test(
    words.some(isBesideOthers) ? words.filter((word) => !isBesideOthers(word)).join(" ") : row,
  );
}

/** Whether a row is a title or header. A row that may be data with a slip in it is not. */
function isTitle({ cells }: TextRow, next?: TextRow): boolean {
  // pandas heads its index with nothing, and numbers the other columns.
  const countsFrom = (first: number): boolean => cells.slice(1).every((name, i) => name === `${first + i}`);
  if (kindOf(cells[0]) === "label" && (countsFrom(0) || countsFrom(1)) && next?.cells[0]) return true;
  const filled = cells.filter(Boolean);
  if (filled.some(isDatum)) return false;
  // "Table 2" is a title, but "hard 5 4" and "l 4" are not.
  const words = filled.length === 1 ? filled[0].split(/\s+/) : [];
  const numbers = words.filter(isDatum).length;
  return numbers === 0 || (2 * numbers <= words.length && words[0].length > 1);
}

/** Whether a title names the columns under it. */
function namesColumns(names: Cells, body: readonly Cells[], isSpaced: boolean): boolean {
  const kinds = names.map((name) => kindOf(name, names)).filter((kind) => kind !== "label");
  const isProse = kinds.includes("word") && kinds.length === names.length;
  if (!isProse && kinds.length > 1 && body.every((cells) => cells.length > names.length)) {
    // The extra column may come last, as a sum does, or first, as R's row names do.
    throw invalidFile(`The header names ${names.length} columns, but every row has more. Name them all.`);
  }
  const width = Math.max(...body.map((cells) => cells.length));
  if (!isSpaced) return !isProse || width <= names.length;

  // Between spaces, any sentence of the right length looks like a header.
  if (width !== names.length) return false;
  const isNumbered = /\d.*\d/.test(names.join());
  if (isNumbered || !kinds.includes("word")) return true;
  if (isProse) return false;
  throw invalidFile("It is not clear whether this is a header. Use --columns, or start a title with #.");
}
