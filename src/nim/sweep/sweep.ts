// Takes the rows of a box through the recurrence in row.ts, one strip of N at a time.
import { stonesIn } from "../../piles/position.js";
import { advance, type Bounds, sumOf } from "./box.js";
import { LineMinima } from "./line-minima.js";
import { Peaks } from "./peaks.js";
import { Row } from "./row.js";
import { Snapshot } from "./settled.js";
import { minSlopes, riseAfter, type Word } from "./words.js";

/** Where rows are shorter, too few stretches are quiet to repay the upkeep of their peaks. */
export function hasLongRows(piles: Bounds): boolean {
  return piles[piles.length - 3] >= 64 * (piles.length - 2);
}

/** The sweep of the box under two or more ascending piles. Its tables serve one strip after another. */
export class Sweep {
  /** The box. A plane must fix a pile, so two piles get an empty one beside them. */
  readonly piles: Bounds;
  /** After a strip, the minimum of h over each line of the box, its top aside. */
  readonly lines: LineMinima;
  readonly row: Row;
  private readonly peaks: Peaks | undefined;
  private readonly snapshot: Snapshot;

  constructor(piles: Bounds, withPeaks: boolean = hasLongRows(piles)) {
    const top = piles[piles.length - 1];
    this.piles = piles.length < 3 ? [0, ...piles] : piles;
    this.lines = new LineMinima(this.piles);
    this.snapshot = new Snapshot(this.lines, top);
    this.peaks = withPeaks ? new Peaks(this.lines, top) : undefined;
    this.row = new Row(this.lines, top, this.peaks);
  }

  /** The word of f, for the top of the box, over the strip that starts at N = `from`. */
  run(from: number): Word {
    const { piles, lines } = this;
    const known = this.snapshot.restore(from) ?? -1;
    if (known < 0) lines.clear(from);
    this.peaks?.clear();

    const settled = Math.min(this.snapshot.settledBy(from), stonesIn(piles.slice(0, -1)) - 1);
    this.visitRows(known + 1, settled);
    this.snapshot.save(from, settled);
    return this.finish(settled + 1);
  }

  /**
   * f at N = -reach and at N = reach, from one strip: "Where to stop" in docs/proofs/sweep.md.
   * It needs three or more piles, and a reach of at least 3 more than their stones.
   */
  farPayoffs(reach: number): number[] {
    const { piles, lines } = this;
    const from = reach - 2;
    lines.clear(from);
    this.peaks?.clear();
    // The lines that fix only ones start complete. With an odd number of ones, the first step rises.
    const fixed = new Int32Array(piles.length - 2);
    for (let ones = 1; ones < piles.length; ones++) {
      const plane = lines.planes.rank(fixed.fill(1, piles.length - 1 - ones));
      const word = { start: (ones & ~1) - from - 2, slopes: ones & 1 };
      lines.startLine(plane, ones === 1 ? 1 : lines.first[plane], word);
    }
    const { start, slopes } = this.finish(0);
    return [start, start + riseAfter(slopes, 2)];
  }

  /** Visits the rows that fix at least `stones`, and returns the word of f for the top of the box. */
  private finish(stones: number): Word {
    const { piles, lines } = this;
    const top = piles[piles.length - 1];
    const topRow = stonesIn(piles) - top;
    this.visitRows(stones, topRow - 1);
    const y = piles[piles.length - 2];
    this.row.visitRows(Int32Array.from(piles.slice(0, -2)), y, y, top - 1);

    // f = |p| - least.
    const least = lines.through(Int32Array.from(piles)).reduce((a, b) => ({
      start: Math.min(a.start, b.start),
      slopes: minSlopes(b.start - a.start, a.slopes, b.slopes),
    }));
    return { start: topRow + top - least.start, slopes: ~least.slopes };
  }

  /** Visits the rows that fix from `least` to `most` stones. All smaller ones must have had their turn. */
  private visitRows(least: number, most: number): void {
    if (least > most) return;
    const { piles, row } = this;
    const fixed = new Int32Array(piles.length - 2);
    const [highestY, top] = piles.slice(-2);
    do {
      const stones = sumOf(fixed);
      const from = Math.max(fixed[fixed.length - 1], least - stones);
      const to = Math.min(highestY, most - stones);
      if (from <= to) row.visitRows(fixed, from, to, top);
    } while (advance(fixed, piles));
  }
}
