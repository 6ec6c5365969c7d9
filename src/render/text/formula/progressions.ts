import type { Fraction } from "../../../piecewise/fraction.js";

/** `first`, `first + step`, and so on to `last`. */
export interface Progression {
  readonly first: Fraction;
  readonly step: Fraction;
  readonly last: Fraction;
}

/** A finite set of numbers, as disjoint progressions and the numbers that are left over. */
export interface NumberSet {
  readonly progressions: readonly Progression[];
  readonly others: readonly Fraction[];
}

/** Fewer numbers are as short in a list as in {a, b, …, z}. */
const SHORTEST = 5;
/** How many numbers a progression may pass over between its first two, so that interleaved ones are found. */
const MOST_PASSED = 7;

/** The ascending numbers, in few terms. Progressions that interleave hide the order, so they must leave little over. */
export function numberSet(numbers: readonly Fraction[]): NumberSet {
  const interleaved = inProgressions(numbers, MOST_PASSED);
  const terms = 3 * interleaved.progressions.length + interleaved.others.length;
  return interleaved.others.length < 2 || 2 * terms <= numbers.length
    ? interleaved
    : inProgressions(numbers, 0);
}

/** Each number that is still free starts the longest progression that it can. */
function inProgressions(numbers: readonly Fraction[], mostPassed: number): NumberSet {
  const free = new Set(numbers.map((x) => x.toFraction()));
  const runFrom = (first: Fraction, step: Fraction): Fraction[] => {
    const run: Fraction[] = [];
    for (let x = first; free.has(x.toFraction()); x = x.add(step)) run.push(x);
    return run;
  };

  const progressions: Progression[] = [];
  const others: Fraction[] = [];
  numbers.forEach((first, i) => {
    if (!free.has(first.toFraction())) return;
    const run = numbers
      .slice(i + 1, i + 2 + mostPassed)
      .map((second) => runFrom(first, second.sub(first)))
      .reduce((longest, next) => (next.length > longest.length ? next : longest), []);
    if (run.length < SHORTEST) {
      others.push(first);
      return;
    }
    for (const x of run) free.delete(x.toFraction());
    progressions.push({ first, step: run[1].sub(first), last: run[run.length - 1] });
  });
  return { progressions, others };
}
