import { type Fraction, ZERO } from "../../piecewise/fraction.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { after, gameIn, legalSteps, type Played, type Problem, scoreOf } from "../problem.js";
import type { Reply } from "../solving/reply.js";

/** The player's move, and the opponent's reply once that is known. */
export interface Round extends Played {
  readonly reply?: Reply;
}

/** A game against the perfect opponent, as far as it has gone. The player moves first. */
export interface GameRecord {
  readonly start: Problem;
  readonly bonus: Fraction;
  readonly rounds: readonly Round[];
  /** The rounds that each Restart cleared, the latest first. */
  readonly cleared?: readonly (readonly Round[])[];
}

/** The game before its last round or Restart, unless it has had neither. */
export function undone(game: GameRecord): GameRecord | undefined {
  if (game.rounds.length > 0) return { ...game, rounds: game.rounds.slice(0, -1) };
  const [rounds, ...cleared] = game.cleared ?? [];
  return rounds && { ...game, rounds, cleared };
}

export function restarted(game: GameRecord): GameRecord | undefined {
  const { rounds, cleared = [] } = game;
  return rounds.length > 0 ? { ...game, rounds: [], cleared: [rounds, ...cleared] } : undefined;
}

export interface Standing {
  readonly now: Problem;
  readonly played: readonly Played[];
  /** The points for moves. */
  readonly yours: Fraction;
  readonly theirs: Fraction;
  /** Once the game is over: who was left with no move, and their payoff for that. */
  readonly ending?: { readonly isYours: boolean; readonly payoff: PiecewiseLinear };
}

export function replay({ start, bonus, rounds }: GameRecord): Standing {
  const played: Played[] = [];
  let now = start;
  let yours = ZERO;
  let theirs = ZERO;
  for (const step of rounds.flatMap((round) => [round.step, ...(round.reply?.answers ?? [])])) {
    const score = scoreOf(step).at(bonus);
    if (now.player === start.player) yours = yours.add(score);
    else theirs = theirs.add(score);
    played.push({ from: now, step });
    now = after(now, step);
  }
  if (legalSteps(now, 1).length > 0) return { now, played, yours, theirs };
  const game = gameIn(now);
  const payoff = game.terminalPayoff(game.parse(now.position));
  return { now, played, yours, theirs, ending: { isYours: now.player === start.player, payoff } };
}
