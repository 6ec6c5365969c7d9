import { show } from "../base/errors.js";
import type { Limits } from "../base/limits.js";
import { Meter } from "../base/meter.js";
import { type OptionsOrIndex, oneOf, readOptions, unlessMapped } from "../base/options.js";
import {
  contacts,
  corners,
  type EnvelopeRange,
  type Extremum,
  extremum,
  type Slopes,
  signedArea,
  whereSign,
} from "./analysis.js";
import { multiple, negation, plusLine, substitution, sumOfLines } from "./arithmetic.js";
import { composition } from "./compose.js";
import { formatPieces } from "./format.js";
import { type Fraction, NODE_INSPECT, ZERO } from "./fraction.js";
import {
  constantLine,
  invalidFunction,
  lineOfIndex,
  linesAlong,
  linesAt,
  listBreakpoints,
  listSlopes,
  type Point,
  piecesOfLines,
  valueAt,
} from "./graph.js";
import { type Interval, readFiniteRange, readRange, simplestPoint } from "./interval.js";
import { type FunctionJSON, graphToJSON, linesFromJSON } from "./json.js";
import { type Lines, sameLines } from "./lines.js";
import { maximum, maximumOfAll } from "./maximum.js";
import type { Line, Piece } from "./pieces.js";
import { distanceLines, linesThrough, type PointInput, readPoints, type Tails } from "./points.js";
import { type Rational, rational } from "./rational.js";

/** A function, or a rational that stands for a constant function. */
export type Operand = PiecewiseLinear | Rational;

/** A comparison of two values. */
export type Relation = "<" | "<=" | "=" | "!=" | ">=" | ">";

const SIGNS: Record<Relation, readonly number[]> = {
  "<": [-1],
  "<=": [-1, 0],
  "=": [0],
  "!=": [-1, 1],
  ">=": [0, 1],
  ">": [1],
};

const BRAND: unique symbol = Symbol.for("scoring-nim.PiecewiseLinear");
export const SAWTOOTH: unique symbol = Symbol.for("scoring-nim.Sawtooth");

/**
 * An exact, continuous, piecewise-linear function of N, defined for all real N.
 *
 * It is frozen and always canonical: every breakpoint is a real bend, so equal functions have equal fields, and are
 * deeply equal in a test.
 */
export class PiecewiseLinear {
  /** @internal The only own field, and so what a test compares and a clone holds. */
  declare readonly lines: Lines;

  private constructor(lines: Lines) {
    this.lines = lines;
    Object.freeze(this);
  }

  /** The points where the slope changes, left to right. */
  get breakpoints(): readonly Point[] {
    return listBreakpoints(this.lines);
  }

  /** The slopes, left to right: one more than the breakpoints. */
  get slopes(): readonly Fraction[] {
    return listSlopes(this.lines);
  }

  /** The value at N = 0. */
  get atZero(): Fraction {
    return valueAt(this.lines, ZERO);
  }

  /** @internal */
  static fromLines(lines: Lines): PiecewiseLinear {
    return new PiecewiseLinear(lines);
  }

  /** The function `slope * N + intercept`. */
  static line(slope: Rational, intercept: Rational): PiecewiseLinear {
    return fromPieces([
      { slope: rational(slope, "The slope"), intercept: rational(intercept, "The intercept") },
    ]);
  }

  /** The function through points of ascending x. Its outer segments go on for ever, unless `tails` differ. */
  static fromPoints(points: readonly PointInput[], ...tails: OptionsOrIndex<Tails>): PiecewiseLinear {
    return new PiecewiseLinear(linesThrough(readPoints(points), unlessMapped(tails)));
  }

  /** The distance from N to the nearest of one or more numbers, given in any order. */
  static distanceTo(numbers: Iterable<Rational>): PiecewiseLinear {
    return new PiecewiseLinear(distanceLines(numbers));
  }

  /** Reads the parsed output of `JSON.stringify(f)`, or a `structuredClone` of f. It is checked and made canonical. */
  static fromJSON(json: unknown): PiecewiseLinear {
    return new PiecewiseLinear(linesFromJSON(json));
  }

  /** The pointwise maximum of one or more functions. */
  static max(...functions: readonly Operand[]): PiecewiseLinear {
    return new PiecewiseLinear(maximumOfAll(linesOfOperands(functions)));
  }

  /** The pointwise minimum of one or more functions. */
  static min(...functions: readonly Operand[]): PiecewiseLinear {
    return new PiecewiseLinear(negation(maximumOfAll(linesOfOperands(functions).map(negation))));
  }

  /** Which of one or more functions are greatest where, from left to right. A tie at one N is a range too. */
  static envelope(functions: readonly Operand[]): EnvelopeRange[] {
    if (!Array.isArray(functions))
      throw invalidFunction(`An envelope needs an array, not ${show(functions)}.`);
    return contacts(
      linesOfOperands(Array.from(functions, (f, i) => toFunction(f, `The function at index ${i}`))),
    );
  }

  /** The pointwise maximum of f and g. */
  max(g: Operand): PiecewiseLinear {
    const other = toFunction(g);
    const lines = maximum(this.lines, other.lines);
    return lines === this.lines ? this : lines === other.lines ? other : new PiecewiseLinear(lines);
  }

  /** The pointwise minimum of f and g. */
  min(g: Operand): PiecewiseLinear {
    return PiecewiseLinear.min(this, g);
  }

  /** -f(N). */
  negate(): PiecewiseLinear {
    return new PiecewiseLinear(negation(this.lines));
  }

  /** f(N) + c. */
  shift(c: Rational): PiecewiseLinear {
    return new PiecewiseLinear(plusLine(this.lines, 1, constantLine(c, "The shift")));
  }

