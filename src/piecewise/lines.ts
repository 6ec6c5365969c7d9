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

/** A function's terms in one kind, with every denominator written out. `d` may be longer than the others. */
export interface Terms {
  readonly a: readonly Term[];
  readonly b: readonly Term[];
  readonly d: readonly Term[];
}

const ONES = { numbers: [1], bigints: [BIG(1)] };

export function termsIn(f: Lines, kind: Kind = kindOf(f)): Terms {
  const { a, b, d } = kind === kindOf(f) ? f : converted(f, kind);
  return { a, b, d: d ?? ones(a.length, kind) };
}

function converted({ a, b, d, A, B, D }: Lines, kind: Kind): Lines {
  return { a: a.map(kind), b: b.map(kind), d: d?.map(kind) ?? null, A, B, D };
}

function ones(count: number, kind: Kind): readonly Term[] {
  const terms = kind === BIG ? ONES.bigints : ONES.numbers;
  while (terms.length < count) terms.push(terms[0]);
  return terms;
}

/** The canonical form of lines that are in lowest terms, of one kind, and differ from their neighbours. */
export function canonical(a: readonly Term[], b: readonly Term[], d: readonly Term[] | null): Lines {
  const D = d === null ? 1 : largestTerm(d);
  const f = { a, b, d: D === 1 ? null : d, A: largestTerm(a), B: largestTerm(b), D };
  const kind = fitsNumbers(f.A, f.B, D) ? Number : BIG;
  return kind === kindOf(f) ? f : converted(f, kind);
}

export function largestTerm(terms: readonly Term[]): number {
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
export function endTop({ a, b, d }: Terms, i: number): Term {
  if (i + 1 === a.length) return d[i];
  return gap(a, d, i, a, d, i + 1) > 0 ? gap(b, d, i + 1, b, d, i) : gap(b, d, i, b, d, i + 1);
}

export function endBottom({ a, d }: Terms, i: number): Term {
  const turn = gap(a, d, i, a, d, i + 1 < a.length ? i + 1 : i);
  return turn < 0 ? -turn : turn;
}

/** The top of x[i] / d[i] - y[j] / e[j]. Where every denominator is 1, they are left out to spare the products. */
export function gap(
  x: readonly Term[],
  d: Lines["d"],
  i: number,
  y: readonly Term[],
  e: Lines["d"],
  j: number,
): Term {
  return d === null || e === null ? x[i] - y[j] : x[i] * e[j] - y[j] * d[i];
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
