// Between a function's integer lines and the Fractions that callers see.
import { ScoringNimError } from "../base/errors.js";
import { type Fraction, isFraction, ratio } from "./fraction.js";
import { BIG, denominator, endBottom, endTop, type IntegerLine, type Lines, LinesBuilder } from "./lines.js";
import type { Line, Piece } from "./pieces.js";
import { type Rational, rational } from "./rational.js";

/** A point of a function's graph. */
export interface Point {
  /** The value of N. */
  readonly x: Fraction;
  /** The function's value there. */
  readonly y: Fraction;
}

/** A function in Fractions, all frozen. There is one more slope than breakpoints. */
export interface FunctionGraph {
  readonly breakpoints: readonly Point[];
  readonly slopes: readonly Fraction[];
  /** Places a function that has no breakpoint. */
  readonly atZero: Fraction;
}

/** The most memory that a breakpoint takes while a function is built and read. */
export const BYTES_PER_BREAKPOINT = 2000;

export function invalidFunction(message: string): ScoringNimError {
  return new ScoringNimError("INVALID_FUNCTION", message);
}

export function point(x: Fraction, y: Fraction): Point {
  return Object.freeze({ x, y });
}

/**
 * Keeps a list that is made from a function in a hidden field, which no copy or comparison sees. A WeakMap would keep
 * each list until a full collection.
 */
function keptList<Item>(make: (f: Lines) => Item[]): (f: Lines) => readonly Item[] {
  const key: unique symbol = Symbol();
  return (f: Lines & { readonly [key]?: readonly Item[] }) => {
    if (f[key]) return f[key];
    const value = Object.freeze(make(f));
    Reflect.defineProperty(f, key, { value });
    return value;
  };
}

export const listBreakpoints: (f: Lines) => readonly Point[] = keptList((f) => {
  const points = new Array<Point>(f.a.length - 1);
  for (let i = 0; i < points.length; i++) {
    const top = endTop(f, i);
    const bottom = endBottom(f, i);
    points[i] = point(ratio(top, bottom), ratio(f.a[i] * top + f.b[i] * bottom, denominator(f, i) * bottom));
  }
  return points;
});

export const listSlopes: (f: Lines) => readonly Fraction[] = keptList((f) =>
  f.a.map((a, i) => ratio(a, denominator(f, i))),
);

export function lineOfIndex(f: Lines, i: number): Line {
  return { slope: ratio(f.a[i], denominator(f, i)), intercept: ratio(f.b[i], denominator(f, i)) };
}

export function piecesOfLines(f: Lines): Piece[] {
  const breakpoints = listBreakpoints(f);
  return f.a.map((_, i) => ({
    from: breakpoints[i - 1]?.x ?? null,
    to: breakpoints[i]?.x ?? null,
    ...lineOfIndex(f, i),
  }));
}

/** The function that follows these lines in turn. Each must meet the next, further right than it met the last. */
export function linesAlong(given: readonly Line[]): Lines {
  // Code that has once seen a bigint runs slower on numbers too, and every recurrence starts from a line.
  const isSmall = given.every(
    ({ slope, intercept }) => (slope.n + slope.d) * (intercept.n + intercept.d) < 2 ** 53,
  );
  const kind = isSmall ? Number : BIG;
  const lines = new LinesBuilder(given.length);
  for (const { slope, intercept } of given) {
    const a = kind(slope.s * slope.n * intercept.d);
    const b = kind(intercept.s * intercept.n * slope.d);
    lines.add(a, b, kind(slope.d * intercept.d));
  }
  return lines.finish();
}

/** The indices of the lines just left and just right of N, which differ only at a breakpoint. */
export function linesAt(f: Lines, n: Fraction): { left: number; right: number } {
  const top = n.s * n.n;
  let low = 0;
  let high = f.a.length - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const gap = top * BigInt(endBottom(f, middle)) - BigInt(endTop(f, middle)) * n.d;
    if (gap === 0n) return { left: middle, right: middle + 1 };
    if (gap > 0n) low = middle + 1;
    else high = middle;
  }
  return { left: low, right: low };
}

export function valueAt(f: Lines, n: Fraction): Fraction {
  const i = linesAt(f, n).left;
  return ratio(BigInt(f.a[i]) * n.s * n.n + BigInt(f.b[i]) * n.d, BigInt(denominator(f, i)) * n.d);
}

/** A recurrence passes the same few points again and again, and to read "1/7" takes longer than to add it. */
const constants = new Map<string | number, IntegerLine>();
const MOST_CONSTANTS = 4096;

/**
 * A caller's rational as a level line.
 * @param name What to call it in an error.
 */
export function constantLine(c: Rational, name: string): IntegerLine {
  // Adding 0 turns -0 into 0.
  if (Number.isSafeInteger(c)) return { a: 0, b: (c as number) + 0, d: 1 };
  if (typeof c === "bigint") return { a: BIG(0), b: BIG(c), d: BIG(1) };
  if (typeof c !== "string" && typeof c !== "number") return levelAt(isFraction(c) ? c : rational(c, name));
  // `entryOf` would make a closure at each move of a recurrence.
  let line = constants.get(c);
  if (!line) {
    if (constants.size > MOST_CONSTANTS) constants.clear();
    line = levelAt(rational(c, name));
    constants.set(c, line);
  }
  return line;
}

function levelAt({ s, n, d }: Fraction): IntegerLine {
  const kind = n < 2 ** 53 && d < 2 ** 53 ? Number : BIG;
  return { a: kind(0), b: kind(s * n), d: kind(d) };
}
