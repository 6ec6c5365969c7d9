// The checker counts in doubles. "Exact arithmetic" in docs/proofs/theorem-proofs.md says why none of them is rounded.
import { pastFixedLimit } from "../../../base/errors.js";
import { gcd } from "../../../piecewise/fraction.js";

export const SMALL: number = 2 ** 24;
/** The most levels in a round of a phase, and in a period. */
export const LONGEST_ROUND: number = 2 ** 12;

/** Every number that is kept passes here, so that a sum of a few products of two is exact. */
export function small(x: number): number {
  if (Number.isInteger(x) && Math.abs(x) <= SMALL) return x;
  throw pastFixedLimit(`A proof would need the number ${x}`, Math.abs(x), SMALL);
}

export function mod(a: number, n: number): number {
  return ((a % n) + n) % n;
}

/** The least positive number whose product with `a` is a multiple of n > 0. */
export function orderOf(a: number, n: number): number {
  return n / gcd(a, n);
}

export function lcm(a: number, b: number): number {
  return a * orderOf(a, b);
}
