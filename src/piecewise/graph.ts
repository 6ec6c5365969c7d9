// Between a function's integer lines and the Fractions that callers see.
import { entryOf } from "../base/collections.js";
import { ScoringNimError } from "../base/errors.js";
import { type Fraction, isFraction, ratio } from "./fraction.js";
import { BIG, endBottom, endTop, type IntegerLine, type Lines, LinesBuilder, termsIn } from "./lines.js";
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

/** A hidden field, which no copy or comparison sees. A WeakMap would keep each graph until a full collection. */
const GRAPH: unique symbol = Symbol("graph");

export function graphOfLines(f: Lines & { readonly [GRAPH]?: FunctionGraph }): FunctionGraph {
  if (f[GRAPH]) return f[GRAPH];
  const terms = termsIn(f);
  const { a, b, d } = terms;
  const breakpoints: Point[] = [];
  const slopes = [ratio(a[0], d[0])];
  let lineAtZero = 0;
  for (let i = 0; i + 1 < a.length; i++) {
    const top = endTop(terms, i);
    const bottom = endBottom(terms, i);
    breakpoints.push(point(ratio(top, bottom), ratio(a[i] * top + b[i] * bottom, d[i] * bottom)));
    slopes.push(ratio(a[i + 1], d[i + 1]));
    if (top < 0) lineAtZero = i + 1;
  }
  const graph = {
    breakpoints: Object.freeze(breakpoints),
    slopes: Object.freeze(slopes),
    atZero: ratio(b[lineAtZero], d[lineAtZero]),
  };
  Reflect.defineProperty(f, GRAPH, { value: graph });
  return graph;
}

export function lineOfIndex({ a, b, d }: Lines, i: number): Line {
  return { slope: ratio(a[i], d?.[i] ?? 1), intercept: ratio(b[i], d?.[i] ?? 1) };
}

export function piecesOfLines(f: Lines): Piece[] {
  const { breakpoints } = graphOfLines(f);
  return f.a.map((_, i) => ({
    from: breakpoints[i - 1]?.x ?? null,
    to: breakpoints[i]?.x ?? null,
    ...lineOfIndex(f, i),
  }));
}

/** The function that follows these lines in turn. Each must meet the next, further right than it met the last. */
export function linesAlong(given: readonly Line[]): Lines {
  const lines = new LinesBuilder(given.length);
  for (const { slope, intercept } of given) {
    const a = BIG(slope.s * slope.n * intercept.d);
    const b = BIG(intercept.s * intercept.n * slope.d);
    lines.add(a, b, BIG(slope.d * intercept.d));
  }
  return lines.finish();
}

/** The indices of the lines just left and just right of N, which differ only at a breakpoint. */
export function linesAt(f: Lines, n: Fraction): { left: number; right: number } {
  const terms = termsIn(f);
  const top = n.s * n.n;
  let low = 0;
  let high = f.a.length - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const gap = top * BigInt(endBottom(terms, middle)) - BigInt(endTop(terms, middle)) * n.d;
    if (gap === 0n) return { left: middle, right: middle + 1 };
    if (gap > 0n) low = middle + 1;
    else high = middle;
  }
  return { left: low, right: low };
}

export function valueAt(f: Lines, n: Fraction): Fraction {
  const i = linesAt(f, n).left;
  return ratio(BigInt(f.a[i]) * n.s * n.n + BigInt(f.b[i]) * n.d, BigInt(f.d?.[i] ?? 1) * n.d);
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
  if (constants.size > MOST_CONSTANTS) constants.clear();
  return entryOf(constants, c, () => levelAt(rational(c, name)));
}

function levelAt({ s, n, d }: Fraction): IntegerLine {
  const top = Number(n);
  const bottom = Number(d);
  const kind = Number.isSafeInteger(top) && Number.isSafeInteger(bottom) ? Number : BIG;
  return { a: kind(0), b: s < 0n && top > 0 ? -kind(n) : kind(n), d: kind(d) };
}
