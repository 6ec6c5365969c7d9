import type { Meter } from "../../base/meter.js";
import { type Fraction, frozen } from "../../piecewise/fraction.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { type ExtendedBonus, finitePart } from "../../play/bonus.js";
import { otherSide, type Side, scoreGame } from "../../play/line-of-play.js";
import { type StrategyRange, strategyAmong } from "../../play/strategy.js";
import type { Algebra, Valuation } from "../algebra.js";
import type { Mover, PayoffMethods, SolvedLine, SolvedMove } from "../methods.js";
import { createValuation } from "../negamax.js";
import type { Rules } from "../rules.js";
import { opponent, type RulesetMove } from "../ruleset.js";
import { FunctionAlgebra, type Payoff } from "./functions.js";
import { AtBonus, AtInfinity, type OrderedAlgebra } from "./one-bonus.js";

/** A move that `Rules.points` has checked. */
export function solvedMove<P>(points: Rational, { to, again, bonuses = 0 }: RulesetMove<P>): SolvedMove<P> {
  const count = rational(bonuses);
  return { points: rational(points), ...(count.n !== 0n && { bonuses: count }), to, ...(again && { again }) };
}

/** A way to read what positions are worth. */
type Values<P, Value> = Pick<Valuation<P, Value>, "algebra" | "solve">;

/** A move, and the mover's payoff if it is chosen. */
interface RatedMove<P, Value> {
  readonly move: SolvedMove<P>;
  readonly gain: Value;
  readonly keepsTurn: boolean;
}

/** The payoffs and best play of one ruleset's normalized positions. */
export class Payoffs<P> implements PayoffMethods<P> {
  private readonly functionAlgebra: FunctionAlgebra;
  private readonly functions: Valuation<P, Payoff>;
  /** The payoffs at the latest bonus that was asked about. */
  private latest: { name: string; values: Valuation<P, unknown> } | undefined;

  constructor(
    private readonly rules: Rules<P>,
    private readonly meter: Meter,
  ) {
    this.functionAlgebra = new FunctionAlgebra(meter, !rules.facts.sweep);
    this.functions = createValuation(rules, meter, this.functionAlgebra);
  }

  get size(): number {
    return this.functions.size + (this.latest?.values.size ?? 0);
  }

  /** Whether the players are known to differ somewhere. */
  get isPartizan(): boolean {
    return this.functions.isPartizan || Boolean(this.latest?.values.isPartizan);
  }

  clear(): void {
    this.functionAlgebra.clear();
    this.functions.clear();
    this.latest = undefined;
  }

  payoff(position: P, mover: Mover): PiecewiseLinear {
    return this.functions.solve(position, mover).toFunction();
  }

  payoffAt(position: P, mover: Mover, bonus: Fraction): Fraction {
    const algebra = new AtBonus(bonus);
    return frozen(algebra.fraction(this.at(position, mover, bonus, algebra).solve(position, mover)));
  }

  optimalMoves(position: P, mover: Mover, bonus: ExtendedBonus): SolvedMove<P>[] {
    return this.bestChoices(position, mover, bonus).map(({ move }) => move);
  }

  bestMove(position: P, mover: Mover, bonus: ExtendedBonus): SolvedMove<P> | undefined {
    return this.optimalMoves(position, mover, bonus).at(0);
  }

  strategy(position: P, mover: Mover): StrategyRange<SolvedMove<P>>[] {
    const choices = this.choices(this.functions, position, mover);
    return strategyAmong(choices.map(({ move, gain }) => ({ move, payoff: gain.toFunction() })));
  }

  bestLine(start: P, first: Mover, bonus: ExtendedBonus): SolvedLine<P> {
    const moves: SolvedMove<P>[] = [];
    const movers: Side[] = [];
    let position = start;
    let mover = first;
    let side = "first" as Side;
    for (;;) {
      const [choice] = this.bestChoices(position, mover, bonus);
      if (!choice) break;
      moves.push(choice.move);
      movers.push(side);
      position = choice.move.to;
      if (!choice.keepsTurn) [mover, side] = [mover && opponent(mover), otherSide(side)];
    }
    const prize = finitePart(this.rules.terminalPayoff(position, mover ?? "left"), bonus).neg();
    const points = moves.map((move) =>
      move.bonuses && typeof bonus !== "string" ? move.points.add(move.bonuses.mul(bonus)) : move.points,
    );
    return { moves, movers, ...scoreGame(points, movers, otherSide(side), prize) };
  }

  private bestChoices(position: P, mover: Mover, bonus: ExtendedBonus): RatedMove<P, unknown>[] {
    const algebra: OrderedAlgebra<unknown> =
      typeof bonus === "string" ? new AtInfinity(bonus) : new AtBonus(bonus);
    const choices = this.choices(this.at(position, mover, bonus, algebra), position, mover);
    const best = choices.reduce((top, { gain }) => algebra.best(top, gain), choices[0]?.gain);
    return choices.filter(({ gain }) => algebra.compare(gain, best) === 0);
  }

  /** Payoffs at one bonus, for a position and what follows it. Functions are read if known, and never built. */
  private at<Value>(start: P, first: Mover, bonus: ExtendedBonus, algebra: Algebra<Value>): Values<P, Value> {
    if (this.functions.knows(start, first)) {
      return { algebra, solve: (position, mover) => algebra.of(this.payoff(position, mover)) };
    }
    const name = typeof bonus === "string" ? bonus : bonus.toFraction();
    if (this.latest?.name !== name)
      this.latest = { name, values: createValuation(this.rules, this.meter, algebra) };
    return this.latest.values as Valuation<P, Value>;
  }

  private choices<Value>(values: Values<P, Value>, position: P, mover: Mover): RatedMove<P, Value>[] {
    const { rules } = this;
    values.solve(position, mover); // under one budget, and finding any cycle through the position itself
    return Array.from(rules.moves(position, mover ?? "left"), (given) => {
      const points = rules.points(position, given);
      const keepsTurn = rules.keepsTurn(given, mover ?? "left");
      const next = values.solve(given.to, keepsTurn ? mover : mover && opponent(mover));
      const { pile, take } = given as Partial<SolvedMove<P>>;
      return {
        move: { ...solvedMove(points, given), ...(rules.facts.namesPiles && { pile, take }) },
        gain: values.algebra.gain(next, points, keepsTurn, rules.bonuses(position, given)),
        keepsTurn,
      };
    });
  }
}
