import { findProgressions, SHORTEST_RUN } from "../../../piecewise/find-progressions.js";
import { type Fraction, sortedSet } from "../../../piecewise/fraction.js";
import { member, members, type Progression, totalCount } from "../../../piecewise/progression.js";

/** A finite set of numbers, as disjoint progressions and the numbers that are left over. */
export interface NumberSet {
  readonly progressions: readonly Progression[];
  readonly others: readonly Fraction[];
}

/** The most numbers that are ever listed from runs, by us or by the program that reads a formula. */
export const LONGEST_LISTED_RUN = 1000n;

/** The members of disjoint runs, in few terms. A small set is cut afresh, so it reads the same however it came. */
export function numberSet(runs: readonly Progression[]): NumberSet {
  const isSmall = totalCount(runs) <= LONGEST_LISTED_RUN;
  const isLoose = ({ count }: Progression): boolean => isSmall || count < SHORTEST_RUN;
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
  const all = [...long, ...findProgressions(sortedSet([...loose.values()]))].sort(byFirst);
  return {
    progressions: all.filter(({ count }) => count > 1n),
    others: all.filter(({ count }) => count === 1n).map(({ first }) => first),
  };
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
