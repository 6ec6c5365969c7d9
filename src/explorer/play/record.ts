import { type Fraction, ZERO } from "../../piecewise/fraction.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { after, gameIn, legalSteps, type Problem, type Step } from "../problem.js";
import type { Reply } from "../solving/reply.js";

/** The player's move, and the opponent's reply once that is known. */
export interface Round {
  readonly from: Problem;
  readonly step: Step;
  readonly reply?: Reply;
}

/** A game against the perfect opponent, as far as it has gone. The player moves first. */
export interface GameRecord {
  readonly start: Problem;
  readonly bonus: Fraction;
  readonly rounds: readonly Round[];
}

export interface Standing {
  readonly now: Problem;
  /** The points for moves. */
  readonly yours: Fraction;
  readonly theirs: Fraction;
  /** Once the game is over: who was left with no move, and their payoff for that. */
  readonly ending?: { readonly isYours: boolean; readonly payoff: PiecewiseLinear };
}

export function standingOf({ start, rounds }: GameRecord): Standing {
  let [now, yours, theirs] = [start, ZERO, ZERO];
  for (const { step, reply } of rounds) {
    [now, yours] = [after(now, step), yours.add(step.points)];
    for (const answer of reply?.answers ?? [])
      [now, theirs] = [after(now, answer), theirs.add(answer.points)];
  }
  if (legalSteps(now, 1).length > 0) return { now, yours, theirs };
  const game = gameIn(now);
  const payoff = game.terminalPayoff(game.parse(now.position));
  return { now, yours, theirs, ending: { isYours: now.player === start.player, payoff } };
}
