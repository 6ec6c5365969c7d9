import { show } from "../base/errors.js";
import type { Limits } from "../base/limits.js";
import { Meter } from "../base/meter.js";
import { oneOf, readOptions } from "../base/options.js";
import {
  contacts,
  type EnvelopeRange,
  type Extremum,
  extremum,
  type Slopes,
  signedArea,
  slopesAround,
} from "./analysis.js";
import { composition } from "./compose.js";
import { formatPieces } from "./format.js";
import { type Fraction, MINUS_ONE, ONE, sign, sortedSet, ZERO } from "./fraction.js";
import {
  affineImage,
  distanceGraph,
  type FunctionGraph,
  graphAt,
  graphOfPieces,
  invalidFunction,
  type Point,
  type PointInput,
  piecesOfGraph,
  piecesThrough,
  readPoints,
  type Tails,
} from "./graph.js";
import { type Interval, partition, readRange, simplestPoint } from "./interval.js";
import { type FunctionJSON, graphFromJSON, graphToJSON } from "./json.js";
import { mirrored, type Piece, root, sum, translated, upperEnvelope } from "./pieces.js";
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
const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

/**
 * An exact, continuous, piecewise-linear function of N, defined for all real N.
 *
 * It is deeply frozen and always canonical: every breakpoint is a real bend, so equal functions have
 * equal fields.
 */
export class PiecewiseLinear {
  /** The points where the slope changes, left to right. */
  readonly breakpoints: readonly Point[];
  /** The slopes, left to right: one more than the breakpoints. */
  readonly slopes: readonly Fraction[];
  /** The value at N = 0. */
  readonly atZero: Fraction;

  private constructor(graph: FunctionGraph) {
    this.breakpoints = Object.freeze(graph.breakpoints);
    this.slopes = Object.freeze(graph.slopes);
    this.atZero = graph.atZero;
    Object.freeze(this);
  }

  /** @internal Trusts that the graph is canonical and its values are frozen. */
  static fromGraph(graph: FunctionGraph): PiecewiseLinear {
    return new PiecewiseLinear(graph);
  }

  /** The function `slope * N + intercept`. */
  static line(slope: Rational, intercept: Rational): PiecewiseLinear {
    const slopes = [rational(slope, "The slope")];
    return new PiecewiseLinear({ breakpoints: [], slopes, atZero: rational(intercept, "The intercept") });
  }

  /** The function through points of ascending x. Its outer segments go on for ever, unless `tails` differ. */
  static fromPoints(points: readonly PointInput[], tails?: Tails): PiecewiseLinear {
    return fromPieces(piecesThrough(readPoints(points), tails ?? {}));
  }

  /** The distance from N to the nearest of one or more numbers, given in any order. */
  static distanceTo(numbers: Iterable<Rational>): PiecewiseLinear {
    return new PiecewiseLinear(distanceGraph(numbers));
  }

  /** Reads the parsed output of `JSON.stringify(f)`, checks it and makes it canonical. */
  static fromJSON(json: unknown): PiecewiseLinear {
    return new PiecewiseLinear(graphFromJSON(json));
  }

  /** The pointwise maximum of one or more functions. */
  static max(...functions: readonly Operand[]): PiecewiseLinear {
    return tournament(functions, (f, g) => f.max(g));
  }

  /** The pointwise minimum of one or more functions. */
  static min(...functions: readonly Operand[]): PiecewiseLinear {
    return tournament(functions, (f, g) => f.min(g));
  }

  /** Which of one or more functions are greatest where, from left to right. A tie at one N is a range too. */
  static envelope(functions: readonly Operand[]): EnvelopeRange[] {
    if (!Array.isArray(functions))
      throw invalidFunction(`An envelope needs an array, not ${show(functions)}.`);
    const all = Array.from(functions, (f, i) => toFunction(f, `The function at index ${i}`));
    return contacts(
      all,
      tournament(all, (f, g) => f.max(g)),
    );
  }

  /** The pointwise maximum of f and g. */
  max(g: Operand): PiecewiseLinear {
    return fromPieces(upperEnvelope(this.pieces(), toFunction(g).pieces()));
  }

  /** The pointwise minimum of f and g. */
  min(g: Operand): PiecewiseLinear {
    return this.negate().max(toFunction(g).negate()).negate();
  }

  /** -f(N). */
  negate(): PiecewiseLinear {
    return this.scale(MINUS_ONE);
  }

  /** f(N) + c. */
  shift(c: Rational): PiecewiseLinear {
    return new PiecewiseLinear(affineImage(this, ONE, rational(c, "The shift")));
  }

  /** f(N) + g(N). */
  add(g: Operand): PiecewiseLinear {
    return fromPieces(sum(this.pieces(), toFunction(g).pieces()));
  }

  /** f(N) - g(N). */
  sub(g: Operand): PiecewiseLinear {
    return this.add(toFunction(g).negate());
  }

