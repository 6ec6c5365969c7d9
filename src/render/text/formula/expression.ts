// Formulas in no particular language.
import { type Fraction, ONE, ZERO } from "../../../piecewise/fraction.js";
import { byHeight, type PeakRun } from "../../../piecewise/peaks.js";
import { type Line, lineAt } from "../../../piecewise/pieces.js";
import { type Progression, single } from "../../../piecewise/progression.js";
import { type NumberSet, numberSet } from "./number-set.js";

export type Atom =
  | { readonly kind: "distance"; readonly to: NumberSet }
  | { readonly kind: "max" | "min"; readonly of: readonly Expression[] };

/** A line, plus multiples of atoms. */
export interface Expression extends Line {
  readonly terms: readonly { readonly weight: Fraction; readonly atom: Atom }[];
}

export const line = ({ slope, intercept }: Line): Expression => ({ slope, intercept, terms: [] });

export function extreme(kind: "max" | "min", of: readonly Expression[]): Expression {
  return of.length === 1
    ? of[0]
    : { slope: ZERO, intercept: ZERO, terms: [{ weight: ONE, atom: { kind, of } }] };
}

/** `height + weight * dist(N, tips)`. */
export function cone(height: Fraction, weight: Fraction, tips: readonly Progression[]): Expression {
  return {
    slope: ZERO,
    intercept: height,
    terms: [{ weight, atom: { kind: "distance", to: numberSet(tips) } }],
  };
}

/** The tents under some peaks, as one cone for each height, highest first. */
export function tents(peaks: readonly PeakRun[], steepness: Fraction): Expression[] {
  return byHeight(peaks).map((level) => cone(level[0].height, steepness.neg(), level));
}

/** The maximum of a falling line and a rising one that is as steep. */
export function vee(falling: Line, rising: Line): Expression {
  const crossing = falling.intercept.sub(rising.intercept).div(rising.slope.sub(falling.slope));
  return cone(lineAt(falling, crossing), rising.slope, [single(crossing)]);
}

/** A multiple of an expression. The factor goes inside each maximum or minimum. */
export function times({ slope, intercept, terms }: Expression, factor: Fraction): Expression {
  return {
    slope: slope.mul(factor),
    intercept: intercept.mul(factor),
    terms: terms.map(({ weight, atom }) => {
      if (atom.kind === "distance") return { weight: weight.mul(factor), atom };
      const kind = (atom.kind === "max") === factor.gt(ZERO) ? "max" : "min";
      return { weight, atom: { kind, of: atom.of.map((part) => times(part, factor)) } };
    }),
  };
}
