// Thermographs, cooling and heating.

import { Fraction, frozen, MINUS_ONE, ONE, ZERO } from "../../piecewise/fraction.js";
import { type Piece, root } from "../../piecewise/pieces.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { fold } from "../common/recurse.js";
import { spend } from "../common/steps.js";
import { add, negate } from "./forms/arithmetic.js";
import { canonicalForm } from "./forms/canonical.js";
import { type Dyadic, dyadic, fromFraction, minus, roundDown, termsOf, toFraction } from "./forms/dyadic.js";
import { CanonicalForm } from "./forms/form.js";

/**
 * The stops of a game when every move is taxed t, as functions of t ≥ -1. Above the temperature both are
 * the mean. Below -1 they mean nothing, and just go straight on.
 */
export interface Thermograph {
  /** Where play stops if Left starts. */
  readonly left: PiecewiseLinear;
  /** Where play stops if Right starts. */
  readonly right: PiecewiseLinear;
}

/** Where the walls meet. */
export interface Mast {
  readonly temperature: Fraction;
  readonly mean: Fraction;
}

interface Heat extends Thermograph, Mast {}

const TAX = PiecewiseLinear.line(ONE, ZERO);

/** Reducing a fraction takes time that is quadratic in its length. */
function spendOnPieces(count: number, bits: number): void {
  spend(100 * count * (1 + (bits >> 7)) ** 2);
}

function spendOnWall({ slopes, breakpoints, atZero }: PiecewiseLinear): void {
  // The denominators are powers of two, so their union is as long as the longest.
  const denominators = breakpoints.reduce((union, { x }) => union | x.d, atZero.d);
  spendOnPieces(slopes.length, 4 * denominators.toString(16).length);
}

/** The left wall is the best right wall of Left's options, less the tax, until it meets the right wall. */
function fromOptions(lefts: readonly Thermograph[], rights: readonly Thermograph[]): Heat {
  const [ofLeft, ofRight] = [lefts.map(({ right }) => right), rights.map(({ left }) => left)];
  for (const wall of ofLeft.concat(ofRight)) spendOnWall(wall);
  const left = ofLeft.reduce((f, g) => f.max(g)).sub(TAX);
  const right = ofRight.reduce((f, g) => f.min(g)).add(TAX);
  const temperature = firstZero(left.sub(right));
  const mean = left.at(temperature);
  return { left: left.max(mean), right: right.min(mean), temperature, mean };
}

/** The least t ≥ 0 at which a function that never rises is 0. */
function firstZero(gap: PiecewiseLinear): Fraction {
  if (gap.atZero.n === 0n) return ZERO;
  const crossing = gap.breakpoints.findIndex(({ x, y }) => x.gt(ZERO) && y.lte(ZERO));
  return frozen(root(gap.pieces().at(crossing) as Piece) as Fraction);
}

/** A number of denominator d has temperature -1/d, and a number plus an infinitesimal has 0. */
function closedMast({ leftStop, isNumber }: CanonicalForm): Mast {
  const mean = toFraction(leftStop);
  return { temperature: isNumber ? frozen(new Fraction(-1n, mean.d)) : ZERO, mean };
}

/** The temperature and mean, with walls that are right for t ≥ 0, where a closed form is all mast. */
export function findHeat(g: CanonicalForm, memo?: Map<CanonicalForm, Heat>): Heat {
  const base = (form: CanonicalForm): Heat | undefined => {
    if (!form.isClosed) return undefined;
    const mast = closedMast(form);
    const wall = PiecewiseLinear.line(ZERO, mast.mean);
    return { left: wall, right: wall, ...mast };
  };
  return fold(g, { base, join: (_, left, right) => fromOptions(left, right) }, memo);
}

/** At the tax -2^-k, a number's right wall is the number rounded down to k binary places. */
function rightWall(x: Dyadic): PiecewiseLinear {
  const { exponent } = termsOf(x);
  spendOnPieces(1 + exponent, exponent);
  const corners = Array.from({ length: exponent + 1 }, (_, k) => ({
    x: toFraction(dyadic(-1n, k)),
    y: toFraction(roundDown(x, k)),
  }));
  return PiecewiseLinear.fromPoints([...corners, { x: ZERO, y: toFraction(x) }]);
}

function closedWalls({ leftStop: x, ups, star, isNumber }: CanonicalForm): Thermograph {
  const number = { left: rightWall(minus(x)).negate(), right: rightWall(x) };
  if (isNumber) return number;
  // Every x + *m has the walls of x*, as have x↑* and x↓*. The rest have those of x↑ or x↓.
  const starred = fromOptions([number], [number]);
  if (ups === 0 || (Math.abs(ups) === 1 && star === 1)) return starred;
  return ups > 0 ? fromOptions([number], [starred]) : fromOptions([starred], [number]);
}

/** The same function for t ≥ -1, with no bend at or below -1. */
function straightened(wall: PiecewiseLinear): PiecewiseLinear {
  const taxes = [MINUS_ONE, ...wall.breakpoints.map(({ x }) => x).filter((t) => t.gt(MINUS_ONE))];
  taxes.push(taxes[taxes.length - 1].add(ONE));
  return PiecewiseLinear.fromPoints(taxes.map((x) => ({ x, y: wall.at(x) })));
}

export function thermograph(g: CanonicalForm): Thermograph {
  const { left, right } = fold<CanonicalForm, Thermograph>(g, {
    base: (form) => (form.isClosed ? closedWalls(form) : undefined),
    join: (_, lefts, rights) => fromOptions(lefts, rights),
  });
  return Object.freeze({ left: straightened(left), right: straightened(right) });
}

/** Pays the mover `reward` for every move, down to the subgames for which `base` has a result. */
function rewarded(
  g: CanonicalForm,
  reward: CanonicalForm,
  base: (form: CanonicalForm) => CanonicalForm | undefined,
): CanonicalForm {
  const rightReward = negate(reward);
  return fold<CanonicalForm, CanonicalForm>(g, {
    base,
    join: (_, left, right) =>
      canonicalForm(
        left.map((option) => add(option, reward)),
        right.map((option) => add(option, rightReward)),
      ),
  });
}

/** Taxes every move t > -1. A subgame whose temperature is below t freezes to its mean. */
export function cool(g: CanonicalForm, t: Dyadic): CanonicalForm {
  if (t === 0) return g;
  const tax = toFraction(t);
  const memo = new Map<CanonicalForm, Heat>();
  return rewarded(g, negate(CanonicalForm.closed(t)), (form) => {
    const { temperature, mean } = findHeat(form, memo);
    return temperature.lt(tax) ? CanonicalForm.closed(fromFraction(mean) as Dyadic) : undefined;
  });
}

/** Pays t for every move, until a number is reached. */
export function heat(g: CanonicalForm, t: CanonicalForm): CanonicalForm {
  return rewarded(g, t, (form) => (form.isNumber ? form : undefined));
}
