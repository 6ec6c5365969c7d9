import type { Fraction } from "./fraction.js";
import { type Progression, single } from "./progression.js";

/** Fewer numbers are as short in a list as in {a, b, …, z}. */
export const SHORTEST_RUN = 5;
/** How many numbers a progression may pass over between its first two, so that interleaved ones are found. */
const MOST_PASSED = 7;

/**
 * Ascending numbers as few disjoint progressions, each long or a single number. Progressions that interleave hide
 * the order, so they must leave little over.
 */
export function findProgressions(numbers: readonly Fraction[]): Progression[] {
  const interleaved = inProgressions(numbers, MOST_PASSED);
  const singles = interleaved.filter(({ count }) => count === 1n).length;
  const terms = 3 * (interleaved.length - singles) + singles;
  return singles < 2 || 2 * terms <= numbers.length ? interleaved : inProgressions(numbers, 0);
}

/** Each number that is still free starts the longest progression that it can. */
function inProgressions(numbers: readonly Fraction[], mostPassed: number): Progression[] {
  const free = new Set(numbers.map((x) => x.toFraction()));
  const runFrom = (first: Fraction, step: Fraction): Fraction[] => {
    const run: Fraction[] = [];
    for (let x = first; free.has(x.toFraction()); x = x.add(step)) run.push(x);
    return run;
  };

  return numbers.flatMap((first, i) => {
    if (!free.has(first.toFraction())) return [];
    const run = numbers
      .slice(i + 1, i + 2 + mostPassed)
      .map((second) => runFrom(first, second.sub(first)))
      .reduce((longest, next) => (next.length > longest.length ? next : longest), []);
    if (run.length < SHORTEST_RUN) return single(first);
    for (const x of run) free.delete(x.toFraction());
    return { first, step: run[1].sub(first), count: BigInt(run.length) };
  });
}
