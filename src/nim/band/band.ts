// Payoffs and best moves from a finished climb: "Best moves" in docs/proofs/huge-piles.md.
import type { Position } from "../../piles/position.js";
import type { SteppedRun } from "../runs.js";
import { climb, periodOf, type Stretch } from "./climb.js";
import { type AffineCodes, quarters } from "./codes.js";
import { Level } from "./level.js";
import type { Rest } from "./rests.js";

/** The most cells of replayed levels that are kept, for a line of play that comes back to them. */
export const KEPT_CELLS = 1 << 23;

/** The positions (x, y, q) with y ≤ `top`, any x ≥ y, and q under the ascending piles `rest`. */
export interface BandShape {
  readonly top: number;
  readonly rest: Position;
}

/** The least shape that holds three or more ascending piles. */
export function shapeOf(piles: Position): BandShape {
  return { top: piles[piles.length - 2], rest: piles.slice(0, -2) };
}

/** The values of h on a shape at one bonus, in quarters of a stone. */
export class Band {
  /** What questions have cost since the climb: the levels that were run again, and the values that were read. */
  levelsReplayed = 0;
  readings = 0;
  private readonly level: Level;
  private readonly stretches: Stretch[] = [];
  /** The k of each level that has been replayed, by its level in the first repeat. */
  private readonly kept = new Map<number, Float64Array>();
  /** The stretch that `level` is replaying, and the level whose state it holds. */
  private cursor: { readonly stretch: Stretch; next: number } | undefined;

  /**
   * @param bonus N, in quarters.
   * @param onRound Told how many levels have been run, after each round. It may throw.
   */
  constructor(
    readonly shape: BandShape,
    bonus: bigint,
    onRound: (levelsRun: number) => void,
  ) {
    const { top, rest } = shape;
    this.level = new Level(rest, bonus);
    let levelsRun = 0;
    for (const stretch of climb(this.level, top, periodOf(rest))) {
      this.stretches.push(stretch);
      levelsRun += stretch.period;
      onRound(levelsRun);
    }
  }

  holds({ top, rest }: BandShape): boolean {
    return top <= this.shape.top && this.level.find(rest) !== undefined;
  }

  /** h(x, y, q), for x ≥ y. */
  h(x: number, y: number, q: Position): bigint {
    return this.k(x, y, this.rest(q)) + quarters(2 * x);
  }

  /** Every best move from (x, y, q), where x ≥ y and q ascends. Each leaves h = 2|p| - h(p). */
  bestRuns(x: number, y: number, q: Position): SteppedRun[] {
    const rest = this.rest(q);
    const least = quarters(2 * y) + quarters(2 * rest.stones) - this.k(x, y, rest);
    /** The k of a best option whose largest pile is given. */
    const wanted = (largest: number): bigint => least - quarters(2 * largest);
    const runs = [
      ...this.lowerings(x, y, y, rest, wanted(y)),
      ...(y < x ? this.lowerings(y, x, y, rest, wanted(x)) : []),
    ];
    // Past the width h grows with x.
    for (let left = y; left < x && left - y < rest.width; left++) {
      if (this.k(left, y, rest) === wanted(left)) runs.push(single(x, left));
    }
    q.forEach((size, i) => {
      if (size === q[i + 1] || size === y) return;
      const others = q.filter((_, j) => j !== i);
      for (let left = 0; left < size; left++) {
        if (this.k(x, y, this.rest([...others, left])) === wanted(x)) runs.push(single(size, left));
      }
    });
    return runs;
  }

  /** The moves that lower a pile of `size` to some w < `end` with k(x, w, rest) = `wanted`, which none is below. */
  private lowerings(size: number, x: number, end: number, rest: Rest, wanted: bigint): SteppedRun[] {
    const runs: SteppedRun[] = [];
    // Below this level x is dominant, so k is that of the edge of the band.
    const near = Math.max(0, Math.min(end, x - rest.width + 1));
    for (let w = near; w < end; w++) if (this.k(x, w, rest) === wanted) runs.push(single(size, w));

    for (let index = this.indexAt(near); index >= 0; index--) {
      const { first, period, repeats, codes, start, edges } = this.stretches[index];
      for (let w = first; w < Math.min(first + period, near); w++) {
        const edge = edges[(w - first) * this.level.rests.length + rest.rank];
        // This level's k is straight across the repeats, so it is least in the first, or the last, or all.
        const last = Math.min(repeats - 1, Math.floor((near - 1 - w) / period));
        const ends = [0, last].filter((j) => this.read(codes, edge, j) === wanted).map((j) => w + j * period);
        if (ends.length > 0) runs.push({ size, least: ends[0], most: ends[ends.length - 1], step: period });
      }
      // The state holds the least k of all the levels below.
      if (first > 0 && this.read(codes, start[rest.cell + rest.width], 0) > wanted) break;
    }
    return runs;
  }

  private k(x: number, y: number, { cell, width }: Rest): bigint {
    const stretch = this.stretches[this.indexAt(y)];
    const { first, period, codes } = stretch;
    const level = first + ((y - first) % period);
    const table = this.kept.get(level) ?? this.replay(stretch, level);
    return this.read(codes, table[cell + Math.min(x - y, width)], (y - level) / period);
  }

  private read(codes: AffineCodes, code: number, j: number): bigint {
    this.readings++;
    return codes.valueAt(code, j);
  }

  /** Runs a round again as far as one of its levels, and returns that level's k. */
  private replay(stretch: Stretch, level: number): Float64Array {
    const { columns, k } = this.level;
    if (this.cursor?.stretch !== stretch || this.cursor.next > level) {
      columns.set(stretch.start);
      this.cursor = { stretch, next: stretch.first };
    }
    for (; this.cursor.next <= level; this.cursor.next++) {
      this.level.step(stretch.codes);
      this.levelsReplayed++;
      if (this.kept.size * k.length > KEPT_CELLS) this.kept.clear();
      this.kept.set(this.cursor.next, k.slice());
    }
    return this.kept.get(level) as Float64Array;
  }

  private rest(piles: Position): Rest {
    return this.level.find(piles) as Rest;
  }

  /** The index of the stretch in which a level lies. */
  private indexAt(level: number): number {
    let [low, high] = [0, this.stretches.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.stretches[middle].first <= level) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

function single(size: number, left: number): SteppedRun {
  return { size, least: left, most: left };
}
