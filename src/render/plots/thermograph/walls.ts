import { show } from "../../../base/errors.js";
import { isIterable } from "../../../base/options.js";
import { type Fraction, MINUS_ONE } from "../../../piecewise/fraction.js";
import { invalidFunction, type Point } from "../../../piecewise/graph.js";
import { PiecewiseLinear } from "../../../piecewise/piecewise-linear.js";
import { optionalText } from "../../series.js";

/** The walls of a thermograph, as functions of the tax t ≥ -1. From some t on they are one line, the mast. */
export interface Walls {
  /** Left's wall. */
  readonly left: PiecewiseLinear;
  /** Right's wall, which is nowhere greater. */
  readonly right: PiecewiseLinear;
  /** A name, for the legend. */
  readonly label?: string;
}

export interface CheckedWalls extends Walls {
  /** The tax at the foot of the mast. */
  readonly temperature: Fraction;
}

export function readWalls(input: Walls | Iterable<Walls>): CheckedWalls[] {
  const list = isIterable<Walls>(input) ? [...input] : [input];
  if (list.length === 0) throw invalidFunction("There is no thermograph to render.");
  return list.map((walls, i) => {
    const { left, right, label } = walls ?? {};
    if (!(left instanceof PiecewiseLinear && right instanceof PiecewiseLinear)) {
      throw invalidFunction(`Expected a thermograph { left, right } of two functions, not ${show(walls)}.`);
    }
    if (left.where("<", right).some(({ to }) => to?.gt(MINUS_ONE) ?? true)) {
      throw invalidFunction("In a thermograph, left must be at least right for every tax from -1 on.");
    }
    const parting = left.where(">", right).at(-1)?.to;
    if (parting === null) throw invalidFunction("The walls of a thermograph must meet in a mast.");
    const name = optionalText("A label", label) ?? (list.length > 1 ? `G${i + 1}` : undefined);
    return { left, right, label: name, temperature: parting?.gt(MINUS_ONE) ? parting : MINUS_ONE };
  });
}

/** The corners of a wall between two taxes. A point's x is the tax. */
function corners(wall: PiecewiseLinear, from: Fraction, to: Fraction): Point[] {
  return from.gt(to) ? [] : wall.points(from, to);
}

/** What is drawn of a thermograph. A line outside the range of taxes is empty. */
export interface VisibleWalls {
  readonly walls: readonly (readonly Point[])[];
  readonly mast: readonly Point[];
}

export function traceWalls(
  { left, right, temperature }: CheckedWalls,
  from: Fraction,
  to: Fraction,
): VisibleWalls {
  const top = temperature.lt(to) ? temperature : to;
  return {
    walls: [left, right].map((wall) => corners(wall, from, top)),
    mast: corners(left, temperature.gt(from) ? temperature : from, to),
  };
}
