import fc, { type Arbitrary } from "fast-check";
import type { FamilyBounds } from "../heaps/family.js";
import { nimSum, type Position } from "../heaps/position.js";
import { invalidOption, oneOf, onlyKeys, wholeNumber } from "../options.js";
import { ceiling, clamp, Fraction, floor, sealed } from "../piecewise/fraction.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Rational, rational } from "../piecewise/rational.js";
import { CONVENTIONS, type Convention } from "../play/bonus.js";

const MAX_LENGTH = 10_000;

/** Inclusive bounds on a position. Empty piles count as piles. */
export interface PositionConstraints {
  /** The fewest piles. Default: 0. */
  readonly minPiles?: number;
  /** The most piles. Default: 4, or `minPiles` if that is more. */
  readonly maxPiles?: number;
  /** The fewest stones in a pile. Default: 0. */
  readonly minPile?: number;
  /** The most stones in a pile. Default: 12, or `minPile` if that is more. */
  readonly maxPile?: number;
}

/** Positions, with their piles in any order. They shrink to fewer and smaller piles. */
export function positions(constraints: PositionConstraints = {}): Arbitrary<number[]> {
  onlyKeys("The constraints", constraints, ["minPiles", "maxPiles", "minPile", "maxPile"]);
  const minLength = wholeNumber("minPiles", constraints.minPiles ?? 0, 0, MAX_LENGTH);
  const maxLength = wholeNumber(
    "maxPiles",
    constraints.maxPiles ?? Math.max(4, minLength),
    minLength,
    MAX_LENGTH,
  );
  const min = wholeNumber("minPile", constraints.minPile ?? 0);
  const max = wholeNumber("maxPile", constraints.maxPile ?? Math.max(12, min), min);
  return fc.array(fc.integer({ min, max }), { minLength, maxLength, size: "max" });
}

/** Inclusive bounds on a P-position. Any of its piles may be empty. */
export interface PPositionConstraints extends Omit<PositionConstraints, "minPile"> {
  /** Under which play the mover loses. Default: `"normal"`. Misère play needs room for one stone. */
  readonly convention?: Convention;
}

/** Positions that the player to move loses in ordinary Nim. They shrink to smaller P-positions. */
export function pPositions(constraints: PPositionConstraints = {}): Arbitrary<number[]> {
  onlyKeys("The constraints", constraints, ["minPiles", "maxPiles", "maxPile", "convention"]);
  const { convention = "normal", ...bounds } = constraints;
  const isMisere = oneOf("convention", convention, CONVENTIONS) === "misere";
  const minPiles = Math.max(wholeNumber("minPiles", constraints.minPiles ?? 0), Number(isMisere));
  if (isMisere) wholeNumber("maxPile", constraints.maxPile ?? 1, 1);
  return positions({ ...bounds, minPiles }).map((drawn) => {
    // Make Nim's winning move, which only lowers a pile and so keeps within the bounds.
    const piles = [...drawn];
    const sum = nimSum(piles);
    const index = piles.findIndex((pile) => nimSum([pile, sum]) < pile);
    if (index >= 0) piles[index] = nimSum([piles[index], sum]);
    // Misère Nim differs only when no pile exceeds 1.
    if (isMisere && piles.every((pile) => pile <= 1)) piles[0] ^= 1;
    return piles;
  });
}

/** Inclusive bounds on a bonus. */
export interface BonusConstraints {
  /** The least bonus. Default: -20, or `max` less 40 if `max` is below -20. */
  readonly min?: Rational;
  /** The greatest bonus. Default: 20, or `min` plus 40 if `min` is above 20. */
  readonly max?: Rational;
  /** The greatest denominator, up to 10,000. Default: 6. With 1, every bonus is an integer. */
  readonly maxDenominator?: number;
}

/** Integers and fractions. They shrink towards integers, and towards 0. */
export function bonuses(constraints: BonusConstraints = {}): Arbitrary<Fraction> {
  onlyKeys("The constraints", constraints, ["min", "max", "maxDenominator"]);
  let [min, max] = [rational(constraints.min ?? -20, "min"), rational(constraints.max ?? 20, "max")];
  if (min.gt(max) && constraints.min === undefined) min = max.sub(40n);
  if (min.gt(max) && constraints.max === undefined) max = min.add(40n);
  const length = wholeNumber("maxDenominator", constraints.maxDenominator ?? 6, 1, MAX_LENGTH);
  const grids = Array.from({ length }, (_, i) => BigInt(i + 1))
    .map((d) => ({ d, min: ceiling(min.mul(d)), max: floor(max.mul(d)) }))
    .filter((grid) => grid.min <= grid.max);
  if (grids.length === 0) throw invalidOption("The constraints", constraints, "wide enough to hold a bonus");
  // A point of the finest grid, rounded to a drawn one: the two then shrink independently.
  const finest = BigInt(length) * grids[grids.length - 1].d;
  const numerators = fc.bigInt({ min: floor(min.mul(finest)), max: ceiling(max.mul(finest)) });
  return fc.tuple(fc.nat(grids.length - 1), numerators).map(([index, numerator]) => {
    const { d, min, max } = grids[index];
    const nearest = floor(new Fraction(2n * numerator * d + finest, 2n * finest));
    return sealed(new Fraction(clamp(nearest, min, max), d));
  });
}

/** Inclusive bounds on a function. */
export interface FunctionConstraints {
  /** The most breakpoints. Default: 8. */
  readonly maxBreakpoints?: number;
  /** Breakpoints, and the value at 0, are integers within ±reach. Default: 20. */
  readonly reach?: number;
}

/** Continuous functions with slopes ±1. They shrink to fewer breakpoints, nearer to 0. */
export function unitSlopeFunctions(constraints: FunctionConstraints = {}): Arbitrary<PiecewiseLinear> {
  onlyKeys("The constraints", constraints, ["maxBreakpoints", "reach"]);
  const maxLength = wholeNumber("maxBreakpoints", constraints.maxBreakpoints ?? 8, 0, MAX_LENGTH);
  const reach = wholeNumber("reach", constraints.reach ?? 20, 0, 2 ** 30);
  const integers = fc.integer({ min: 0 - reach, max: reach });
  const bends = fc
    .array(integers, { maxLength, size: "max" })
    .map((xs) => [...new Set(xs)].sort((a, b) => a - b));
  return fc.tuple(bends, fc.constantFrom<number>(1, -1), integers).map(([xs, leftSlope, atZero]) => {
    if (xs.length === 0) return PiecewiseLinear.line(leftSlope, atZero);
    let [y, slope] = [0, leftSlope];
    const points = xs.map((x, i) => {
      y += slope * (x - (xs[i - 1] ?? x));
      slope = -slope;
      return { x, y };
    });
    const f = PiecewiseLinear.fromPoints(points, { leftSlope, rightSlope: slope });
    return f.shift(f.atZero.neg().add(atZero));
  });
}

/** Members of a family. Sorting and trimming both keep a tuple under its descending bounds. */
export function familyMembers({ tops, maxStones }: FamilyBounds): Arbitrary<Position> {
  return fc.tuple(...tops.map((max) => fc.integer({ min: 0, max }))).map((drawn) => {
    let room = maxStones;
    const trim = (pile: number): number => {
      const kept = Math.min(pile, room);
      room -= kept;
      return kept;
    };
    return [...drawn].sort((a, b) => b - a).map(trim);
  });
}
