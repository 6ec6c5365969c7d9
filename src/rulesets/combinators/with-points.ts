import { isRecord, readFields, refuseOptions, requireFunction } from "../../base/options.js";
import type { Rational } from "../../piecewise/rational.js";
import { withFacts } from "../../solver/facts.js";
import type { SolvedMove } from "../../solver/methods.js";
import { solvedMove } from "../../solver/payoffs/payoffs.js";
import { Rules } from "../../solver/rules.js";
import type {
  Player,
  Reward,
  Ruleset,
  RulesetMove,
  StartingRuleset,
  TextRuleset,
} from "../../solver/ruleset.js";
import { copyRuleset, forward, ORDER_REMEDY, wholeKey } from "./parts.js";

/**
 * The new points of a move, given the position that it is made from and the mover. The move has all the fields that
 * the ruleset gave it, with its old score as Fractions. A plain number leaves its `bonuses` as they were.
 */
export type Rescoring<P, M = unknown> = (
  move: SolvedMove<P> & Omit<M, keyof RulesetMove<P>>,
  from: P,
  player: Player,
) => Rational | Reward;

/** A ruleset whose moves are of type M. */
export interface WithMoves<P, M> {
  /** The moves of `player`. */
  moves(position: P, player: Player): Iterable<M>;
}

function readScore(score: Rational | Reward): Reward {
  const isReward = isRecord(score) && ("points" in score || "bonuses" in score);
  if (!isReward) return { points: score as Rational };
  const { points = 0, bonuses = 0 } = readFields("A score", score as Reward, ["points", "bonuses"]);
  return { points, bonuses };
}

/** The same moves with other points, in a ruleset that keeps its `start`. */
export function withPoints<P, M = unknown>(
  ruleset: StartingRuleset<P> & WithMoves<P, M>,
  points: Rescoring<P, M>,
): StartingRuleset<P>;
/** The same moves with other points, in a ruleset that keeps its `parse` and `format`. */
export function withPoints<P, M = unknown>(
  ruleset: TextRuleset<P> & WithMoves<P, M>,
  points: Rescoring<P, M>,
): TextRuleset<P>;
/**
 * The same moves with other points. They may depend on the player, and on anything in a move or a position, such as
 * the order of its heaps: the new key tells apart all positions that differ in their content.
 */
export function withPoints<P, M = unknown>(
  ruleset: Ruleset<P> & WithMoves<P, M>,
  points: Rescoring<P, M>,
): Ruleset<P>;
export function withPoints<P>(ruleset: Ruleset<P>, points: Rescoring<P>, ...rest: []): Ruleset<P> {
  const part = new Rules(ruleset);
  const {
    octalDigits,
    takesAny,
    takesArrays,
    splitsUnequally,
    summands,
    recoded,
    isNegated,
    fewestPositions,
  } = part.facts;
  requireFunction("The new points", points);
  refuseOptions("withPoints", rest);

  const rescored: Ruleset<P> = {
    ...copyRuleset(ruleset),
    partizan: ruleset.partizan ? true : undefined,
    unordered: undefined,
    moves: (from, player) =>
      forward(part, from, player, (move) => {
        const { bonuses: _, ...fields } = move;
        const scored = { ...fields, ...solvedMove(move.points, move) };
        return { to: move.to, ...readScore(points(scored, from, player)) };
      }),
    key: (position) => wholeKey(part, position),
  };
  return withFacts(rescored, {
    // These are about the moves alone.
    ...{ octalDigits, takesAny, takesArrays, splitsUnequally, summands, recoded, isNegated, fewestPositions },
    remedy: ORDER_REMEDY,
  });
}
