// Lets the sweep pass over eight positions of a row at once: "Quiet blocks" in docs/sweep.md.
import { type Bounds, Ranking } from "./box.js";
import { UNSEEN } from "./lines.js";
import { endOf, lesser, outline, passes, peakOf, raised, startOf } from "./outlines.js";
import type { Row } from "./row.js";
import { Strip } from "./words.js";

enum Block {
  Bits = 3,
  Mask = 7,
}

const UNKNOWN: number = outline(UNSEEN, UNSEEN, UNSEEN);

/**
 * For each block of neighbouring lines, an outline that bounds them all once x, the line's largest pile,
 * is subtracted. Lines only fall, so a bound that is out of date is still a bound.
 */
export class Blocks {
  private readonly ranking: Ranking;
  private readonly top: number;
  private readonly bounds: Int32Array;
  /** The first block of each family of lines that crosses the current row, from index 1. */
  private readonly across: Int32Array;

  constructor(lineBounds: Bounds) {
    this.ranking = new Ranking(lineBounds, Block.Bits);
    this.top = lineBounds[lineBounds.length - 1];
    this.bounds = new Int32Array(this.ranking.size);
    this.across = new Int32Array(lineBounds.length + 1);
  }

  clear(): void {
    this.bounds.fill(UNKNOWN);
  }

  /** Does what `row.visit` does, for a row that has entered the `fixed` piles. */
  visit(row: Row, fixed: Int32Array, first: number, last: number): void {
    const { bounds, across, top } = this;
    const { table, bases, rank, stones } = row;
    const count = this.ranking.ranksWithoutEach(fixed, across);
    for (let from = first, to = 0; from <= last; from = to + 1) {
      to = Math.min(last, from | Block.Mask);
      const offset = from >> Block.Bits;

      // The test for a quiet position, with the block's bounds in place of the lines.
      const own = raised(table[rank << 1], 0 - from);
      let lowest = own;
      for (let j = 1; j < count; j++) lowest = lesser(lowest, bounds[across[j] + offset]);
      const start = (2 * stones - Strip.Width - endOf(lowest)) | 0;
      const peak = (2 * stones - peakOf(lowest)) | 0;
      const end = (2 * stones - Strip.Width - startOf(lowest)) | 0;
      let exposed = passes(own, start, peak, end);
      for (let j = 1; j < count; j++) exposed |= passes(bounds[across[j] + offset], start, peak, end);
      if (exposed === 0) continue;

      const lowered = row.visit(from, to);
      for (let j = 1; j < count; j++) {
        const block = across[j] + offset;
        if (lowered & (1 << j) || bounds[block] === UNKNOWN) {
          const lowestX = Math.max(from & ~Block.Mask, fixed[fixed.length - 1]);
          bounds[block] = boundOf(table, bases[j], lowestX, Math.min(from | Block.Mask, top));
        }
      }
    }
  }
}

/** The least outline that bounds each line of rank `base + x`, less its x. */
function boundOf(table: Int32Array, base: number, from: number, to: number): number {
  let start = -UNSEEN;
  let peak = -UNSEEN;
  let end = -UNSEEN;
  for (let x = from; x <= to; x++) {
    const line = raised(table[(base + x) << 1], 0 - x);
    start = Math.max(start, startOf(line));
    peak = Math.max(peak, peakOf(line));
    end = Math.max(end, endOf(line));
  }
  return outline(start, peak, end);
}
