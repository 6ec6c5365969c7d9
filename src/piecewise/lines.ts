// The one representation of a continuous piecewise-linear function: its lines, from left to right.
//
// Line i is (a[i]·N + b[i]) / d[i], in lowest terms with d[i] > 0. Neighbours differ in slope, so a breakpoint is
// where they cross, and equal functions have equal arrays. The terms are numbers exactly when `fitsNumbers` holds,
// and otherwise bigints. Each algorithm is written once, and runs on either kind.
import { gcd } from "./fraction.js";

/**
 * An integer, as a number or a bigint. TypeScript cannot say "all of one kind", so both are typed as numbers.
 * Code on terms uses no literal in arithmetic, and no `Math`.
 */
export type Term = number;

/** Makes terms of one kind. */
export type Kind = (value: number | bigint) => Term;
export const BIG = BigInt as unknown as Kind;
const BIG_ONE = 1n as unknown as Term;

/** The line (a·N + b) / d, with d > 0. Its terms are of one kind. */
export interface IntegerLine {
  readonly a: Term;
  readonly b: Term;
  readonly d: Term;
}

/** Nothing changes these arrays, and functions share them. They are not frozen, as that slows each read tenfold. */
export interface Lines {
  readonly a: readonly Term[];
  readonly b: readonly Term[];
  /** Left out if all are 1, as in most games, to spare a third of the memory. */
  readonly d: readonly Term[] | null;
  /** The largest size of an a, a b and a d, or 1 if that is more. */
  readonly A: number;
  readonly B: number;
  readonly D: number;
}

/** No algorithm forms an integer above 8·A·B·D², and numbers are exact up to 2^53. */
export function fitsNumbers(A: number, B: number, D: number): boolean {
  return A * B * D * D < 2 ** 49;
}

export function kindOf(f: Lines): Kind {
  return typeof f.a[0] === "number" ? Number : BIG;
}

/** A kind in which two functions can be compared and added. */
export function commonKind(f: Lines, g: Lines): Kind {
  return fitsNumbers(Math.max(f.A, g.A), Math.max(f.B, g.B), Math.max(f.D, g.D)) ? Number : BIG;
}

/** The same lines in another kind, for a calculation. */
export function inKind(f: Lines, kind: Kind): Lines {
  if (kind === kindOf(f)) return f;
  return { a: f.a.map(kind), b: f.b.map(kind), d: f.d?.map(kind) ?? null, A: f.A, B: f.B, D: f.D };
}

export function denominator(f: Lines, i: number): Term {
  return f.d ? f.d[i] : typeof f.a[0] === "number" ? 1 : BIG_ONE;
}

/** The canonical form of lines that are in lowest terms, of one kind, and differ from their neighbours. */
export function canonical(a: readonly Term[], b: readonly Term[], d: readonly Term[] | null): Lines {
  const D = d ? largestTerm(d) : 1;
  const f = { a, b, d: D === 1 ? null : d, A: largestTerm(a), B: largestTerm(b), D };
  return inKind(f, fitsNumbers(f.A, f.B, D) ? Number : BIG);
}

function largestTerm(terms: readonly Term[]): number {
  let least = terms[0];
  let most = least;
  for (let i = 1; i < terms.length; i++) {
    if (terms[i] > most) most = terms[i];
    if (terms[i] < least) least = terms[i];
  }
  return Number(most + least >= 0 ? most : -least) || 1;
}

/** Collects the lines of a continuous function from left to right, in any terms of one kind. */
export class LinesBuilder {
  private readonly a: Term[];
  private readonly b: Term[];
  private readonly d: Term[];
  private count = 0;

  /** @param most How many lines there may be. */
  constructor(most: number) {
    this.a = new Array(most);
    this.b = new Array(most);
    this.d = new Array(most);
  }

  add(a: Term, b: Term, d: Term): void {
    const common = d > 1 ? gcd(b, gcd(a, d)) : d;
    if (common > 1) this.addReduced(a / common, b / common, d / common);
    else this.addReduced(a, b, d);
  }

  private addReduced(a: Term, b: Term, d: Term): void {
    const i = this.count;
    if (i > 0 && this.a[i - 1] === a && this.b[i - 1] === b && this.d[i - 1] === d) return;
    // A product may be the number -0, which deep equality would tell from 0.
    this.a[i] = a || d - d;
    this.b[i] = b || d - d;
    this.d[i] = d;
    this.count++;
  }

  finish(): Lines {
    const { a, b, d, count } = this;
    return count === a.length
      ? canonical(a, b, d)
      : canonical(a.slice(0, count), b.slice(0, count), d.slice(0, count));
  }
}

/**
 * Line i ends at N = endTop / endBottom, where it meets line i + 1. The bottom is positive, except that the last line
 * ends at d / 0, which is ∞. So ends compare by cross products, and the last needs no case of its own.
 */
export function endTop(f: Lines, i: number): Term {
  const d = denominator(f, i);
  if (i + 1 === f.a.length) return d;
  const e = denominator(f, i + 1);
  return gap(f.a[i], d, f.a[i + 1], e) > 0 ? gap(f.b[i + 1], e, f.b[i], d) : gap(f.b[i], d, f.b[i + 1], e);
}

export function endBottom(f: Lines, i: number): Term {
  const next = i + 1 < f.a.length ? i + 1 : i;
  const turn = gap(f.a[i], denominator(f, i), f.a[next], denominator(f, next));
  return turn < 0 ? -turn : turn;
}

/** x / d - y / e, times a positive factor that depends only on d and e. */
export function gap(x: Term, d: Term, y: Term, e: Term): Term {
  return d === e ? x - y : x * e - y * d;
}

/** For a result that is also kept, so that nothing a caller does to it can change a later answer. */
export function copyOfLines({ a, b, d, A, B, D }: Lines): Lines {
  return { a: a.slice(), b: b.slice(), d: d?.slice() ?? null, A, B, D };
}

export function sameLines(f: Lines, g: Lines): boolean {
  const isSame = (term: Term, i: number): boolean =>
    term === g.a[i] && f.b[i] === g.b[i] && f.d?.[i] === g.d?.[i];
  return f.a.length === g.a.length && f.a.every(isSame);
}