  /** f(N) + g(N). */
  add(g: Operand): PiecewiseLinear {
    return new PiecewiseLinear(sumOfLines(this.lines, toFunction(g).lines));
  }

  /** f(N) - g(N). */
  sub(g: Operand): PiecewiseLinear {
    return this.add(toFunction(g).negate());
  }

  /** c · f(N). */
  scale(c: Rational): PiecewiseLinear {
    return new PiecewiseLinear(multiple(this.lines, constantLine(c, "The factor")));
  }

  /** |f(N)|. */
  abs(): PiecewiseLinear {
    return this.max(this.negate());
  }

  /** f(N - distance): the graph moved to the right. */
  translate(distance: Rational): PiecewiseLinear {
    const { b, d } = constantLine(distance, "The distance");
    return new PiecewiseLinear(substitution(this.lines, { a: d, b: -b, d }));
  }

  /** f(2 · axis - N): the graph mirrored in the vertical line N = axis. */
  reflect(axis: Rational = 0): PiecewiseLinear {
    const { b, d } = constantLine(axis, "The axis");
    return new PiecewiseLinear(substitution(this.lines, { a: -d, b: b + b, d }));
  }

  /**
   * f(g(N)). It may have as many pieces as f and g multiplied.
   * @throws `LIMIT_EXCEEDED` at once, if they would not fit in `maxMemory`.
   */
  compose(g: Operand, options?: Limits): PiecewiseLinear {
    const meter = new Meter(readOptions(options), () => "The composition");
    return new PiecewiseLinear(composition(this.lines, toFunction(g).lines, meter));
  }

  /** The value at N. */
  at(n: Rational): Fraction {
    return valueAt(this.lines, rational(n, "N"));
  }

  /** The graph at both ends of a range, and at each breakpoint between. Joining these points draws it exactly. */
  points(from: Rational, to: Rational): Point[] {
    return corners(this.lines, ...readFiniteRange(from, to));
  }

  /** The slopes just left and just right of N. */
  slopesAt(n: Rational): Slopes {
    const { left, right } = linesAt(this.lines, rational(n, "N"));
    return { left: lineOfIndex(this.lines, left).slope, right: lineOfIndex(this.lines, right).slope };
  }

  /** The greatest value for `from` ≤ N ≤ `to`, and where; `undefined` if unbounded. A `null` end is infinite. */
  maximum(from: Rational | null = null, to: Rational | null = null): Extremum | undefined {
    return extremum(this.lines, 1, readRange(from, to));
  }

  /** The least value for `from` ≤ N ≤ `to`, and where; `undefined` if unbounded. A `null` end is infinite. */
  minimum(from: Rational | null = null, to: Rational | null = null): Extremum | undefined {
    return extremum(this.lines, -1, readRange(from, to));
  }

  /** The integral between two finite ends. Swapping them changes its sign. */
  integral(from: Rational, to: Rational): Fraction {
    return signedArea(this.lines, rational(from, "The start"), rational(to, "The end"));
  }

  /** Each straight piece with its interval, left to right. */
  pieces(): Piece[] {
    return piecesOfLines(this.lines);
  }

  /** The set of N where `f(N) relation g(N)` holds, as maximal intervals from left to right. */
  where(relation: Relation, g: Operand): Interval[] {
    const signs = SIGNS[oneOf("The relation", relation, Object.keys(SIGNS) as Relation[])];
    return whereSign(this.sub(g).lines, signs);
  }

  /** The set of N where f(N) = 0: single points, and whole intervals where f lies on the axis. */
  zeros(): Interval[] {
    return this.where("=", ZERO);
  }

  /** Whether f(N) = g(N) for every real N. */
  equals(g: Operand): boolean {
    return sameLines(this.lines, toFunction(g).lines);
  }

  /** An N where f and g differ, or `undefined` if they are equal. It is the integer nearest 0, if one will do. */
  witness(g: Operand): Fraction | undefined {
    return simplestPoint(this.where("!=", g));
  }

  /** The formula of each piece, one to a row. */
  toString(): string {
    return formatPieces(this.pieces()).join("\n");
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link PiecewiseLinear.fromJSON} reads. */
  toJSON(): FunctionJSON {
    return graphToJSON(this);
  }

  /** @internal What Node's console shows. */
  [NODE_INSPECT](_depth: number, options: { maxArrayLength?: number | null }): string {
    const rows = formatPieces(this.pieces());
    if (rows.length === 1) return `PiecewiseLinear { ${rows[0]} }`;
    const hidden = rows.splice(options.maxArrayLength ?? rows.length).length;
    if (hidden > 0) rows.push(`... ${hidden} more pieces`);
    return `PiecewiseLinear {\n  ${rows.join("\n  ")}\n}`;
  }

  /** @internal */
  get [BRAND](): true {
    return true;
  }

  /** @internal Lets `instanceof` recognise functions of another copy of the library, such as the command line's. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/** The function that follows these lines in turn. */
export function fromPieces(pieces: readonly Line[]): PiecewiseLinear {
  return PiecewiseLinear.fromLines(linesAlong(pieces));
}

export function toFunction(g: Operand, name = "The operand"): PiecewiseLinear {
  if (g instanceof PiecewiseLinear) return g;
  if (SAWTOOTH in Object(g))
    throw invalidFunction(`${name} is a Sawtooth. Take a part of it, with between(from, to).`);
  if (Array.isArray(g)) throw invalidFunction(`${name} must be a function or a number, not ${show(g)}.`);
  return PiecewiseLinear.line(ZERO, rational(g, name));
}

function linesOfOperands(functions: readonly Operand[]): Lines[] {
  if (functions.length === 0) throw invalidFunction("A maximum or minimum needs at least one function.");
  return functions.map((f) => toFunction(f).lines);
}
