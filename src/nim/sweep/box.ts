// A *box* is the set of ascending tuples that lie, slot by slot, under ascending bounds. The positions
// that play can reach from a position are the box under its sorted piles.
import { stonesIn } from "../../piles/position.js";

export type Bounds = readonly number[];

const ASTRONOMICAL: bigint = 10n ** 60n;

/**
 * How many tuples the first n slots of a box hold, for each n from 0, or Infinity past 10^60. Needs no table,
 * however large the bounds: by inclusion and exclusion, count(n) is the sum over i < n of
 * ±count(i) · C(bounds[i] + 1, n - i).
 */
export function prefixSizes(bounds: Bounds): number[] {
  const sizes: number[] = new Array(bounds.length + 1).fill(Infinity).fill(1, 0, 1);
  let count = 1n;
  let terms: { values: bigint; chosen: bigint; term: bigint }[] = [];
  for (const [slot, bound] of bounds.entries()) {
    terms.push({ values: BigInt(bound) + 1n, chosen: 0n, term: -count });
    count = 0n;
    for (const entry of terms) {
      entry.term = (-entry.term * (entry.values - entry.chosen)) / (entry.chosen + 1n);
      entry.chosen++;
      count += entry.term;
    }
    if (count > ASTRONOMICAL) break;
    sizes[slot + 1] = Number(count);
    terms = terms.filter(({ term }) => term !== 0n);
  }
  return sizes;
}

export function boxSize(bounds: Bounds): number {
  return prefixSizes(bounds)[bounds.length];
}

/** Past this many additions, a count by stones is not worth its time. */
const MOST_ADDITIONS = 1 << 22;

/** At least as many as the tuples of a box whose sum is at most `most`, and just that many if it is quick to tell. */
export function boxSizeWithin(bounds: Bounds, most: number): number {
  if (most >= stonesIn(bounds) || most * stonesIn(bounds) > MOST_ADDITIONS) return boxSize(bounds);
  // ways[x][sum] counts the fillings of the slots so far that have this sum and end with at most x.
  let ways = [new Float64Array(most + 1).fill(1, 0, 1)];
  for (const bound of bounds) {
    const earlier = ways;
    ways = [earlier[0]];
    for (let x = 1; x <= bound; x++) {
      const before = earlier[Math.min(x, earlier.length - 1)];
      ways.push(ways[x - 1].slice());
      for (let sum = x; sum <= most; sum++) ways[x][sum] += before[sum - x];
    }
  }
  return ways[ways.length - 1].reduce((total, count) => total + count);
}

/** `stonesIn` for the sweep's own tuples. */
export function sumOf(tuple: Int32Array): number {
  let sum = 0;
  for (let slot = 0; slot < tuple.length; slot++) sum += tuple[slot];
  return sum;
}

export function isUnder(tuple: Int32Array, bounds: Bounds): boolean {
  let slot = 0;
  while (slot < tuple.length && tuple[slot] <= bounds[slot]) slot++;
  return slot === tuple.length;
}

/** Steps to the next tuple of the box in lexicographic order. Returns false, with no change, at the last. */
export function advance(tuple: Int32Array, bounds: Bounds): boolean {
  let slot = tuple.length - 1;
  while (slot >= 0 && tuple[slot] === bounds[slot]) slot--;
  if (slot < 0) return false;
  for (const value = tuple[slot] + 1; slot < tuple.length; slot++) tuple[slot] = value;
  return true;
}

/** Ascending piles as a tuple of so many slots, with empty piles in front. */
export function inSlots(piles: Bounds, slots: number): Int32Array {
  const tuple = new Int32Array(slots);
  tuple.set(piles, slots - piles.length);
  return tuple;
}

/** Tries the options of an ascending position, by pile size and then by what is left, until one passes. */
export function someOption(
  position: Int32Array,
  test: (option: Int32Array, size: number, leave: number) => boolean,
): boolean {
  const option = position.slice();
  for (let i = 0; i < position.length; i++) {
    const size = position[i];
    if (size === 0 || size === position[i - 1]) continue;
    // The emptied pile starts in front, and moves right as it refills, so the option stays sorted.
    option.set(position);
    option.copyWithin(1, 0, i);
    for (let leave = 0, slot = 0; leave < size; leave++) {
      for (; slot < i && option[slot + 1] < leave; slot++) option[slot] = option[slot + 1];
      option[slot] = leave;
      if (test(option, size, leave)) return true;
    }
  }
  return false;
}

/**
 * Numbers the tuples of a box from 0 in lexicographic order. A rank is a sum of one term a slot, and the
 * last slot's term is its value, so tuples that differ only there are neighbours.
 */
export class Ranking {
  readonly size: number;
  /** The term of x in a slot is at `slot * stride + x`, for x up to 1 above the slot's bound, if that is below `stride`. */
  readonly terms: Int32Array;
  readonly stride: number;
  private readonly length: number;

  constructor(bounds: Bounds) {
    this.length = bounds.length;
    this.stride = bounds[bounds.length - 1] + 1;
    this.terms = new Int32Array(bounds.length * this.stride);

    // ahead[x] counts the ways to fill this slot and the later ones with less than x in this slot.
    const ahead: number[] = new Array(this.stride + 1).fill(0);
    let size = 1;
    for (let slot = bounds.length - 1; slot >= 0; slot--) {
      for (let x = 0, count = 0; x <= bounds[slot] + 1; x++) {
        const term = count - ahead[x];
        if (x < this.stride) this.terms[slot * this.stride + x] = term;
        ahead[x] = count;
        count = term + size;
      }
      size = ahead[bounds[slot] + 1];
    }
    this.size = size;
  }

  /** Any slots past those of the box are ignored. */
  rank(tuple: ArrayLike<number>): number {
    let rank = 0;
    for (let slot = 0; slot < this.length; slot++) rank += this.terms[slot * this.stride + tuple[slot]];
    return rank;
  }

  /**
   * Leaves each distinct value out of `tuple` in turn, and writes the rank of the rest into `ranks`, from
   * index 1. Returns the index after the last. If the rest is one slot short, its last slot counts as 0.
   */
  ranksWithoutEach(tuple: ArrayLike<number>, ranks: Int32Array): number {
    const { terms, stride } = this;
    let rank = 0;
    for (let slot = 1; slot < tuple.length; slot++) rank += terms[(slot - 1) * stride + tuple[slot]];
    ranks[1] = rank;
    let count = 2;
    for (let slot = 1; slot < tuple.length; slot++) {
      if (tuple[slot] === tuple[slot - 1]) continue;
      rank += terms[(slot - 1) * stride + tuple[slot - 1]] - terms[(slot - 1) * stride + tuple[slot]];
      ranks[count++] = rank;
    }
    return count;
  }
}
