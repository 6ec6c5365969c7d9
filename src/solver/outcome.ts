// Who wins when points play no part. It is found apart from the payoff, so that each can check the other.

import type { Meter } from "../base/meter.js";
import { sign } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Position } from "../piles/position.js";
import { type Convention, tailOf } from "../play/bonus.js";
import type { Algebra, Valuation } from "./algebra.js";
import { PartizanError } from "./impartial.js";
import type { Outcome, OutcomeMethods } from "./methods.js";
import { createValuation } from "./negamax.js";
import { signOfTail, type Tail, WithoutPoints } from "./payoffs/one-bonus.js";
import { QuotientRace } from "./quotient/race.js";
import type { Rules } from "./rules.js";
import type { Player } from "./ruleset.js";
import { Walk } from "./walk.js";

export const WINNERS: Readonly<Record<Outcome, string>> = {
  L: "Left wins, whoever starts",
  R: "Right wins, whoever starts",
  N: "whoever starts wins",
  P: "whoever starts loses",
};

/** 1 if a payoff is positive for all large N, -1 if it is negative, and otherwise 0. In misère play, large -N. */
export function finalSign(payoff: PiecewiseLinear, convention: Convention): number {
  const { slope, intercept } = tailOf(payoff, convention);
  return (convention === "normal" ? sign(slope) : -sign(slope)) || sign(intercept);
}

function signs(convention: Convention, race?: QuotientRace): Algebra<number> {
  return {
    of: (payoff) => finalSign(payoff, convention),
    gain(next, _, again) {
      race?.countMove();
      return again ? next : 0 - next;
    },
    best: Math.max,
  };
}

/** The least natural number that is not among the values. */
export function mex(values: readonly number[]): number {
  const isPresent = new Uint8Array(values.length + 1);
  for (const value of values) if (value < values.length) isPresent[value] = 1;
  return isPresent.indexOf(0);
}

/**
 * A walk for the Sprague-Grundy values of an impartial game, which add over its components by XOR.
 * @param refuse Makes the error for a position with an extra turn, where that theory fails.
 */
export function nimValueWalk<P>(
  rules: Rules<P>,
  meter: Meter,
  refuse: (position: P) => Error,
): Walk<P, number, number[]> {
  return new Walk<P, number, number[]>(rules, meter, "common", {
    add(values = [], option, { position, again }) {
      if (again) throw refuse(position);
      values.push(option);
      return values;
    },
    finish: (values = []) => mex(values),
    sum: { zero: 0, add: (a, b) => a ^ b },
  });
}

const EXTRA_TURN: Error = new Error("A game with extra turns has no nim-values.");

/** The outcomes of one ruleset's positions. */
export class Outcomes<P> implements OutcomeMethods<P> {
  private readonly signs: Record<Convention, Valuation<P, number>>;
  /** Once moves are seen to score bonuses: how much of N each player gains. */
  private readonly tails: Record<Convention, Valuation<P, Tail>>;
  /** While the game splits into parts and seems to obey the Sprague-Grundy theorem. */
  private nimValues: Walk<P, number, number[]> | undefined;
  private readonly race: QuotientRace | undefined;

  constructor(
    private readonly rules: Rules<P>,
    meter: Meter,
  ) {
    this.race = QuotientRace.of(rules, meter);
    this.signs = {
      normal: createValuation(rules, meter, signs("normal")),
      misere: createValuation(rules, meter, signs("misere", this.race)),
    };
    this.tails = {
      normal: createValuation(rules, meter, new WithoutPoints("normal")),
      misere: createValuation(rules, meter, new WithoutPoints("misere")),
    };
    const { partizan, terminalPayoff } = rules.ruleset;
    if (rules.hasComponents && !partizan && !terminalPayoff) {
      this.nimValues = nimValueWalk(rules, meter, () => EXTRA_TURN);
    }
  }

  get size(): number {
    return this.caches().reduce((total, cache) => total + (cache?.size ?? 0), 0);
  }

  clear(): void {
    for (const cache of this.caches()) cache?.clear();
  }

  private caches(): (Pick<Valuation<P, unknown>, "size" | "clear"> | undefined)[] {
    return [...Object.values(this.signs), ...Object.values(this.tails), this.nimValues, this.race];
  }

  of(position: P, convention: Convention): Outcome | undefined {
    const nimValue = convention === "normal" && !this.rules.hasBonuses ? this.nimValue(position) : undefined;
    if (nimValue !== undefined && !this.rules.hasBonuses) return nimValue === 0 ? "P" : "N";
    const bySearch = (): Outcome | undefined => this.searched(position, convention);
    return convention === "misere" && this.race
      ? this.race.outcome(position as Position, bySearch)
      : bySearch();
  }

  private searched(position: P, convention: Convention): Outcome | undefined {
    const left = this.sign(position, "left", convention);
    const right = this.sign(position, "right", convention);
    if (left === 0 || right === 0) return undefined;
    if (left === right) return left > 0 ? "N" : "P";
    return left > 0 ? "L" : "R";
  }

  /** Signs alone will do, unless the walk for them comes upon a move with bonuses. */
  private sign(position: P, player: Player, convention: Convention): number {
    const byEnds = this.rules.hasBonuses ? 0 : this.signs[convention].solve(position, player);
    return this.rules.hasBonuses ? signOfTail(this.tails[convention].solve(position, player)) : byEnds;
  }

  private nimValue(position: P): number | undefined {
    try {
      return this.nimValues?.solve(position);
    } catch (error) {
      if (error !== EXTRA_TURN && !(error instanceof PartizanError)) throw error;
      this.nimValues = undefined;
      return undefined;
    }
  }
}
