// The recurrence on words, along one row of positions. docs/sweep.md proves each step.
//
// With h(p) = |p| + f(p), the recurrence f(p) = max(|p| - |q| - f(q)) becomes h(p) = 2|p| - min h(q).
// A *line* is the set of positions that differ in one pile, so the options q of p are the earlier
// positions on the lines through p, and each line need only keep its running minimum.
import type { Ranking } from "./box.js";
import { Cell, lower } from "./lines.js";
import { endOf, lesser, Outline, passes, startOf } from "./outlines.js";
import { minSlopes, Strip, type Word } from "./words.js";

/** A *row* fixes all piles but the largest, x. One object serves each row of a sweep in turn. */
export class Row {
  readonly table: Int32Array;
  private readonly lineRanking: Ranking;
  /** The j-th line through the position x has the rank `bases[j] + x`. Line 0 is the row itself. */
  readonly bases: Int32Array;
  lineCount = 0;
  rank = 0;
  /** The stones in the fixed piles. */
  stones = 0;
  /** The word of h at the latest position that was not quiet. */
  private start = 0;
  private slopes = 0;

  constructor(table: Int32Array, lineRanking: Ranking, pileCount: number) {
    this.table = table;
    this.lineRanking = lineRanking;
    this.bases = new Int32Array(Math.max(4, pileCount));
  }

  enter(fixed: Int32Array, stones: number): void {
    const { bases, lineRanking } = this;
    this.stones = stones;
    this.rank = lineRanking.rank(fixed);
    this.lineCount = lineRanking.ranksWithoutEach(fixed, bases);
    // `visit` reads four lines, and a repeated one does no harm.
    for (let j = this.lineCount; j < 4; j++) bases[j] = bases[1];
  }

  /** Visits one position, even a quiet one, and returns the word of its f. */
  evaluate(x: number): Word {
    this.visit(x, x, 1);
    return { start: this.start - this.stones - x, slopes: this.slopes };
  }

  /**
   * Visits a stretch of the row, and passes over its quiet positions unless `force` is 1.
   * Sets of lines are masks, with bit j for line j. Returns the lines that it may have lowered.
   */
  visit(from: number, to: number, force: 0 | 1 = 0): number {
    const { table, bases, lineCount, rank, stones } = this;
    const lines = ~(-2 << (lineCount - 1));
    // A loop over so few lines costs more than their work, so the first four are written out as a to d.
    const baseB = bases[1];
    const baseC = bases[2];
    const baseD = bases[3];
    let lowered = 0;
    for (let x = from | 0, last = to | 0; x <= last; x++) {
      const twiceStones = (stones + x) << 1;
      const a = table[rank << 1];
      const b = table[(baseB + x) << 1];
      const c = table[(baseC + x) << 1];
      const d = table[(baseD + x) << 1];

      // The outline with the lowest peak bounds `least`, the minimum over all the lines.
      let lowest = lesser(lesser(a, b), lesser(c, d));
      for (let j = 4; j < lineCount; j++) lowest = lesser(lowest, table[(bases[j] + x) << 1]);

      // h lowers a line only where line + least > 2|p|, so only if the line's outline passes three limits.
      const start = (twiceStones - Strip.Width - endOf(lowest)) | 0;
      const peak = (twiceStones - (lowest >> Outline.PeakShift)) | 0;
      const end = (twiceStones - Strip.Width - startOf(lowest)) | 0;
      let exposed = passes(a, start, peak, end) | (passes(b, start, peak, end) << 1);
      exposed |= (passes(c, start, peak, end) << 2) | (passes(d, start, peak, end) << 3);
      for (let j = 4; j < lineCount; j++)
        exposed |= passes(table[(bases[j] + x) << 1], start, peak, end) << j;
      if ((exposed | force) === 0) continue;

      // A line whose peak is a strip's width above the lowest cannot pass under that one.
      const far = (lowest + (Strip.Width << Outline.PeakShift)) | 0;
      let near = ((a - far) >>> 31) | (((b - far) >>> 31) << 1);
      near |= (((c - far) >>> 31) << 2) | (((d - far) >>> 31) << 3);
      for (let j = 4; j < lineCount; j++) near |= ((table[(bases[j] + x) << 1] - far) >>> 31) << j;
      near &= lines;
      bases[0] = rank - x;

      // min
      let line = (bases[31 - Math.clz32(near & -near)] + x) << 1;
      let leastStart = startOf(table[line]);
      let leastSlopes = table[line | Cell.Slopes];
      for (near &= near - 1; near !== 0; near &= near - 1) {
        line = (bases[31 - Math.clz32(near & -near)] + x) << 1;
        const gap = (startOf(table[line]) - leastStart) | 0;
        leastSlopes = minSlopes(gap, leastSlopes, table[line | Cell.Slopes]) | 0;
        leastStart = (leastStart + (gap & (gap >> 31))) | 0;
      }

      // negate and shift: h = 2|p| - least.
      const hSlopes = ~leastSlopes;
      const hStart = (twiceStones - leastStart) | 0;
      this.slopes = hSlopes;
      this.start = hStart;

      lowered |= exposed;
      for (exposed &= lines; exposed !== 0; exposed &= exposed - 1) {
        lower(table, (bases[31 - Math.clz32(exposed & -exposed)] + x) << 1, hStart, hSlopes);
      }
    }
    return lowered;
  }
}
