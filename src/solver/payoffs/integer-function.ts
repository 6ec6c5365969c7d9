// A payoff function in machine integers. The recurrence only negates slopes and shifts intercepts, so a function
// is just its lines from left to right, and no breakpoint need be stored: it is where neighbours cross.
import { commonDenominator, Fraction, frozen, integer } from "../../piecewise/fraction.js";
import { graphOfPieces } from "../../piecewise/graph.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import type { Points } from "../rules.js";

/** While slope × intercept stays below this, the products in `max` are exact. */
const EXACT_PRODUCT: number = 2 ** 50;

/** Whole slopes, and intercepts in multiples of 1 / `unit`. An operation that would round gives undefined. */
export class IntegerFunction {
  private asFunction: PiecewiseLinear | undefined = undefined;

  private constructor(
    /** A slope and then an intercept for each piece. */
    readonly cells: readonly number[],
    readonly unit: number,
    /** Upper bounds on the size of any slope and any intercept. */
    private readonly steepest: number,
    private readonly highest: number,
  ) {}

  private static exact(
    cells: readonly number[],
    unit: number,
    steepest: number,
    highest: number,
  ): IntegerFunction | undefined {
    const fits = unit < EXACT_PRODUCT && Math.max(1, steepest) * Math.max(1, highest) < EXACT_PRODUCT;
    return fits ? new IntegerFunction(cells, unit, steepest, highest) : undefined;
  }

  static of(f: PiecewiseLinear): IntegerFunction | undefined {
    const pieces = f.pieces();
    if (pieces.some(({ slope }) => slope.d !== 1n)) return undefined;
    const unit = commonDenominator(pieces.map(({ intercept }) => intercept));
    const cells = pieces.flatMap(({ slope, intercept }) => [Number(slope), Number(intercept.mul(unit))]);
    const largest = (parity: number): number =>
      cells.reduce((most, cell, i) => (i % 2 === parity ? Math.max(most, Math.abs(cell)) : most), 0);
    return IntegerFunction.exact(cells, Number(unit), largest(0), largest(1));
  }

  get pieceCount(): number {
    return this.cells.length / 2;
  }

  toFunction(): PiecewiseLinear {
    if (this.asFunction) return this.asFunction;
    const { cells, unit } = this;
    const ratio = (top: number, bottom: number): Fraction =>
      frozen(new Fraction(BigInt(top), BigInt(bottom) * BigInt(unit)));
    const crossing = (i: number): Fraction | null =>
      i > 0 && i < cells.length ? ratio(cells[i + 1] - cells[i - 1], cells[i - 2] - cells[i]) : null;
    const cuts = Array.from({ length: this.pieceCount + 1 }, (_, i) => crossing(2 * i));
    const pieces = cuts.slice(1).map((to, i) => ({
      from: cuts[i],
      to,
      slope: integer(cells[2 * i]),
      intercept: ratio(cells[2 * i + 1], 1),
    }));
    this.asFunction = PiecewiseLinear.fromGraph(graphOfPieces(pieces));
    return this.asFunction;
  }

  /** `points + sign * f`. */
  affine(sign: 1 | -1, points: Points): IntegerFunction | undefined {
    if (typeof points === "number") return this.image(sign, points * this.unit, this.unit);
    const [top, bottom] = points.split("/").map(Number);
    const unit = lcm(this.unit, bottom);
    return this.image(sign, top * (unit / bottom), unit);
  }

  max(other: IntegerFunction): IntegerFunction | undefined {
    const unit = lcm(this.unit, other.unit);
    const f = this.unit === unit ? this : this.image(1, 0, unit);
    const g = other.unit === unit ? other : other.image(1, 0, unit);
    if (!f || !g) return undefined;
    const [steepest, highest] = [Math.max(f.steepest, g.steepest), Math.max(f.highest, g.highest)];
    return IntegerFunction.exact(upperEnvelope(f.cells, g.cells), unit, steepest, highest);
  }

  /** `offset / unit + sign * f`, for a multiple of this unit. */
  private image(sign: number, offset: number, unit: number): IntegerFunction | undefined {
    const factor = unit / this.unit;
    const cells = this.cells.slice();
    for (let i = 0; i < cells.length; i += 2) {
      // Subtracting spares the -0 of a product, which would turn the array into floats.
      cells[i] = sign > 0 ? cells[i] : 0 - cells[i];
      cells[i + 1] = sign > 0 ? offset + factor * cells[i + 1] : offset - factor * cells[i + 1];
    }
    return IntegerFunction.exact(cells, unit, this.steepest, factor * this.highest + Math.abs(offset));
  }
}

/** Infinity, once the answer could be rounded. */
function lcm(a: number, b: number): number {
  if (a === b) return a;
  if (!Number.isSafeInteger(b)) return Infinity;
  let [x, y] = [a, b];
  while (y > 0) [x, y] = [y, x % y];
  return (a / x) * b;
}

/** Scratch space, so that each result can be copied out at its exact length. */
const envelope: number[] = [];

/**
 * Goes from left to right through the intervals on which both functions are straight. A point is a ratio
 * top / bottom with bottom ≥ 0, so that ±1 / 0 are the two infinities and points compare by cross products.
 */
function upperEnvelope(f: readonly number[], g: readonly number[]): number[] {
  let length = 0;
  let fromTop = -1;
  let fromBottom = 0;
  for (let i = 0, j = 0; i < f.length; ) {
    const fTop = endTop(f, i);
    const fBottom = endBottom(f, i);
    const gTop = endTop(g, j);
    const gBottom = endBottom(g, j);
    const order = fTop * gBottom - gTop * fBottom;
    const toTop = order <= 0 ? fTop : gTop;
    const toBottom = order <= 0 ? fBottom : gBottom;

    // Left of where two lines cross the less steep is higher, and right of it the steeper.
    const isFSteeper = f[i] > g[j];
    const gentleSlope = isFSteeper ? g[j] : f[i];
    const gentleIntercept = isFSteeper ? g[j + 1] : f[i + 1];
    const steepSlope = isFSteeper ? f[i] : g[j];
    const steepIntercept = isFSteeper ? f[i + 1] : g[j + 1];
    const top = gentleIntercept - steepIntercept;
    const bottom = steepSlope - gentleSlope;
    if (bottom === 0) length = append(length, steepSlope, Math.max(gentleIntercept, steepIntercept));
    else {
      if (top * fromBottom > fromTop * bottom) length = append(length, gentleSlope, gentleIntercept);
      if (top * toBottom < toTop * bottom) length = append(length, steepSlope, steepIntercept);
    }

    if (order <= 0) i += 2;
    if (order >= 0) j += 2;
    fromTop = toTop;
    fromBottom = toBottom;
  }
  return envelope.slice(0, length);
}

/** Where the piece at index i ends. */
function endTop(f: readonly number[], i: number): number {
  if (i + 2 === f.length) return 1;
  return f[i] > f[i + 2] ? f[i + 3] - f[i + 1] : f[i + 1] - f[i + 3];
}

function endBottom(f: readonly number[], i: number): number {
  return i + 2 === f.length ? 0 : Math.abs(f[i] - f[i + 2]);
}

/** The envelope is continuous, so a line with the slope of the last one is the last one. */
function append(length: number, slope: number, intercept: number): number {
  if (length > 0 && envelope[length - 2] === slope) return length;
  envelope[length] = slope;
  envelope[length + 1] = intercept;
  return length + 2;
}
