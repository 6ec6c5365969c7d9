// Algorithms on lists of pieces that cover the N axis from left to right.
import { type Fraction, sign } from "./fraction.js";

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
  return line.slope.mul(n).add(line.intercept);
}

/** Where a line is 0, unless it is level. */
export function root(line: Line): Fraction | undefined {
  return line.slope.n === 0n ? undefined : line.intercept.neg().div(line.slope);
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
  return Array.from(overlay(f, g), ([a, b]) => higher(a, b)).flat();
}

/** Left of where two lines cross the less steep is higher, and right of it the steeper. */
function higher(a: Piece, b: Piece): Piece[] {
  const gap = { slope: a.slope.sub(b.slope), intercept: a.intercept.sub(b.intercept) };
  const crossing = root(gap);
  if (!crossing) return [sign(gap.intercept) >= 0 ? a : b];
  const [left, right] = sign(gap.slope) > 0 ? [b, a] : [a, b];
  if (a.from?.gte(crossing)) return [right];
  if (a.to?.lte(crossing)) return [left];
  return [
    { ...left, to: crossing },
    { ...right, from: crossing },
  ];
}
