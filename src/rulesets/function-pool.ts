import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Recurrence } from "./search.js";

/** An interned function, with the results of the operations that it has taken part in. */
export interface Pooled {
  readonly payoff: PiecewiseLinear;
  readonly gains: Map<number | string, Pooled>;
  readonly maxima: Map<Pooled, Pooled>;
}

/** How many pieces the remembered results may hold before they are dropped. */
const CAPACITY = 1_000_000;

/**
 * The recurrence f = max(points - f(next)) on interned functions. A game has many moves but few distinct
 * functions, so nearly every operation has been done before and costs one look-up.
 */
export class FunctionPool implements Recurrence<Pooled> {
  private readonly byText = new Map<string, Pooled>();
  private readonly remembering = new Set<Pooled>();
  private load = 0;
  readonly terminal: Pooled = this.intern(PiecewiseLinear.line(-1, 0));

  gain(next: Pooled, points: number | string): Pooled {
    return (
      next.gains.get(points) ?? this.remember(next, next.gains, points, next.payoff.negate().shift(points))
    );
  }

  best(a: Pooled, b: Pooled): Pooled {
    if (a === b) return a;
    return a.maxima.get(b) ?? b.maxima.get(a) ?? this.remember(a, a.maxima, b, a.payoff.max(b.payoff));
  }

  /** Functions that are held elsewhere stay right. They are only shared less. */
  clear(): void {
    for (const { gains, maxima } of this.remembering) {
      gains.clear();
      maxima.clear();
    }
    this.remembering.clear();
    this.byText.clear();
    this.load = 0;
  }

  private remember<K>(owner: Pooled, results: Map<K, Pooled>, key: K, payoff: PiecewiseLinear): Pooled {
    if (++this.load > CAPACITY) this.clear();
    const result = this.intern(payoff);
    results.set(key, result);
    this.remembering.add(owner);
    return result;
  }

  private intern(payoff: PiecewiseLinear): Pooled {
    const { atZero, slopes, breakpoints } = payoff;
    const text = [atZero, ...slopes, ...breakpoints.map(({ x }) => x)]
      .map((value) => value.toFraction())
      .join();
    let pooled = this.byText.get(text);
    if (!pooled) {
      pooled = { payoff, gains: new Map(), maxima: new Map() };
      this.byText.set(text, pooled);
      // The pooled function's own objects and Maps weigh about as much as eight pieces.
      this.load += slopes.length + 8;
    }
    return pooled;
  }
}