  /** c · f(N). */
  scale(c: Rational): PiecewiseLinear {
    return new PiecewiseLinear(affineImage(this, rational(c, "The factor"), ZERO));
  }

  /** |f(N)|. */
  abs(): PiecewiseLinear {
    return this.max(this.negate());
  }

  /** f(N - distance): the graph moved to the right. */
  translate(distance: Rational): PiecewiseLinear {
    return fromPieces(translated(this.pieces(), rational(distance, "The distance")));
  }

  /** f(2 · axis - N): the graph mirrored in the vertical line N = axis. */
  reflect(axis: Rational = 0): PiecewiseLinear {
    return fromPieces(translated(mirrored(this.pieces()), rational(axis, "The axis").mul(2n)));
  }

  /**
   * f(g(N)). It may have as many pieces as f and g multiplied.
   * @throws `LIMIT_EXCEEDED` at once, if they would not fit in `maxMemory`.
   */
  compose(g: Operand, options?: Limits): PiecewiseLinear {
    const meter = new Meter(readOptions(options), () => "The composition");
    return fromPieces(composition(this, toFunction(g), meter));
  }

  /** The value at N. */
  at(n: Rational): Fraction {
    return graphAt(this, rational(n, "N"));
  }

  /** The slopes just left and just right of N. */
  slopesAt(n: Rational): Slopes {
    return slopesAround(this, rational(n, "N"));
  }

  /** The greatest value for `from` ≤ N ≤ `to`, and where; `undefined` if unbounded. A `null` end is infinite. */
  maximum(from: Rational | null = null, to: Rational | null = null): Extremum | undefined {
    return extremum(this, 1, readRange(from, to));
  }

  /** The least value for `from` ≤ N ≤ `to`, and where; `undefined` if unbounded. A `null` end is infinite. */
  minimum(from: Rational | null = null, to: Rational | null = null): Extremum | undefined {
    return extremum(this, -1, readRange(from, to));
  }

  /** The integral between two finite ends. Swapping them changes its sign. */
  integral(from: Rational, to: Rational): Fraction {
    return signedArea(this, rational(from, "The start"), rational(to, "The end"));
  }

  /** Each straight piece with its interval, left to right. */
  pieces(): Piece[] {
    return piecesOfGraph(this);
  }

  /** The set of N where `f(N) relation g(N)` holds, as maximal intervals from left to right. */
  where(relation: Relation, g: Operand): Interval[] {
    const signs = SIGNS[oneOf("The relation", relation, Object.keys(SIGNS) as Relation[])];
    const gap = this.sub(g);
    // The sign changes only at a root of some piece's line, or where a level piece ends.
    const cuts = sortedSet(gap.pieces().flatMap((piece) => [piece.to ?? [], root(piece) ?? []].flat()));
    const parts = partition(cuts, (n) => signs.includes(sign(graphAt(gap, n))), Object.is);
    return parts.filter(({ label }) => label).map(({ interval }) => interval);
  }

  /** The set of N where f(N) = 0: single points, and whole intervals where f lies on the axis. */
  zeros(): Interval[] {
    return this.where("=", ZERO);
  }

  /** Whether f(N) = g(N) for every real N. */
  equals(g: Operand): boolean {
    const { breakpoints, slopes, atZero } = toFunction(g);
    return (
      this.atZero.equals(atZero) &&
      this.slopes.length === slopes.length &&
      this.slopes.every((slope, i) => slope.equals(slopes[i])) &&
      this.breakpoints.every(({ x }, i) => x.equals(breakpoints[i].x))
    );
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
  [INSPECT](_depth: number, options: { maxArrayLength?: number | null }): string {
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

  /** @internal Lets `instanceof` recognise functions of the other build, ESM or CJS. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

export function fromPieces(pieces: readonly Piece[]): PiecewiseLinear {
  return PiecewiseLinear.fromGraph(graphOfPieces(pieces));
}

export function toFunction(g: Operand, name = "The operand"): PiecewiseLinear {
  if (g instanceof PiecewiseLinear) return g;
  if (SAWTOOTH in Object(g))
    throw invalidFunction(`${name} is a Sawtooth. Take a part of it, with between(from, to).`);
  if (Array.isArray(g)) throw invalidFunction(`${name} must be a function or a number, not ${show(g)}.`);
  return PiecewiseLinear.line(ZERO, rational(g, name));
}

/** Joins halves, so that each breakpoint takes part in only logarithmically many joins. */
export function tournament(
  functions: readonly Operand[],
  join: (f: PiecewiseLinear, g: PiecewiseLinear) => PiecewiseLinear,
): PiecewiseLinear {
  if (functions.length === 0) throw invalidFunction("A maximum or minimum needs at least one function.");
  if (functions.length === 1) return toFunction(functions[0]);
  const half = functions.length >>> 1;
  return join(tournament(functions.slice(0, half), join), tournament(functions.slice(half), join));
}
