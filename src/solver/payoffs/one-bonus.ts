// The recurrence at one bonus, where a payoff is a number and no function is built.
import { Fraction, ZERO } from "../../piecewise/fraction.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { rational } from "../../piecewise/rational.js";
import { type Convention, tailOf } from "../../play/bonus.js";
import type { Algebra } from "../negamax.js";
import type { Points } from "../rules.js";

/** An algebra whose values are totally ordered, so that best moves can be picked out. */
export interface OrderedAlgebra<Value> extends Algebra<Value> {
  compare(a: Value, b: Value): number;
}

/** A safe integer that counts in the unit 1 / d, for the bonus's denominator d; or else the number itself. */
export type Score = number | Fraction;

export class AtBonus implements OrderedAlgebra<Score> {
  private readonly denominator: number;

  constructor(private readonly bonus: Fraction) {
    this.denominator = Number(bonus.d);
  }

  of(payoff: PiecewiseLinear): Score {
    return this.score(payoff.at(this.bonus));
  }

  gain(next: Score, points: Points, again: boolean): Score {
    if (typeof next === "number" && typeof points === "number") {
      const scaled = points * this.denominator;
      const gain = again ? scaled + next : scaled - next;
      if (Number.isSafeInteger(scaled) && Number.isSafeInteger(gain)) return gain;
    }
    const [scored, rest] = [rational(points), this.fraction(next)];
    return this.score(again ? scored.add(rest) : scored.sub(rest));
  }

  compare(a: Score, b: Score): number {
    return typeof a === "number" && typeof b === "number"
      ? a - b
      : this.fraction(a).compare(this.fraction(b));
  }

  best(a: Score, b: Score): Score {
    return this.compare(a, b) >= 0 ? a : b;
  }

  fraction(score: Score): Fraction {
    return typeof score === "number" ? new Fraction(BigInt(score), this.bonus.d) : score;
  }

  score(value: Fraction): Score {
    const { s, n, d } = value.mul(this.bonus.d);
    return d === 1n && n <= Number.MAX_SAFE_INTEGER ? Number(s * n) : value;
  }
}

/** A payoff for all large |N| of one sign: how fast it grows with |N|, and the constant beside that. */
interface Tail {
  readonly growth: Score;
  readonly constant: Score;
}

export class AtInfinity implements OrderedAlgebra<Tail> {
  private readonly numbers = new AtBonus(ZERO);

  constructor(private readonly convention: Convention) {}

  of(payoff: PiecewiseLinear): Tail {
    const { slope, intercept } = tailOf(payoff, this.convention);
    const growth = this.convention === "normal" ? slope : slope.neg();
    return { growth: this.numbers.score(growth), constant: this.numbers.score(intercept) };
  }

  gain({ growth, constant }: Tail, points: Points, again: boolean): Tail {
    return {
      growth: this.numbers.gain(growth, 0, again),
      constant: this.numbers.gain(constant, points, again),
    };
  }

  compare(a: Tail, b: Tail): number {
    return this.numbers.compare(a.growth, b.growth) || this.numbers.compare(a.constant, b.constant);
  }

  best(a: Tail, b: Tail): Tail {
    return this.compare(a, b) >= 0 ? a : b;
  }
}
