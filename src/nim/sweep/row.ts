// The recurrence h(p) = 2|p| - min h(q) on words, along one row of positions. docs/sweep.md proves each step.
// As in the table, heights at the position x are kept less 2x. In those terms h = 2(s - x) - least.
import { type Cells, type Lines, lower } from "./lines.js";
import { endOf, lesser, passes, peakOf, raised, startOf } from "./outlines.js";
import { minSlopes, Strip } from "./words.js";

/** A position has at most 32 different piles, or the box would be refused. */
export const MOST_LINES = 32;

// These two serve every row of every sweep in turn, because the engine reads a constant array faster.
/** The planes that the row lies in, from index 1. */
export const planes: Int32Array = new Int32Array(MOST_LINES);
/** The j-th line through the position x has the entry `bases[j] + x`. */
export const bases: Int32Array = new Int32Array(MOST_LINES);

/**
 * A *row* fixes all piles but the largest, x, which starts from the next largest, y. Line 0 through each of its
 * positions is the row's own, and the others cross it. A set of lines is a mask, with bit j for line j.
 */
export class Row {
  private readonly lines: Lines;
  private readonly cells: Cells;
  private readonly top: number;
  lineCount = 0;
  /** The stones in the fixed piles. */
  s = 0;
  y = 0;
  /** The entry of the row's own line. */
  own = 0;
  /** From this x on, every crossing line is in its plane's tail. */
  tails = 0;
  /** The lines that the row has lowered. */
  private lowered = 0;
  /** Whether the own line was the least at the latest position evaluated. */
  private ownIsLeast = false;
  /** The positions that were tested, and those of them that were not quiet. */
  tested = 0;
  evaluated = 0;

  constructor(lines: Lines, top: number) {
    this.lines = lines;
    this.cells = lines.cells;
    this.top = top;
  }

  /** Takes up the row whose `planes` and `bases` are set. The last of them holds its own line. */
  enter(lineCount: number, s: number, y: number): void {
    const { tail } = this.lines;
    this.lineCount = lineCount;
    this.s = s;
    this.y = y;
    this.own = bases[lineCount - 1] + y;
    this.lowered = 0;
    let tails = y + 1;
    for (let j = 1; j < lineCount; j++) tails = ~lesser(~tails, ~(tail[planes[j]] - bases[j]));
    this.tails = tails;
    this.extend(tails);
    // `visit` reads four lines, and a repeated one does no harm.
    for (let j = lineCount; j < 4; j++) bases[j] = bases[1];
  }

  /** Visits positions before the tails, and passes over the quiet ones. Returns the lines that it lowered. */
  visit(from: number, to: number): number {
    const { cells, lineCount, own, s, y } = this;
    // A loop over so few lines costs more than their work, so the first four are written out as a to d.
    const baseB = bases[1];
    const baseC = bases[2];
    const baseD = bases[3];
    let lowered = 0;
    this.tested += to + 1 - from;
    for (let x = from | 0; x <= to; x++) {
      const a = raised(cells[own << 1], (y - x) << 1);
      const b = cells[(baseB + x) << 1];
      const c = cells[(baseC + x) << 1];
      const d = cells[(baseD + x) << 1];
      let witness = lesser(lesser(a, b), lesser(c, d));
      for (let j = 4; j < lineCount; j++) witness = lesser(witness, cells[(bases[j] + x) << 1]);

      const twice = (s - x) << 1;
      const start = (twice - Strip.Width - endOf(witness)) | 0;
      const peak = (twice - peakOf(witness)) | 0;
      const end = (twice - Strip.Width - startOf(witness)) | 0;
      let exposed = passes(a, start, peak, end) | (passes(b, start, peak, end) << 1);
      exposed |= (passes(c, start, peak, end) << 2) | (passes(d, start, peak, end) << 3);
      for (let j = 4; j < lineCount; j++)
        exposed |= passes(cells[(bases[j] + x) << 1], start, peak, end) << j;
      if (exposed !== 0) lowered |= this.evaluate(x, exposed & ~(-2 << (lineCount - 1)));
    }
    return lowered;
  }

  /** Visits the tails until the rest of the row, up to `last`, is known. Returns the lines that the row lowered. */
  finish(last: number): number {
    const { cells, lines, lineCount, own, s, y } = this;
    let x = this.tails;
    for (; x <= last; x++) {
      this.tested++;
      const witness = raised(cells[own << 1], (y - x) << 1);
      const twice = (s - x) << 1;
      const start = (twice - Strip.Width - endOf(witness)) | 0;
      const peak = (twice - peakOf(witness)) | 0;
      const end = (twice - Strip.Width - startOf(witness)) | 0;
      let exposed = passes(witness, start, peak, end);
      for (let j = 1; j < lineCount; j++)
        exposed |= passes(cells[(bases[j] + x) << 1], start, peak, end) << j;
      if (exposed === 0) break;

      this.extend(x + 1);
      const lowered = this.evaluate(x, exposed);
      if (!this.ownIsLeast || (exposed & 1) !== 0) continue;
      // Every later position would do the same, so the entries just lowered are the new tails.
      for (let j = 1; j < lineCount; j++) if ((lowered >> j) & 1) lines.copied[planes[j]] = bases[j] + x;
      break;
    }
    const changed = this.lowered | ((this.lowered << (lineCount - 1)) & (1 << (lineCount - 1)));
    if (changed === 0) return 0;
    x = lesser(x, this.top);
    for (let j = 1; j < lineCount; j++)
      if ((changed >> j) & 1) lines.trim(planes[j], bases[j] + y, bases[j] + x);
    return changed;
  }

  private extend(x: number): void {
    const to = lesser(x, this.top);
    for (let j = 1; j < this.lineCount; j++) this.lines.extend(planes[j], bases[j] + to);
  }

  /** The recurrence at the position x. Of the `exposed` lines, returns those that it lowered. */
  private evaluate(x: number, exposed: number): number {
    const { cells, lineCount, own } = this;
    const ownShift = (x - this.y) << 1;
    const ownStart = (startOf(cells[own << 1]) - ownShift) | 0;
    const ownSlopes = cells[(own << 1) | 1];
    this.evaluated++;

    // min
    let leastStart = ownStart;
    let leastSlopes = ownSlopes;
    for (let j = 1; j < lineCount; j++) {
      const cell = (bases[j] + x) << 1;
      const gap = (startOf(cells[cell]) - leastStart) | 0;
      leastSlopes = minSlopes(gap, leastSlopes, cells[cell | 1]) | 0;
      leastStart = (leastStart + (gap & (gap >> 31))) | 0;
    }
    this.ownIsLeast = leastStart === ownStart && leastSlopes === ownSlopes;

    // negate and shift
    const hStart = (((this.s - x) << 1) - leastStart) | 0;
    const hSlopes = ~leastSlopes;

    let lowered = 0;
    for (let rest = exposed; rest !== 0; rest &= rest - 1) {
      const j = 31 - Math.clz32(rest & -rest);
      if (lower(cells, j === 0 ? own : bases[j] + x, j === 0 ? hStart + ownShift : hStart, hSlopes))
        lowered |= 1 << j;
    }
    this.lowered |= lowered;
    return lowered;
  }
}
