import type { Meter } from "../../base/meter.js";
import { plusLine } from "../../piecewise/arithmetic.js";
import { constantLine } from "../../piecewise/graph.js";
import {
  BIG,
  copyOfLines,
  denominator,
  type IntegerLine,
  kindOf,
  type Lines,
} from "../../piecewise/lines.js";
import { maximum } from "../../piecewise/maximum.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import type { Algebra, Points } from "../algebra.js";

/** A function, with the results of the operations that it has taken part in. */
export class Payoff {
  gains: Map<Points, Payoff> | undefined = undefined;
  maxima: Map<Payoff, Payoff> | undefined = undefined;

  constructor(readonly lines: Lines) {}

  get pieceCount(): number {
    return this.lines.a.length;
  }

  toFunction(): PiecewiseLinear {
    return PiecewiseLinear.fromLines(copyOfLines(this.lines));
  }
}

/** What a piece costs, in the meter's steps: in a gain, in a maximum, in memory, and on bigints. */
const STEPS = { gain: 1, best: 4, keep: 128, bigints: 64 } as const;

/** Functions of so few pieces recur, and are paid for by their move. Longer ones seldom recur. */
const SHORT = 16;

/** How many pieces the remembered results may hold before they are dropped. */
const CAPACITY = 500_000;

/** `points + bonuses * N`. */
function scoreLine(points: Points, bonuses: Points): IntegerLine {
  if (bonuses === 0) return constantLine(points, "The points");
  if (typeof points === "number" && typeof bonuses === "number") return { a: bonuses, b: points + 0, d: 1 };
  const { lines } = PiecewiseLinear.line(bonuses, points);
  return { a: lines.a[0], b: lines.b[0], d: denominator(lines, 0) };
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
    if (this.latest?.payoff !== payoff) this.latest = { payoff, value: this.admit(payoff.lines, STEPS.gain) };
    return this.latest.value;
  }

  gain(next: Payoff, points: Points, again: boolean, bonuses: Points = 0): Payoff {
    const name = again || bonuses !== 0 ? `${points} ${again} ${bonuses}` : points;
    const known = next.gains?.get(name);
    if (known) return known;

    const gain = this.admit(plusLine(next.lines, again ? 1 : -1, scoreLine(points, bonuses)), STEPS.gain);
    if (next.pieceCount <= this.short) next.gains = this.remember(next, next.gains, name, gain);
    return gain;
  }

  best(a: Payoff, b: Payoff): Payoff {
    const known = a === b ? a : a.maxima?.get(b);
    if (known) return known;

    const lines = maximum(a.lines, b.lines);
    const operand = lines === a.lines ? a : lines === b.lines ? b : undefined;
    const best = operand ? this.charge(operand, STEPS.best) : this.admit(lines, STEPS.best);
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
    const steps = kindOf(payoff.lines) === BIG ? stepsAPiece + STEPS.bigints : stepsAPiece;
    if (payoff.pieceCount > this.short) this.meter.countSteps((payoff.pieceCount - this.short) * steps);
    return payoff;
  }

  /** Takes in a new function, and pays for the work that made it. */
  private admit(lines: Lines, stepsAPiece: number): Payoff {
    const payoff = new Payoff(lines);
    if (payoff.pieceCount > this.short) return this.charge(payoff, stepsAPiece);
    const text = `${lines.a}:${lines.b}:${lines.d}`;
    const twin = this.interned.get(text);
    if (twin) return twin;
    // A function's own objects and Maps weigh about as much as sixteen pieces.
    this.load += payoff.pieceCount + 16;
    if (this.load > CAPACITY) this.clear();
    this.interned.set(text, payoff);
    return payoff;
  }
}
