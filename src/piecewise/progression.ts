// Evenly spaced numbers. Nothing here but `members` takes longer for a larger count.
import { clamp, commonDenominator, type Fraction, floor, ONE, ZERO } from "./fraction.js";

/** The numbers `first`, `first + step`, and so on. */
export interface Progression {
  /** The least of them. */
  readonly first: Fraction;
  /** The distance between neighbours. It is positive, and 1 if there is only one number. */
  readonly step: Fraction;
  /** How many there are: at least one. */
  readonly count: bigint;
}

export function single(first: Fraction): Progression {
  return { first, step: ONE, count: 1n };
}

export function member({ first, step }: Progression, index: bigint): Fraction {
  return index === 0n ? first : first.add(step.mul(index));
}

export function lastOf(run: Progression): Fraction {
  return member(run, run.count - 1n);
}

export function members(run: Progression): Fraction[] {
  return Array.from({ length: Number(run.count) }, (_, i) => member(run, BigInt(i)));
}

export function totalCount(runs: readonly Progression[]): bigint {
  return runs.reduce((total, { count }) => total + count, 0n);
}

export function distanceFrom(run: Progression, n: Fraction): Fraction {
  const nearest = floor(n.sub(run.first).div(run.step).mul(2n).add(1n).div(2n));
  return n.sub(member(run, clamp(nearest, 0n, run.count - 1n))).abs();
}

/** How many members are at most N. */
export function countUpTo(run: Progression, n: Fraction): bigint {
  return clamp(floor(n.sub(run.first).div(run.step)) + 1n, 0n, run.count);
}

/** The sum of ⌊(start + step · i) / divisor⌋ over 0 ≤ i < count, for natural numbers, by Euclid's algorithm. */
function floorSum(terms: bigint, first: bigint, rise: bigint, over: bigint): bigint {
  let count = terms;
  let start = first;
  let step = rise;
  let divisor = over;
  let sum = 0n;
  while (count > 0n) {
    sum += (start / divisor) * count + ((step / divisor) * count * (count - 1n)) / 2n;
    // What is left counts the lattice points under a line. Count them by rows instead of columns.
    const top = (start % divisor) + (step % divisor) * count;
    [count, start, step, divisor] = [top / divisor, top % divisor, divisor, step % divisor];
  }
  return sum;
}

/** How many pairs of a member of `a` and a member of `b` are at most `distance` apart. */
export function pairsWithin(a: Progression, b: Progression, distance: Fraction): bigint {
  const numbers = [a.first.sub(b.first), a.step, b.step, distance];
  const unit = commonDenominator(numbers);
  const [offset, s, t, d] = numbers.map((x) => floor(x.mul(unit)));
  /** The pairs of i < a.count and any j ≥ 0 with t · j ≤ c + s · i. */
  const endless = (c: bigint): bigint => {
    const skipped = clamp((s - 1n - c) / s, 0n, a.count);
    return floorSum(a.count - skipped, c + s * skipped + t, s, t);
  };
  const upTo = (c: bigint): bigint => endless(c) - endless(c - t * b.count);
  return upTo(offset + d) - upTo(offset - d - 1n);
}

/** Pairs of runs, among which are all that overlap, and all that hold two neighbours of the whole set. */
export function* nearbyPairs<Run extends Progression>(runs: readonly Run[]): Generator<[Run, Run]> {
  let open: { run: Run; last: Fraction }[] = [];
  for (const run of [...runs].sort((a, b) => a.first.compare(b.first))) {
    for (const earlier of open) yield [earlier.run, run];
    open = open.filter(({ last }) => last.gte(run.first));
    open.push({ run, last: lastOf(run) });
  }
}

/** Whether two lists of disjoint runs hold the same numbers: each has as many as they have in common. */
export function sameMembers(a: readonly Progression[], b: readonly Progression[]): boolean {
  const size = totalCount(a);
  if (size !== totalCount(b)) return false;
  let common = 0n;
  for (const [p, q] of nearbyPairs([...a, ...b])) common += pairsWithin(p, q, ZERO);
  return common === size;
}
