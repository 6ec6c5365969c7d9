import fc, { type Arbitrary } from "fast-check";
import { invalidOption, oneOf, readFields, wholeNumber } from "../base/options.js";
import { ceiling, clamp, Fraction, floor, frozen } from "../piecewise/fraction.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Rational, rational } from "../piecewise/rational.js";
import { nimSum } from "../piles/position.js";
import { CONVENTIONS, type Convention } from "../play/bonus.js";
import { PileArbitrary } from "./pile-arbitrary.js";
import { afterWinningMove } from "./shrink.js";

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

/** Positions in any order, with piles often equal, nearly equal or of nim-sum 0. They shrink for up to 50,000 tries. */
export function positions(constraints?: PositionConstraints | null): Arbitrary<number[]> {
  return pilesWithin(
    readFields("The constraints", constraints, ["minPiles", "maxPiles", "minPile", "maxPile"]),
  );
}

function pilesWithin(given: PositionConstraints, settle?: (piles: number[]) => number[]): PileArbitrary {
  const minLength = wholeNumber("minPiles", given.minPiles ?? 0, 0, MAX_LENGTH);
  const maxLength = wholeNumber("maxPiles", given.maxPiles ?? Math.max(4, minLength), minLength, MAX_LENGTH);
  const min = wholeNumber("minPile", given.minPile ?? 0);
  const max = wholeNumber("maxPile", given.maxPile ?? Math.max(12, min), min);
  return new PileArbitrary(minLength, Array(maxLength).fill(min), Array(maxLength).fill(max), settle);
}

/** Inclusive bounds on a P-position. Any of its piles may be empty. */
export interface PPositionConstraints extends Omit<PositionConstraints, "minPile"> {
  /** Under which play the mover loses. Default: `"normal"`. Misère play needs room for one stone. */
  readonly convention?: Convention;
}

/** Positions that the player to move loses in ordinary Nim. They shrink to smaller P-positions. */
export function pPositions(constraints?: PPositionConstraints | null): Arbitrary<number[]> {
  const given = readFields("The constraints", constraints, ["minPiles", "maxPiles", "maxPile", "convention"]);
  const { convention = "normal", ...bounds } = given;
  const isMisere = oneOf("convention", convention, CONVENTIONS) === "misere";
  const minPiles = Math.max(wholeNumber("minPiles", given.minPiles ?? 0), Number(isMisere));
  if (isMisere) wholeNumber("maxPile", given.maxPile ?? 1, 1);
  return pilesWithin({ ...bounds, minPiles }, (drawn) => {
    // Misère Nim differs only when no pile exceeds 1. A winning move keeps within the bounds.
    if (isMisere && drawn.every((pile) => pile <= 1) && nimSum(drawn) === 1) return drawn;
    const piles = afterWinningMove(drawn);
    return isMisere && piles.every((pile) => pile <= 1) ? [piles[0] ^ 1, ...piles.slice(1)] : piles;
  });
}

/** Maps what is drawn. `source` finds a draw that gives a caller's example, so that the example shrinks too. */
function reversible<Drawn, Value>(
  draws: Arbitrary<Drawn>,
  build: (drawn: Drawn) => Value,
  source: (example: Value) => Drawn,
): Arbitrary<Value> {
  return draws.map(build, (example) => {
    const drawn = source(example as Value);
    if (String(build(drawn)) === String(example)) return drawn;
    // fast-check takes any error to mean that the example is not one of ours.
    throw invalidOption("An example", example, "within the constraints");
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
export function bonuses(constraints?: BonusConstraints | null): Arbitrary<Fraction> {
  const given = readFields("The constraints", constraints, ["min", "max", "maxDenominator"]);
  let [min, max] = [rational(given.min ?? -20, "min"), rational(given.max ?? 20, "max")];
  if (min.gt(max) && given.min === undefined) min = max.sub(40n);
  if (min.gt(max) && given.max === undefined) max = min.add(40n);
  const length = wholeNumber("maxDenominator", given.maxDenominator ?? 6, 1, MAX_LENGTH);
  const grids = Array.from({ length }, (_, i) => BigInt(i + 1))
    .map((d) => ({ d, min: ceiling(min.mul(d)), max: floor(max.mul(d)) }))
    .filter((grid) => grid.min <= grid.max);
  if (grids.length === 0) throw invalidOption("The constraints", constraints, "wide enough to hold a bonus");
  // A point of the finest grid, rounded to a drawn one: the two then shrink independently.
  const finest = BigInt(length) * grids[grids.length - 1].d;
  const numerators = fc.bigInt({ min: floor(min.mul(finest)), max: ceiling(max.mul(finest)) });
  return reversible(
    fc.tuple(fc.nat(grids.length - 1), numerators),
    ([index, numerator]) => {
      const { d, min, max } = grids[index];
      return frozen(new Fraction(clamp(nearest(numerator * d, finest), min, max), d));
    },
    (example): [number, bigint] => {
      const { s, n, d } = rational(example);
      return [grids.findIndex((grid) => grid.d === d), nearest(s * n * finest, d)];
    },
  );
}

function nearest(top: bigint, bottom: bigint): bigint {
  return floor(new Fraction(2n * top + bottom, 2n * bottom));
}

/** Inclusive bounds on a function. */
export interface FunctionConstraints {
  /** The most breakpoints. Default: 8. */
  readonly maxBreakpoints?: number;
  /** Breakpoints, and the value at 0, are integers within ±reach. Default: 20. */
  readonly reach?: number;
}

/** Continuous functions with slopes ±1. They shrink to fewer breakpoints, nearer to 0. */
export function unitSlopeFunctions(constraints?: FunctionConstraints | null): Arbitrary<PiecewiseLinear> {
  const given = readFields("The constraints", constraints, ["maxBreakpoints", "reach"]);
  const maxLength = wholeNumber("maxBreakpoints", given.maxBreakpoints ?? 8, 0, MAX_LENGTH);
  const reach = wholeNumber("reach", given.reach ?? 20, 0, 2 ** 30);
  const integers = fc.integer({ min: 0 - reach, max: reach });
  return reversible(
    fc.tuple(fc.array(integers, { maxLength, size: "max" }), fc.constantFrom<number>(1, -1), integers),
    ([bends, leftSlope, atZero]) => unitSlopeFunction(bends, leftSlope, atZero),
    ({ breakpoints, slopes, atZero }): [number[], number, number] => [
      breakpoints.map(({ x }) => Number(x)),
      Number(slopes[0]),
      Number(atZero),
    ],
  );
}

function unitSlopeFunction(bends: readonly number[], leftSlope: number, atZero: number): PiecewiseLinear {
  const xs = [...new Set(bends)].sort((a, b) => a - b);
  if (xs.length === 0) return PiecewiseLinear.line(leftSlope, atZero);
  let y = 0;
  let slope = leftSlope;
  const points = xs.map((x, i) => {
    y += slope * (x - (xs[i - 1] ?? x));
    slope = -slope;
    return { x, y };
  });
  const f = PiecewiseLinear.fromPoints(points, { leftSlope, rightSlope: slope });
  return f.shift(f.atZero.neg().add(atZero));
}
