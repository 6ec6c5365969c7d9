import { type Fraction, sortedSet } from "./fraction.js";
import { member, members, type Progression, single } from "./progression.js";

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

/** Disjoint runs as fewer, ascending. The members of a loose run lengthen the other runs, or are cut afresh. */
export function joinProgressions(
  runs: readonly Progression[],
  isLoose: (run: Progression) => boolean,
): Progression[] {
  const loose = new Map(
    runs
      .filter(isLoose)
      .flatMap(members)
      .map((x) => [x.toFraction(), x]),
  );
  const long = lengthened(
    runs.filter((run) => !isLoose(run)),
    loose,
  );
  return [...long, ...findProgressions(sortedSet([...loose.values()]))].sort(byFirst);
}

const byFirst = (a: Progression, b: Progression): number => a.first.compare(b.first);

/** Each run swallows the runs that continue it, and takes from `loose` the numbers that do. */
function lengthened(runs: Progression[], loose: Map<string, Fraction>): Progression[] {
  const keyOf = (first: Fraction, step: Fraction): string => `${first.toFraction()} ${step.toFraction()}`;
  const waiting = new Map(runs.sort(byFirst).map((run) => [keyOf(run.first, run.step), run]));
  return Array.from(waiting.values(), ({ first, step, count }) => {
    const run = { first, step, count };
    while (loose.delete(run.first.sub(step).toFraction())) {
      run.first = run.first.sub(step);
      run.count++;
    }
    for (;;) {
      const next = member(run, run.count);
      const more = loose.delete(next.toFraction()) ? 1n : waiting.get(keyOf(next, step))?.count;
      if (!more) return run;
      waiting.delete(keyOf(next, step));
      run.count += more;
    }
  });
}
