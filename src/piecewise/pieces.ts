import type { Fraction } from "./fraction.js";

/** The line `slope * N + intercept`. */
export interface Line {
  /** The rise per unit of N. */
  readonly slope: Fraction;
  /** The line's value at N = 0. */
  readonly intercept: Fraction;
}

/** A line, and the closed interval on which a function follows it. */
export interface Piece extends Line {
  /** The left end, or `null` for -∞. */
  readonly from: Fraction | null;
  /** The right end, or `null` for ∞. */
  readonly to: Fraction | null;
}

export function lineAt({ slope, intercept }: Line, n: Fraction): Fraction {
  return slope.mul(n).add(intercept);
}

/** Where a line is 0, unless it is level. */
export function root(line: Line): Fraction | undefined {
  return line.slope.n === 0n ? undefined : line.intercept.neg().div(line.slope);
}
