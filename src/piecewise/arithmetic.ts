// Sums, multiples and motions of functions, on their lines.
import {
  BIG,
  commonKind,
  endBottom,
  endTop,
  fitsNumbers,
  type IntegerLine,
  type Kind,
  type Lines,
  LinesBuilder,
  largestTerm,
  type Term,
  type Terms,
  termsIn,
} from "./lines.js";

export function negation(f: Lines): Lines {
  return { a: negated(f.a), b: negated(f.b), d: f.d, A: f.A, B: f.B, D: f.D };
}

function negated(terms: readonly Term[]): Term[] {
  const result = new Array<Term>(terms.length);
  // Unlike -x, 0 - x is never the number -0.
  const zero = terms[0] - terms[0];
  for (let i = 0; i < result.length; i++) result[i] = zero - terms[i];
  return result;
}

/** A kind that is exact for any sum of products of a term of f and a term of the line. */
function kindForProducts(f: Lines, { a, b, d }: IntegerLine): Kind {
  if (typeof f.a[0] !== "number" || typeof b !== "number") return BIG;
  return (f.A + f.B + f.D) * (Math.abs(a) + Math.abs(b) + d) < 2 ** 52 ? Number : BIG;
}

/** `sign * f + line`, which is all that a move does to a payoff. */
export function plusLine(f: Lines, sign: 1 | -1, line: IntegerLine): Lines {
  const { d, D } = f;
  if (line.d !== 1 || !fitsNumbers(f.A + Math.abs(line.a) * D, f.B + Math.abs(line.b) * D, D))
    return plusAnyLine(sign > 0 ? f : negation(f), line);
  // Small whole points leave each line in lowest terms, and on numbers.
  const a = sign > 0 && line.a === 0 ? f.a : plusMultiple(f.a, sign, line.a, d);
  const b = plusMultiple(f.b, sign, line.b, d);
  return { a, b, d, A: line.a === 0 ? f.A : largestTerm(a), B: largestTerm(b), D };
}

/** `sign * terms + multiple * d`, term by term. */
function plusMultiple(terms: readonly number[], sign: 1 | -1, multiple: number, d: Lines["d"]): number[] {
  const result = new Array<number>(terms.length);
  for (let i = 0; i < result.length; i++) {
    const step = d ? multiple * d[i] : multiple;
    result[i] = sign > 0 ? step + terms[i] : step - terms[i];
  }
  return result;
}

function plusAnyLine(f: Lines, given: IntegerLine): Lines {
  const kind = kindForProducts(f, given);
  const { a, b, d } = termsIn(f, kind);
  const line = lineIn(given, kind);
  const lines = new LinesBuilder(a.length);
  for (let i = 0; i < a.length; i++) {
    // A game's points mostly share their denominator, and then there is little to cancel.
    if (d[i] === line.d) lines.add(a[i] + line.a, b[i] + line.b, d[i]);
    else lines.add(a[i] * line.d + line.a * d[i], b[i] * line.d + line.b * d[i], d[i] * line.d);
  }
  return lines.finish();
}

function lineIn({ a, b, d }: IntegerLine, kind: Kind): IntegerLine {
  return { a: kind(a), b: kind(b), d: kind(d) };
}

/** `c * f`, for a constant line c. */
export function multiple(f: Lines, c: IntegerLine): Lines {
  const kind = kindForProducts(f, c);
  const { a, b, d } = termsIn(f, kind);
  const top = kind(c.b);
  const bottom = kind(c.d);
  const lines = new LinesBuilder(a.length);
  for (let i = 0; i < a.length; i++) lines.add(top * a[i], top * b[i], bottom * d[i]);
  return lines.finish();
}

/** Adds the lines of f(line(N)) that come from f's lines `first` to `last`, in that order. */
export function addSubstituted(
  lines: LinesBuilder,
  { a, b, d }: Terms,
  line: IntegerLine,
  first: number,
  last: number,
): void {
  const step = first <= last ? 1 : -1;
  for (let i = first; i !== last + step; i += step)
    lines.add(a[i] * line.a, a[i] * line.b + b[i] * line.d, d[i] * line.d);
}

/** f(line(N)), for a line that is not level. */
export function substitution(f: Lines, line: IntegerLine): Lines {
  const kind = kindForProducts(f, line);
  const end = f.a.length - 1;
  const lines = new LinesBuilder(f.a.length);
  addSubstituted(lines, termsIn(f, kind), lineIn(line, kind), line.a > 0 ? 0 : end, line.a > 0 ? end : 0);
  return lines.finish();
}

export function sumOfLines(first: Lines, second: Lines): Lines {
  const kind = commonKind(first, second);
  const f = termsIn(first, kind);
  const g = termsIn(second, kind);
  const lines = new LinesBuilder(f.a.length + g.a.length - 1);
  for (let i = 0, j = 0; i < f.a.length; ) {
    lines.add(f.a[i] * g.d[j] + g.a[j] * f.d[i], f.b[i] * g.d[j] + g.b[j] * f.d[i], f.d[i] * g.d[j]);
    const order = endTop(f, i) * endBottom(g, j) - endTop(g, j) * endBottom(f, i);
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return lines.finish();
}
