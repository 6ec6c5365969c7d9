import { ScoringNimError, show } from "../base/errors.js";
import { isIterable } from "../base/options.js";
import { type Fraction, frozen, MINUS_ONE, ONE, sign, sortedSet, ZERO } from "./fraction.js";
import { along, lineAt, type Piece } from "./pieces.js";
import { type Rational, rational } from "./rational.js";

/** A point of a function's graph. */
export interface Point {
  /** The value of N. */
  readonly x: Fraction;
  /** The function's value there. */
  readonly y: Fraction;
}

/**
 * The canonical form of a continuous piecewise-linear function. Breakpoints ascend strictly, there is
 * one more slope than breakpoints, and neighbouring slopes differ. So equal functions have equal graphs.
 */
export interface FunctionGraph {
  readonly breakpoints: readonly Point[];
  readonly slopes: readonly Fraction[];
  /** Places a function that has no breakpoint. */
  readonly atZero: Fraction;
}

/** The most memory that a breakpoint takes while a function is built. */
export const BYTES_PER_BREAKPOINT = 2000;

/** The slopes of a function outside the points that define it. */
export interface Tails {
  /** The slope left of the first point. Default: that of the first segment. */
  readonly leftSlope?: Rational;
  /** The slope right of the last point. Default: that of the last segment. */
  readonly rightSlope?: Rational;
}

/** A point as a caller may write it. */
export type PointInput = readonly [Rational, Rational] | Readonly<Record<"x" | "y", Rational>>;

export function invalidFunction(message: string): ScoringNimError {
  return new ScoringNimError("INVALID_FUNCTION", message);
}

export function point(x: Fraction, y: Fraction): Point {
  return Object.freeze({ x, y });
}

/** The pieces must join continuously, so that neighbours of one slope are one line. */
export function graphOfPieces(pieces: readonly Piece[]): FunctionGraph {
  const breakpoints: Point[] = [];
  const slopes = [frozen(pieces[0].slope)];
  let atZero = pieces[0].intercept;
  for (const piece of pieces) {
    if (!piece.from || piece.slope.equals(slopes[slopes.length - 1])) continue;
    breakpoints.push(point(frozen(piece.from), frozen(lineAt(piece, piece.from))));
    slopes.push(frozen(piece.slope));
    if (sign(piece.from) <= 0) atZero = piece.intercept;
  }
  return { breakpoints, slopes, atZero: frozen(atZero) };
}

export function piecesOfGraph({ breakpoints, slopes, atZero }: FunctionGraph): Piece[] {
  return slopes.map((slope, i) => {
    const anchor: Point | undefined = breakpoints[i] ?? breakpoints[i - 1];
    const intercept = anchor ? frozen(along(anchor.y, slope, anchor.x.neg())) : atZero;
    return { from: breakpoints[i - 1]?.x ?? null, to: breakpoints[i]?.x ?? null, slope, intercept };
  });
}

/** The graph of `factor * f + offset`. */
export function affineImage(
  { breakpoints, slopes, atZero }: FunctionGraph,
  factor: Fraction,
  offset: Fraction,
): FunctionGraph {
  if (sign(factor) === 0) return { breakpoints: [], slopes: [ZERO], atZero: offset };
  const image = (y: Fraction): Fraction => frozen(along(offset, factor, y));
  return {
    breakpoints: breakpoints.map(({ x, y }) => point(x, image(y))),
    slopes: slopes.map((slope) => frozen(slope.mul(factor))),
    atZero: image(atZero),
  };
}

/** How many breakpoints lie left of N, which is also the index of a piece that holds N. */
export function breakpointsBefore({ breakpoints }: FunctionGraph, n: Fraction): number {
  let [low, high] = [0, breakpoints.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (breakpoints[middle].x.lt(n)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function graphAt(graph: FunctionGraph, n: Fraction): Fraction {
  const { breakpoints, slopes, atZero } = graph;
  if (breakpoints.length === 0) return frozen(along(atZero, slopes[0], n));
  const piece = breakpointsBefore(graph, n);
  const { x, y } = breakpoints[Math.min(piece, breakpoints.length - 1)];
  return frozen(along(y, slopes[piece], n.sub(x)));
}

export function readPoints(inputs: readonly PointInput[]): Point[] {
  if (!Array.isArray(inputs)) throw invalidFunction(`The points must be an array, not ${show(inputs)}.`);
  const points = Array.from(inputs, (input, i) => {
    const pair = Array.isArray(input) ? input : [input?.x, input?.y];
    if (pair.length !== 2 || pair.includes(undefined)) {
      throw invalidFunction(`The point at index ${i} is ${show(input)}, but it must be [x, y] or { x, y }.`);
    }
    return point(rational(pair[0], `The x at index ${i}`), rational(pair[1], `The y at index ${i}`));
  });
  const late = points.findIndex(({ x }, i) => i > 0 && x.lte(points[i - 1].x));
  if (late < 0) return points;
  const [before, after] = [points[late - 1].x.toFraction(), points[late].x.toFraction()];
  throw invalidFunction(`Points must ascend strictly in x, but x = ${after} follows x = ${before}.`);
}

export function slopesBetween(points: readonly Point[]): Fraction[] {
  return points.slice(1).map(({ x, y }, i) => y.sub(points[i].y).div(x.sub(points[i].x)));
}

export function piecesThrough(points: readonly Point[], { leftSlope, rightSlope }: Tails): Piece[] {
  const inner = slopesBetween(points);
  const left = leftSlope === undefined ? inner[0] : rational(leftSlope, "leftSlope");
  const right = rightSlope === undefined ? inner.at(-1) : rational(rightSlope, "rightSlope");
  if (points.length === 0 || !left || !right) {
    throw invalidFunction("A function needs two points, or one point with leftSlope and rightSlope.");
  }
  return piecesOfGraph({ breakpoints: points, slopes: [left, ...inner, right], atZero: ZERO });
}

/** It falls to 0 at each number, and has a peak halfway between neighbours. */
export function distanceGraph(numbers: Iterable<Rational>): FunctionGraph {
  const given = isIterable<Rational>(numbers) ? [...numbers] : [];
  if (given.length === 0) {
    throw invalidFunction(`A distance needs a list of at least one number, not ${show(numbers)}.`);
  }
  const zeros = sortedSet(given.map((x, i) => rational(x, `The number at index ${i}`)));
  const breakpoints = zeros.flatMap((x, i) => {
    if (i === 0) return point(x, ZERO);
    const height = x.sub(zeros[i - 1]).div(2n);
    return [point(frozen(x.sub(height)), frozen(height)), point(x, ZERO)];
  });
  const graph = { breakpoints, slopes: zeros.flatMap(() => [MINUS_ONE, ONE]), atZero: ZERO };
  return { ...graph, atZero: graphAt(graph, ZERO) };
}
