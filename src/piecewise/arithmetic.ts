// Sums, multiples and motions of functions, on their lines.
import {
  BIG,
  commonKind,
  denominator,
  endBottom,
  endTop,
  fitsNumbers,
  type IntegerLine,
  inKind,
  type Kind,
  type Lines,
  LinesBuilder,
  type Term,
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
  const { d, A, D } = f;
  if (line.a !== 0 || line.d !== 1 || !fitsNumbers(A, f.B + Math.abs(line.b) * D, D))
    return plusAnyLine(sign > 0 ? f : negation(f), line);
  // Small whole points leave each line in lowest terms, and on numbers.
  const a = sign > 0 ? f.a : negated(f.a);
  const b = new Array<number>(a.length);
  let B = 1;
  for (let i = 0; i < b.length; i++) {
    const step = d ? line.b * d[i] : line.b;
    const term = sign > 0 ? step + f.b[i] : step - f.b[i];
    b[i] = term;
    if (term > B || term < -B) B = Math.abs(term);
  }
  return { a, b, d, A, B, D };
}

function plusAnyLine(f: Lines, given: IntegerLine): Lines {
  const kind = kindForProducts(f, given);
  const g = inKind(f, kind);
  const { a, b } = g;
  const line = lineIn(given, kind);
  const lines = new LinesBuilder(a.length);
  for (let i = 0; i < a.length; i++) {
    const d = denominator(g, i);
    // A game's points mostly share their denominator, and then there is little to cancel.
    if (d === line.d) lines.add(a[i] + line.a, b[i] + line.b, d);
    else lines.add(a[i] * line.d + line.a * d, b[i] * line.d + line.b * d, d * line.d);
  }
  return lines.finish();
}

function lineIn({ a, b, d }: IntegerLine, kind: Kind): IntegerLine {
  return { a: kind(a), b: kind(b), d: kind(d) };
}

/** `c * f`, for a constant line c. */
export function multiple(f: Lines, c: IntegerLine): Lines {
  const kind = kindForProducts(f, c);
  const g = inKind(f, kind);
  const { a, b } = g;
  const line = lineIn(c, kind);
  const lines = new LinesBuilder(a.length);
  for (let i = 0; i < a.length; i++) lines.add(a[i] * line.b, b[i] * line.b, denominator(g, i) * line.d);
  return lines.finish();
}

/** Adds the lines of f(line(N)) that come from f's lines `first` to `last`, in that order. */
export function addSubstituted(
  lines: LinesBuilder,
  f: Lines,
  line: IntegerLine,
  first: number,
  last: number,
): void {
  const { a, b } = f;
  const step = first <= last ? 1 : -1;
  for (let i = first; i !== last + step; i += step)
    lines.add(a[i] * line.a, a[i] * line.b + b[i] * line.d, denominator(f, i) * line.d);
}

/** f(line(N)), for a line that is not level. */
export function substitution(f: Lines, line: IntegerLine): Lines {
  const kind = kindForProducts(f, line);
  const end = f.a.length - 1;
  const lines = new LinesBuilder(f.a.length);
  addSubstituted(lines, inKind(f, kind), lineIn(line, kind), line.a > 0 ? 0 : end, line.a > 0 ? end : 0);
  return lines.finish();
}

export function sumOfLines(first: Lines, second: Lines): Lines {
  const kind = commonKind(first, second);
  const f = inKind(first, kind);
  const g = inKind(second, kind);
  const lines = new LinesBuilder(f.a.length + g.a.length - 1);
  for (let i = 0, j = 0; i < f.a.length; ) {
    const d = denominator(f, i);
    const e = denominator(g, j);
    lines.add(f.a[i] * e + g.a[j] * d, f.b[i] * e + g.b[j] * d, d * e);
    const order = endTop(f, i) * endBottom(g, j) - endTop(g, j) * endBottom(f, i);
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return lines.finish();
}
