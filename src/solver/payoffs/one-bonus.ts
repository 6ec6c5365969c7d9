// The recurrence at one bonus, where a payoff is a number and no function is built.
import { Fraction, MINUS_ONE, ONE, sign } from "../../piecewise/fraction.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { rational } from "../../piecewise/rational.js";
import { type Convention, tailOf } from "../../play/bonus.js";
import type { Algebra, Points } from "../algebra.js";

/** An algebra whose values are totally ordered, so that best moves can be picked out. */
export interface OrderedAlgebra<Value> extends Algebra<Value> {
  compare(a: Value, b: Value): number;
}

/** A safe integer that counts in the unit 1 / d, for the bonus's denominator d; or else the number itself. */
export type Score = number | Fraction;

export class AtBonus implements OrderedAlgebra<Score> {
  private readonly numerator: number;
  private readonly denominator: number;

  constructor(private readonly bonus: Fraction) {
    this.numerator = Number(bonus.s * bonus.n);
    this.denominator = Number(bonus.d);
  }

  of(payoff: PiecewiseLinear): Score {
    return this.score(payoff.at(this.bonus));
  }

  gain(next: Score, points: Points, again: boolean, bonuses: Points = 0): Score {
    if (typeof next === "number" && typeof points === "number" && typeof bonuses === "number") {
      const scaled = points * this.denominator;
      const extra = bonuses === 0 ? 0 : bonuses * this.numerator;
      // No sum of these three can round if the sum of their sizes does not.
      const isExact = Math.abs(scaled) + Math.abs(extra) + Math.abs(next) <= Number.MAX_SAFE_INTEGER;
      if (isExact) return again ? scaled + extra + next : scaled + extra - next;
    }
    const scored = bonuses === 0 ? rational(points) : this.bonus.mul(rational(bonuses)).add(rational(points));
    return this.score(again ? scored.add(this.fraction(next)) : scored.sub(this.fraction(next)));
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
export interface Tail {
  readonly growth: Score;
  readonly constant: Score;
}

export class AtInfinity implements OrderedAlgebra<Tail> {
  /** A growth is what a payoff's multiple of N comes to at N = 1, or in misère play at N = -1. */
  private readonly numbers: AtBonus;

  constructor(private readonly convention: Convention) {
    this.numbers = new AtBonus(convention === "normal" ? ONE : MINUS_ONE);
  }

  of(payoff: PiecewiseLinear): Tail {
    const { slope, intercept } = tailOf(payoff, this.convention);
    const growth = this.convention === "normal" ? slope : slope.neg();
    return { growth: this.numbers.score(growth), constant: this.numbers.score(intercept) };
  }

  gain({ growth, constant }: Tail, points: Points, again: boolean, bonuses: Points = 0): Tail {
    return {
      growth: this.numbers.gain(growth, 0, again, bonuses),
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

/** The same with points left out, so that the multiples of N decide, and after them the end. */
export class WithoutPoints extends AtInfinity {
  override gain(next: Tail, _: Points, again: boolean, bonuses?: Points): Tail {
    return super.gain(next, 0, again, bonuses);
  }
}

/** 1 if the player is ahead for all large |N|, -1 if behind, and otherwise 0. */
export function signOfTail({ growth, constant }: Tail): number {
  const signOf = (score: Score): number => (typeof score === "number" ? Math.sign(score) : sign(score));
  return signOf(growth) || signOf(constant);
}
