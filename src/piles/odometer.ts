import { type Position, stonesIn } from "./position.js";

/** The tuples with an entry from `lows[i]` to `tops[i]` in each slot i, and a sum within bounds. */
export interface Region {
  readonly lows: Position;
  readonly tops: Position;
  readonly minStones: number;
  readonly maxStones: number;
}

/** Steps through the tuples of a region in lexicographic order: all of them, or those that descend. */
export class Odometer {
  /** The current tuple, which each step changes in place. */
  readonly piles: number[];
  /** Whether the tuples have run out. */
  isDone: boolean;
  private stones: number;

  /** With `descends`, the region's lows and tops must descend too. */
  constructor(
    private readonly region: Region,
    private readonly descends: boolean,
  ) {
    const { lows, tops, minStones, maxStones } = region;
    this.piles = [...lows];
    this.isDone =
      lows.some((low, slot) => low > tops[slot]) ||
      Math.max(minStones, stonesIn(lows)) > Math.min(maxStones, stonesIn(tops));
    this.stones = stonesIn(lows);
    if (!this.isDone) this.topUp(0);
  }

  step(): void {
    const { piles, region } = this;
    let slot = piles.length - 1;
    for (; slot >= 0 && this.room(slot) === 0; slot--) this.set(slot, region.lows[slot]);
    this.isDone = slot < 0;
    if (this.isDone) return;
    this.set(slot, piles[slot] + 1);
    this.topUp(slot + 1);
  }

  /** How many tuples are left, the current one included. Once that is past `enough`, it may stop short. */
  count(enough: number): number {
    const last = this.piles.length - 1;
    let count = 0;
    // Going on a little longer makes the count exact for most families of few piles.
    for (let grace = 2 ** 20; !this.isDone && (count <= enough || grace > 0); this.step()) {
      const run = last < 0 ? 0 : this.room(last);
      if (run > 0) this.set(last, this.piles[last] + run);
      count += run + 1;
      grace -= this.piles.length;
    }
    return count;
  }

  private set(slot: number, pile: number): void {
    this.stones += pile - this.piles[slot];
    this.piles[slot] = pile;
  }

  /** How many more stones a slot can take. */
  private room(slot: number): number {
    const { piles, region } = this;
    const top = this.descends && slot > 0 ? Math.min(region.tops[slot], piles[slot - 1]) : region.tops[slot];
    return Math.min(top - piles[slot], region.maxStones - this.stones);
  }

  /** Raises the slots from `first` on, which are at their lows, to the least tuple that has enough stones. */
  private topUp(first: number): void {
    const { lows, tops, minStones } = this.region;
    for (let slot = first; this.stones < minStones; slot++) {
      let needed = minStones - this.stones + stonesIn(lows.slice(slot));
      let least = lows[slot];
      // The later slots are full, except that in a descending tuple those up to `end` only match this one.
      for (let end = tops.length - 1; end >= slot; needed -= tops[end--]) {
        if (this.descends || end === slot) least = Math.max(least, Math.ceil(needed / (end - slot + 1)));
      }
      this.set(slot, least);
    }
  }
}
