import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import type { Meter } from "../meter.js";
import type { Algebra } from "../negamax.js";
import type { Points } from "../rules.js";
import { Lines } from "./lines.js";

/** A function in machine integers for as long as they are exact, and after that in Fractions. */
export type Payoff = Lines | PiecewiseLinear;

export function functionOf(payoff: Payoff): PiecewiseLinear {
  return payoff instanceof Lines ? payoff.toFunction() : payoff;
}

/** What a piece costs, in the meter's steps: to pass over, to keep in memory, and to do either in Fractions. */
const STEPS = { pass: 1, keep: 128, fractions: 256 } as const;

/** So few pieces are paid for by their move. */
const FREE_PIECES = 16;

/** How many pieces the shared functions may hold before they are let go. */
const CAPACITY = 1_000_000;

/** The recurrence on whole functions. */
export class FunctionAlgebra implements Algebra<Payoff> {
  /** A game has many positions but often few functions, so equal ones are shared. They are found by a hash. */
  private readonly shared = new Map<number, Lines>();
  private load = 0;
  private lastEnd: { payoff: PiecewiseLinear; value: Payoff } | undefined;

  constructor(private readonly meter: Meter) {}

  of(payoff: PiecewiseLinear): Payoff {
    if (this.lastEnd?.payoff !== payoff) this.lastEnd = { payoff, value: Lines.of(payoff) ?? payoff };
    return this.lastEnd.value;
  }

  gain(next: Payoff, points: Points, again: boolean): Payoff {
    const gain = next instanceof Lines ? next.affine(again ? 1 : -1, points) : undefined;
    return this.counted(
      gain ??
        functionOf(next)
          .scale(again ? 1 : -1)
          .shift(points),
      STEPS.pass,
    );
  }

  best(a: Payoff, b: Payoff): Payoff {
    const best = a instanceof Lines && b instanceof Lines ? a.max(b) : undefined;
    return this.counted(best ?? functionOf(a).max(functionOf(b)), 2 * STEPS.pass);
  }

  keep(value: Payoff): Payoff {
    if (!(value instanceof Lines)) return value;
    const { cells, unit } = value;
    const hash = cells.reduce((mix, cell) => (Math.imul(mix, 0x01000193) ^ cell) & 0x3fffffff, unit);
    const twin = this.shared.get(hash);
    const isTwin =
      twin?.unit === unit &&
      twin.cells.length === cells.length &&
      twin.cells.every((cell, i) => cell === cells[i]);
    if (isTwin) return twin;
    // A function's own objects weigh about as much as eight pieces.
    this.load += value.pieceCount + 8;
    if (this.load > CAPACITY) this.clear();
    this.shared.set(hash, value);
    return this.counted(value, STEPS.keep);
  }

  /** Functions that are held elsewhere stay right. They are only shared less. */
  clear(): void {
    this.shared.clear();
    this.load = 0;
  }

  private counted(value: Payoff, stepsAPiece: number): Payoff {
    const isLines = value instanceof Lines;
    const pieces = (isLines ? value.pieceCount : value.slopes.length) - FREE_PIECES;
    if (pieces > 0) this.meter.countSteps(pieces * (isLines ? stepsAPiece : STEPS.fractions));
    return value;
  }
}
