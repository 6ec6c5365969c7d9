import { joinProgressions, SHORTEST_RUN } from "../../../piecewise/find-progressions.js";
import type { Fraction } from "../../../piecewise/fraction.js";
import { type Progression, totalCount } from "../../../piecewise/progression.js";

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
  const all = joinProgressions(runs, isLoose);
  return {
    progressions: all.filter(({ count }) => count > 1n),
    others: all.filter(({ count }) => count === 1n).map(({ first }) => first),
  };
}
