// A payoff function in machine integers. The recurrence only negates functions and adds lines, so a function
// is just its lines from left to right, and no breakpoint need be stored: it is where neighbours cross.
import { commonDenominator, Fraction, frozen, integer } from "../../piecewise/fraction.js";
import { graphOfPieces } from "../../piecewise/graph.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import type { Points } from "../rules.js";
import { upperEnvelope } from "./upper-envelope.js";

/** While slope × intercept stays below this, the products in `max` are exact. */
const EXACT_PRODUCT: number = 2 ** 50;

/** Slopes in multiples of 1 / `slopeUnit`, and intercepts of 1 / `unit`. An operation that would round gives undefined. */
export class IntegerFunction {
  private asFunction: PiecewiseLinear | undefined = undefined;

  private constructor(
    /** A slope and then an intercept for each piece. */
    readonly cells: readonly number[],
    readonly slopeUnit: number,
    readonly unit: number,
    /** Upper bounds on the size of any slope and any intercept. */
    private readonly steepest: number,
    private readonly highest: number,
  ) {}

  private ifExact(): IntegerFunction | undefined {
    const product = Math.max(1, this.steepest) * Math.max(1, this.highest);
    return Math.max(this.slopeUnit, this.unit, product) < EXACT_PRODUCT ? this : undefined;
  }

  static of(f: PiecewiseLinear): IntegerFunction | undefined {
    const pieces = f.pieces();
    const slopeUnit = commonDenominator(f.slopes);
    if (slopeUnit >= EXACT_PRODUCT) return undefined;
    const unit = commonDenominator(pieces.map(({ intercept }) => intercept));
    const cells = pieces.flatMap(({ slope, intercept }) => [
      Number(slope.mul(slopeUnit)),
      Number(intercept.mul(unit)),
    ]);
    const largest = (parity: number): number =>
      cells.reduce((most, cell, i) => (i % 2 === parity ? Math.max(most, Math.abs(cell)) : most), 0);
    return new IntegerFunction(cells, Number(slopeUnit), Number(unit), largest(0), largest(1)).ifExact();
  }

  get pieceCount(): number {
    return this.cells.length / 2;
  }

  toFunction(): PiecewiseLinear {
    if (this.asFunction) return this.asFunction;
    const { cells } = this;
    const [slopeUnit, unit] = [BigInt(this.slopeUnit), BigInt(this.unit)];
    const ratio = (top: bigint, bottom: bigint): Fraction => frozen(new Fraction(top, bottom));
    const crossing = (i: number): Fraction | null =>
      i > 0 && i < cells.length
        ? ratio(BigInt(cells[i + 1] - cells[i - 1]) * slopeUnit, BigInt(cells[i - 2] - cells[i]) * unit)
        : null;
    const cuts = Array.from({ length: this.pieceCount + 1 }, (_, i) => crossing(2 * i));
    const pieces = cuts.slice(1).map((to, i) => ({
      from: cuts[i],
      to,
      slope: slopeUnit === 1n ? integer(cells[2 * i]) : ratio(BigInt(cells[2 * i]), slopeUnit),
      intercept: ratio(BigInt(cells[2 * i + 1]), unit),
    }));
    this.asFunction = PiecewiseLinear.fromGraph(graphOfPieces(pieces));
    return this.asFunction;
  }

  /** `points + bonuses * N + sign * f`. */
  affine(sign: 1 | -1, points: Points, bonuses: Points = 0): IntegerFunction | undefined {
    const slopeUnit = lcm(this.slopeUnit, denominator(bonuses));
    const unit = lcm(this.unit, denominator(points));
    return this.image(sign, slopeUnit, unit, inUnit(bonuses, slopeUnit), inUnit(points, unit));
  }

  max(other: IntegerFunction): IntegerFunction | undefined {
    const slopeUnit = lcm(this.slopeUnit, other.slopeUnit);
    const unit = lcm(this.unit, other.unit);
    const f = this.inUnits(slopeUnit, unit);
    const g = other.inUnits(slopeUnit, unit);
    if (!f || !g) return undefined;
    const steepest = Math.max(f.steepest, g.steepest);
    const highest = Math.max(f.highest, g.highest);
    if (steepest * highest >= EXACT_PRODUCT) return undefined;
    // Common units only stretch the two axes, which does not change which line is on top.
    const cells = upperEnvelope(f.cells, g.cells);
    if (cells === f.cells) return f;
    if (cells === g.cells) return g;
    return new IntegerFunction(cells, slopeUnit, unit, steepest, highest);
  }

  private inUnits(slopeUnit: number, unit: number): IntegerFunction | undefined {
    return slopeUnit === this.slopeUnit && unit === this.unit ? this : this.image(1, slopeUnit, unit, 0, 0);
  }

  /** `sign * f` plus a line, in multiples of this function's units. */
  private image(
    sign: number,
    slopeUnit: number,
    unit: number,
    slope: number,
    offset: number,
  ): IntegerFunction | undefined {
    const slopeFactor = slopeUnit / this.slopeUnit;
    const factor = unit / this.unit;
    const cells = this.cells.slice();
    for (let i = 0; i < cells.length; i += 2) {
      // Subtracting spares the -0 of a product, which would turn the array into floats.
      cells[i] = sign > 0 ? slope + slopeFactor * cells[i] : slope - slopeFactor * cells[i];
      cells[i + 1] = sign > 0 ? offset + factor * cells[i + 1] : offset - factor * cells[i + 1];
    }
    const steepest = slopeFactor * this.steepest + Math.abs(slope);
    return new IntegerFunction(
      cells,
      slopeUnit,
      unit,
      steepest,
      factor * this.highest + Math.abs(offset),
    ).ifExact();
  }
}

function denominator(points: Points): number {
  return typeof points === "number" ? 1 : Number(points.slice(points.indexOf("/") + 1));
}

/** `points * unit`, for a multiple of their denominator. */
function inUnit(points: Points, unit: number): number {
  return typeof points === "number"
    ? points * unit
    : Number.parseInt(points, 10) * (unit / denominator(points));
}

/** Infinity, once the answer could be rounded. */
function lcm(a: number, b: number): number {
  if (a === b) return a;
  if (!Number.isSafeInteger(b)) return Infinity;
  let [x, y] = [a, b];
  while (y > 0) [x, y] = [y, x % y];
  return (a / x) * b;
}
