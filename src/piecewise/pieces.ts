// Algorithms on lists of pieces that cover the N axis from left to right.
import { type Fraction, MINUS_ONE, ONE } from "./fraction.js";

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

export function lineAt(line: Line, n: Fraction): Fraction {
  return along(line.intercept, line.slope, n);
}

/** `height + slope * run`. Payoffs have slopes ±1, which spare the product. */
export function along(height: Fraction, slope: Fraction, run: Fraction): Fraction {
  if (slope === ONE) return height.add(run);
  return slope === MINUS_ONE ? height.sub(run) : height.add(slope.mul(run));
}

/** Where a line is 0, unless it is level. */
export function root(line: Line): Fraction | undefined {
  return line.slope.n === 0n ? undefined : line.intercept.neg().div(line.slope);
}

/** The pieces of f(N - distance). */
export function translated(f: readonly Piece[], distance: Fraction): Piece[] {
  return f.map(({ from, to, slope, intercept }) => ({
    from: from?.add(distance) ?? null,
    to: to?.add(distance) ?? null,
    slope,
    intercept: intercept.sub(slope.mul(distance)),
  }));
}

/** The pieces of f(-N). */
export function mirrored(f: readonly Piece[]): Piece[] {
  const pieces = f.map(({ from, to, slope, intercept }) => ({
    from: to?.neg() ?? null,
    to: from?.neg() ?? null,
    slope: slope.neg(),
    intercept,
  }));
  return pieces.reverse();
}

/** Cuts two functions at the breakpoints of both, so that each pair shares its interval. */
function* overlay(f: readonly Piece[], g: readonly Piece[]): Generator<[Piece, Piece]> {
  let from: Fraction | null = null;
  for (let i = 0, j = 0; i < f.length; ) {
    const [a, b] = [f[i], g[j]];
    const order = a.to && b.to ? a.to.compare(b.to) : Number(!a.to) - Number(!b.to);
    const to = order <= 0 ? a.to : b.to;
    yield [
      { from, to, slope: a.slope, intercept: a.intercept },
      { from, to, slope: b.slope, intercept: b.intercept },
    ];
    if (order <= 0) i++;
    if (order >= 0) j++;
    from = to;
  }
}

export function sum(f: readonly Piece[], g: readonly Piece[]): Piece[] {
  return Array.from(overlay(f, g), ([a, b]) => ({
    ...a,
    slope: a.slope.add(b.slope),
    intercept: a.intercept.add(b.intercept),
  }));
}

export function upperEnvelope(f: readonly Piece[], g: readonly Piece[]): Piece[] {
  const envelope: Piece[] = [];
  for (const [a, b] of overlay(f, g)) envelope.push(...higher(a, b));
  return envelope;
}

/** Left of where two lines cross the less steep is higher, and right of it the steeper. */
function higher(a: Piece, b: Piece): Piece[] {
  const steepness = a.slope.compare(b.slope);
  if (steepness === 0) return [a.intercept.gte(b.intercept) ? a : b];
  const crossing = b.intercept.sub(a.intercept).div(a.slope.sub(b.slope));
  const [left, right] = steepness > 0 ? [b, a] : [a, b];
  if (a.from?.gte(crossing)) return [right];
  if (a.to?.lte(crossing)) return [left];
  return [
    { ...left, to: crossing },
    { ...right, from: crossing },
  ];
}
