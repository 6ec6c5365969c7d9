// The recurrence h(p) = 2|p| - min h(q) on words, along one row of positions. docs/proofs/sweep.md proves each step.
// As in the table, heights at the position x are kept less 2x. In those terms h = 2(s - x) - least.
import { sumOf } from "./box.js";
import type { LineMinima } from "./line-minima.js";
import {
  endOf,
  greater,
  lesser,
  outlineOf,
  passes,
  peakAtMost,
  peakOf,
  raised,
  startOf,
} from "./outlines.js";
import { minSlopes, Strip } from "./words.js";

/** A position has at most this many different piles, or its box would be refused. */
export const MOST_LINES = 32;

/** A row this near the top is quicker to visit whole than to find its tails. Every plane has room for it. */
const SHORT_ROW = 3;

/** The lowest bit that is set. */
function firstOf(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** Finds the quiet parts of rows more cheaply than `Row.visit` does. */
export interface RowFilter {
  /** Whether the whole row is quiet. */
  isQuiet(row: Row): boolean;
  /** Calls `row.visit` on the other parts of the row, in order, and returns the lines that were lowered. */
  visit(row: Row, from: number, last: number): number;
  /** Told of a row that lowered no crossing line, and so might have been spared. */
  renew(row: Row): void;
}

/**
 * A *row* fixes all piles but the largest, x, which starts from the next largest, y. For example, the row of (2,4)
 * is (2,4,4), (2,4,5) and so on, and it lies in the planes of (2) and of (4). Line 0 through each of its positions is the
 * row's own, and the others cross it. A set of lines is a mask, with bit j for line j.
 *
 * One object serves each row in turn, and `visitRows` is the way in. The public fields describe the present row.
 */
export class Row {
  /** The plane whose rows are being visited: its number, its stones and its largest pile. */
  private plane = 0;
  private stones = 0;
  private z = 0;
  /** From index 1, the planes that cross its row y, each numbered less y. */
  private readonly crossing = new Int32Array(MOST_LINES);
  private crossingEnd = 0;
  /** From index 1, the planes that the row lies in. The last of them holds its own line too. */
  readonly planes: Int32Array = new Int32Array(MOST_LINES);
  /** The j-th line through the position x has the entry `bases[j] + x`. */
  readonly bases: Int32Array = new Int32Array(MOST_LINES);
  lineCount = 0;
  /** The stones in the fixed piles. */
  s = 0;
  y = 0;
  /** The entry of the row's own line. */
  own = 0;
  /** From this x on, every crossing line is in its plane's tail. */
  tails = 0;
  /** Where the latest visit ended. */
  private end = 0;
  /** The lines that the position in hand may lower. */
  private exposed = 0;
  /** Whether the own line was the least at the latest position evaluated. */
  private ownIsLeast = false;
  /** How many positions have been tested, and how many of them were not quiet. */
  tested = 0;
  evaluated = 0;

  constructor(
    private readonly lines: LineMinima,
    private readonly top: number,
    private readonly filter: RowFilter | undefined,
  ) {}

  /** Takes the rows of one plane through the recurrence: those from y = `from` to `to`, each as far as x = `last`. */
  visitRows(fixed: Int32Array, from: number, to: number, last: number): void {
    const { filter } = this;
    this.choosePlane(fixed);
    for (let y = from; y <= to; y++) {
      this.chooseRow(y);
      if (filter?.isQuiet(this)) continue;
      this.enter();
      // The empty position is in the table from the start.
      const first = this.s === 0 ? 1 : y;
      const lowered = filter ? filter.visit(this, first, last) : this.visit(first, last);
      if (lowered !== 0) this.leave(lowered);
      if (lowered <= 1) filter?.renew(this);
    }
  }

  /** Turns to the rows of the plane with these `fixed` piles. */
  private choosePlane(fixed: Int32Array): void {
    this.plane = this.lines.planes.rank(fixed);
    this.crossingEnd = this.lines.planes.ranksWithoutEach(fixed, this.crossing);
    this.stones = sumOf(fixed);
    this.z = fixed[fixed.length - 1];
  }

  /** Turns to the plane's row that fixes y too. */
  private chooseRow(y: number): void {
    const { planes, bases, crossing, plane, z } = this;
    const { first } = this.lines;
    // If y = z, to leave out either of them gives the same plane.
    const last = y === z ? this.crossingEnd - 1 : this.crossingEnd;
    for (let j = 1; j < last; j++) {
      planes[j] = crossing[j] + y;
      bases[j] = first[crossing[j] + y] - y;
    }
    planes[last] = plane;
    bases[last] = first[plane] - z;
    this.lineCount = last + 1;
    this.own = bases[last] + y;
    this.s = this.stones + y;
    this.y = y;
  }

  /** Finds where the tails begin, and gives every crossing line up to there an entry. */
  private enter(): void {
    const { planes, bases, lineCount, y, top } = this;
    const { tail } = this.lines;
    let tails = y + 1;
    if (top - y <= SHORT_ROW) tails = top;
    else for (let j = 1; j < lineCount; j++) tails = greater(tails, tail[planes[j]] - bases[j]);
    this.extend(tails);
    // Tails that stand for the top alone are ordinary lines.
    this.tails = tails < top ? tails : top + 1;
    // `skipQuiet` reads four lines, and a repeated one does no harm.
    for (let j = lineCount; j < 4; j++) bases[j] = bases[1];
  }

  /** Visits a stretch of the present row, which may end early in the tails. Returns the lines that it lowered. */
  visit(from: number, to: number): number {
    const { tails } = this;
    let lowered = 0;
    let x = this.skipQuiet(from, to);
    while (this.exposed !== 0) {
      const isInTails = x >= tails;
      if (isInTails && x < this.top) this.extend(x + 1);
      const fallen = this.evaluate(x, this.exposed);
      lowered |= fallen;
      if (isInTails && this.ownIsLeast && (this.exposed & 1) === 0) {
        // Every later position would do the same, so the entries just lowered are the new tails.
        for (let j = 1; j < this.lineCount; j++)
          if ((fallen >> j) & 1) this.lines.copied[this.planes[j]] = this.bases[j] + x;
        break;
      }
      x = this.skipQuiet(x + 1, to);
    }
    this.tested += x - from + (x <= to ? 1 : 0);
    this.end = x;
    return lowered;
  }

  /**
   * The first position from x = `from` on that may lower a line, with those lines in `exposed`. If there is none,
   * `exposed` is empty and the result is where the stretch ends.
   *
   * A position is *quiet* if it lowers no line. It lowers one only where line + least > 2|p|, and any line through it,
   * the *witness*, is at least as high as `least`. So outlines show most positions to be quiet, with no minimum taken.
   */
  private skipQuiet(from: number, to: number): number {
    const { bases, lineCount, own, s, y, tails } = this;
    const { cells } = this.lines;
    // A loop over so few lines costs more than their work, so the first four are written out as a to d.
    const baseB = bases[1];
    const baseC = bases[2];
    const baseD = bases[3];
    let exposed = 0;
    let x = from | 0;
    for (; x <= to; x++) {
      // The own line's entry is kept less 2y, and the others less 2x.
      const a = raised(cells[own << 1], (y - x) << 1);
      const b = cells[(baseB + x) << 1];
      const c = cells[(baseC + x) << 1];
      const d = cells[(baseD + x) << 1];
      // 2|p|, less the 2x that each of two lines is kept without.
      const limit = (s - x) << 1;

      // The lowest peak is the best witness, but only the own line speaks for all of the tails.
      let witness = a;
      if (x < tails) {
        witness = lesser(lesser(a, b), lesser(c, d));
        for (let j = 4; j < lineCount; j++) witness = lesser(witness, cells[(bases[j] + x) << 1]);
        if (lineCount <= 4 && peakAtMost(limit - peakOf(witness), a, b, c, d)) continue;
      }

      // Otherwise a line is exposed if its start, peak and end all pass what the witness leaves of the limit.
      const start = (limit - Strip.Width - endOf(witness)) | 0;
      const peak = (limit - peakOf(witness)) | 0;
      const end = (limit - Strip.Width - startOf(witness)) | 0;
      exposed = passes(a, start, peak, end) | (passes(b, start, peak, end) << 1);
      exposed |= (passes(c, start, peak, end) << 2) | (passes(d, start, peak, end) << 3);
      for (let j = 4; j < lineCount; j++)
        exposed |= passes(cells[(bases[j] + x) << 1], start, peak, end) << j;
      // A quiet position in the tails is followed by quiet ones only.
      if (exposed !== 0 || x >= tails) break;
    }
    // Where there are fewer than four lines, c and d repeat b.
    this.exposed = exposed & ~(-2 << (lineCount - 1));
    return x;
  }

  /** Once the row has ended, finds the new tails of the planes in which it `lowered` a line. */
  private leave(lowered: number): void {
    const { planes, bases, lineCount, y } = this;
    // The own line is an entry of the last plane.
    const changed = lowered | ((lowered & 1) << (lineCount - 1));
    const end = lesser(this.end, this.top);
    for (let rest = changed & ~1; rest !== 0; rest &= rest - 1) {
      const j = firstOf(rest);
      this.lines.trim(planes[j], bases[j] + y, bases[j] + end);
    }
  }

  private extend(x: number): void {
    const { lines, planes, bases } = this;
    for (let j = 1; j < this.lineCount; j++) lines.extend(planes[j], bases[j] + x);
  }

  /** The recurrence at the position x. Of the `exposed` lines, returns those that it lowered. */
  private evaluate(x: number, exposed: number): number {
    const { bases, lineCount, own } = this;
    const { cells } = this.lines;
    // The own line's entry is kept less 2y, not 2x.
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
    this.ownIsLeast = ((leastStart ^ ownStart) | (leastSlopes ^ ownSlopes)) === 0;

    // negate and shift
    const hStart = (((this.s - x) << 1) - leastStart) | 0;
    const hSlopes = ~leastSlopes;

    // Each exposed line becomes its minimum with h. The mask on `ownShift` keeps it for j = 0 only.
    bases[0] = own - x;
    let lowered = 0;
    for (let rest = exposed; rest !== 0; rest &= rest - 1) {
      const j = firstOf(rest);
      const cell = (bases[j] + x) << 1;
      const oldStart = startOf(cells[cell]);
      const gap = (hStart + (ownShift & ((j - 1) >> 31)) - oldStart) | 0;
      const slopes = minSlopes(gap, cells[cell | 1], hSlopes) | 0;
      const fall = gap & (gap >> 31);
      if ((fall | (slopes ^ cells[cell | 1])) === 0) continue;
      cells[cell] = outlineOf((oldStart + fall) | 0, slopes);
      cells[cell | 1] = slopes;
      lowered |= 1 << j;
    }
    return lowered;
  }
}
