import type { Meter } from "../../base/meter.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import type { Algebra } from "../algebra.js";
import type { Points } from "../rules.js";
import { IntegerFunction } from "./integer-function.js";

/** A function, with the results of the operations that it has taken part in. */
export class Payoff {
  gains: Map<Points, Payoff> | undefined = undefined;
  maxima: Map<Payoff, Payoff> | undefined = undefined;
  readonly pieceCount: number;

  /** @param form Machine integers for as long as they are exact, and after that Fractions. */
  constructor(readonly form: IntegerFunction | PiecewiseLinear) {
    this.pieceCount = form instanceof IntegerFunction ? form.pieceCount : form.slopes.length;
  }

  toFunction(): PiecewiseLinear {
    return this.form instanceof IntegerFunction ? this.form.toFunction() : this.form;
  }
}

/** What a piece costs, in the meter's steps: in a gain, in a maximum, in memory, and in Fractions. */
const STEPS = { gain: 1, best: 4, keep: 128, fractions: 256 } as const;

/** Functions of so few pieces recur, and are paid for by their move. Longer ones seldom recur. */
const SHORT = 16;

/** How many pieces the remembered results may hold before they are dropped. */
const CAPACITY = 500_000;

function plusLine(f: PiecewiseLinear, points: Points, bonuses: Points): PiecewiseLinear {
  return bonuses === 0 ? f.shift(points) : f.add(PiecewiseLinear.line(bonuses, points));
}

/**
 * The recurrence on whole functions. Many games have millions of moves but few distinct functions, so
 * short ones are interned, and an operation that has been done before costs one look-up.
 */
export class FunctionAlgebra implements Algebra<Payoff> {
  private readonly interned = new Map<string, Payoff>();
  private readonly remembering = new Set<Payoff>();
  private load = 0;
  /** Most games end in one and the same function. */
  private latest: { payoff: PiecewiseLinear; value: Payoff } | undefined;

  /** The most pieces of a function that is interned. */
  private readonly short: number;

  /** @param interns False where an operation is seldom done twice, as in a sweep. */
  constructor(
    private readonly meter: Meter,
    interns = true,
  ) {
    this.short = interns ? SHORT : 0;
  }

  of(payoff: PiecewiseLinear): Payoff {
    if (this.latest?.payoff !== payoff)
      this.latest = { payoff, value: this.admit(IntegerFunction.of(payoff) ?? payoff, STEPS.gain) };
    return this.latest.value;
  }

  gain(next: Payoff, points: Points, again: boolean, bonuses: Points = 0): Payoff {
    const name = again || bonuses !== 0 ? `${points} ${again} ${bonuses}` : points;
    const known = next.gains?.get(name);
    if (known) return known;

    const sign = again ? 1 : -1;
    const lines = next.form instanceof IntegerFunction ? next.form.affine(sign, points, bonuses) : undefined;
    const gain = this.admit(lines ?? plusLine(next.toFunction().scale(sign), points, bonuses), STEPS.gain);
    if (next.pieceCount <= this.short) next.gains = this.remember(next, next.gains, name, gain);
    return gain;
  }

  best(a: Payoff, b: Payoff): Payoff {
    const known = a === b ? a : a.maxima?.get(b);
    if (known) return known;

    const lines =
      a.form instanceof IntegerFunction && b.form instanceof IntegerFunction ? a.form.max(b.form) : undefined;
    const operand = lines === a.form ? a : lines === b.form ? b : undefined;
    const best = operand
      ? this.charge(operand, STEPS.best)
      : this.admit(lines ?? a.toFunction().max(b.toFunction()), STEPS.best);
    if (a.pieceCount <= this.short && b.pieceCount <= this.short)
      a.maxima = this.remember(a, a.maxima, b, best);
    return best;
  }

  keep(payoff: Payoff): void {
    this.charge(payoff, STEPS.keep);
  }

  /** Functions that are held elsewhere stay right. They are only shared less. */
  clear(): void {
    for (const payoff of this.remembering) payoff.gains = payoff.maxima = undefined;
    this.remembering.clear();
    this.interned.clear();
    this.load = 0;
  }

  private remember<K>(
    owner: Payoff,
    results: Map<K, Payoff> | undefined,
    key: K,
    result: Payoff,
  ): Map<K, Payoff> | undefined {
    if (++this.load > CAPACITY) {
      this.clear();
      return undefined;
    }
    this.remembering.add(owner);
    return (results ?? new Map()).set(key, result);
  }

  private charge(payoff: Payoff, stepsAPiece: number): Payoff {
    if (payoff.pieceCount > this.short) this.meter.countSteps((payoff.pieceCount - this.short) * stepsAPiece);
    return payoff;
  }

  /** Takes in a new function, and pays for the work that made it. */
  private admit(form: IntegerFunction | PiecewiseLinear, stepsAPiece: number): Payoff {
    const payoff = new Payoff(form);
    if (payoff.pieceCount > this.short)
      return this.charge(payoff, form instanceof IntegerFunction ? stepsAPiece : STEPS.fractions);
    const text =
      form instanceof IntegerFunction ? `${form.slopeUnit}:${form.unit}:${form.cells}` : JSON.stringify(form);
    const twin = this.interned.get(text);
    if (twin) return twin;
    // A function's own objects and Maps weigh about as much as sixteen pieces.
    this.load += payoff.pieceCount + 16;
    if (this.load > CAPACITY) this.clear();
    this.interned.set(text, payoff);
    return payoff;
  }
}
