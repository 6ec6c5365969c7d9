// Lets the sweep pass over eight positions of a row at once: "Quiet blocks" in docs/sweep.md.
import { type Bounds, Ranking } from "./box.js";
import { CELLS, Cell, UNSEEN } from "./lines.js";
import { WIDTH } from "./words.js";

export const BLOCK_BITS = 3;

/**
 * For each block of neighbouring lines, upper bounds on start - x, end - x and peak - x, where x is the
 * line's largest pile. Lines only fall, so a bound that is out of date is still a bound.
 */
export class Blocks {
  private readonly ranking: Ranking;
  private readonly bounds: Int32Array;
  /** The first block of each family of lines that crosses the current row, from index 1. */
  private readonly across: Int32Array;
  private count = 0;

  constructor(lineBounds: Bounds) {
    this.ranking = new Ranking(lineBounds, BLOCK_BITS);
    this.bounds = new Int32Array(this.ranking.size * CELLS);
    this.across = new Int32Array(lineBounds.length + 1);
  }

  clear(): void {
    this.bounds.fill(UNSEEN);
  }

  enterRow(row: Int32Array): void {
    this.count = this.ranking.ranksWithoutEach(row, this.across);
  }

  /** True only if no position from x to the end of its block lowers a line. `stones` leaves out x. */
  isQuiet(table: Int32Array, ownLine: number, stones: number, x: number): boolean {
    const { bounds, across, count } = this;
    let leastStart = (table[ownLine | Cell.Start] - x) | 0;
    let leastEnd = (table[ownLine | Cell.End] - x) | 0;
    let leastPeak = (table[ownLine | Cell.Peak] - x) | 0;
    let mostStart = leastStart;
    let mostEnd = leastEnd;
    let mostPeak = leastPeak;
    for (let j = 1; j < count; j++) {
      const block = (across[j] + (x >> BLOCK_BITS)) << 2;
      leastStart = Math.min(leastStart, bounds[block | Cell.Start]);
      mostStart = Math.max(mostStart, bounds[block | Cell.Start]);
      leastEnd = Math.min(leastEnd, bounds[block | Cell.End]);
      mostEnd = Math.max(mostEnd, bounds[block | Cell.End]);
      leastPeak = Math.min(leastPeak, bounds[block | Cell.Peak]);
      mostPeak = Math.max(mostPeak, bounds[block | Cell.Peak]);
    }
    return (
      Math.min(leastPeak + mostPeak, leastStart + mostEnd + WIDTH, leastEnd + mostStart + WIDTH) <= 2 * stones
    );
  }

  /** Tightens one block of the j-th crossing family, whose line for x has the rank `base + x`. */
  refresh(j: number, table: Int32Array, base: number, from: number, to: number): void {
    let start = -UNSEEN;
    let end = -UNSEEN;
    let peak = -UNSEEN;
    // Lines before `from` are left out, because no later row of this family starts before this one.
    for (let x = from; x <= to; x++) {
      const line = (base + x) << 2;
      start = Math.max(start, (table[line | Cell.Start] - x) | 0);
      end = Math.max(end, (table[line | Cell.End] - x) | 0);
      peak = Math.max(peak, (table[line | Cell.Peak] - x) | 0);
    }
    const block = (this.across[j] + (from >> BLOCK_BITS)) << 2;
    this.bounds[block | Cell.Start] = start;
    this.bounds[block | Cell.End] = end;
    this.bounds[block | Cell.Peak] = peak;
  }
}
