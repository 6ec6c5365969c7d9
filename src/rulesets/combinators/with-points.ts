import { readFields, requireFunction } from "../../base/options.js";
import type { Rational } from "../../piecewise/rational.js";
import { type SolvedMove, solvedMove } from "../../solver/payoffs/payoffs.js";
import { Rules } from "../../solver/rules.js";
import type { Player, Reward, Ruleset, StartingRuleset, TextRuleset } from "../../solver/ruleset.js";
import { combined } from "./nesting.js";
import { copyOf, forward } from "./parts.js";
import { PositionReader } from "./position-reader.js";

/**
 * The new points of a move, given its old ones, the position that it is made from, and the mover.
 * It may be called more than once for a move.
 */
export type Scoring<P> = (move: SolvedMove<P>, from: P, player: Player) => Rational;

/** A scoring that may also give `{ points, bonuses }`. A plain number leaves the move's `bonuses` as they were. */
export type Rescoring<P> = (move: SolvedMove<P>, from: P, player: Player) => Rational | Reward;

function isReward(score: unknown): score is Reward {
  return typeof score === "object" && score !== null && ("points" in score || "bonuses" in score);
}

function fieldsOf(score: Rational | Reward): Reward {
  if (!isReward(score)) return { points: score };
  const { points = 0, bonuses = 0 } = readFields("A score", score, ["points", "bonuses"]);
  return { points, bonuses };
}

/** The same moves with other points, in a ruleset that keeps its `start`. */
export function withPoints<P>(ruleset: StartingRuleset<P>, points: Rescoring<P>): StartingRuleset<P>;
/** The same moves with other points, in a ruleset that keeps its `parse` and `format`. */
export function withPoints<P>(ruleset: TextRuleset<P>, points: Rescoring<P>): TextRuleset<P>;
/**
 * The same moves with other points. They may depend on the player, and on anything in a position, such as
 * the order of its heaps: the new key tells apart all positions that differ in a member, field or getter.
 */
export function withPoints<P>(ruleset: Ruleset<P>, points: Rescoring<P>): Ruleset<P>;
export function withPoints<P>(ruleset: Ruleset<P>, points: Rescoring<P>): Ruleset<P> {
  const part = new Rules(ruleset);
  const reader = new PositionReader(part);
  const { octalDigits, takesAny, splitsUnequally, summands, recoded, isNegated, fewestPositions } =
    part.facts;
  requireFunction("The new points", points);

  const rescored: Ruleset<P> = {
    ...copyOf(ruleset),
    partizan: ruleset.partizan ? true : undefined,
    unordered: undefined,
    moves: (from, player) =>
      forward(part, from, player, (move) => {
        // The scoring is given no other field, since one could tell it of the position unseen.
        const solved = solvedMove(part.points(from, move), move);
        const score = (given: (position: P) => P): Reward =>
          fieldsOf(points({ ...solved, to: given(move.to) }, given(from), player));
        return { to: move.to, ...reader.read(score, (reward) => `${reward.points} ${reward.bonuses}`) };
      }),
    key: (position) => reader.key(position),
  };
  return combined(rescored, [part], {
    // These are about the moves alone.
    ...{ octalDigits, takesAny, splitsUnequally, summands, recoded, isNegated, fewestPositions },
    ...reader.facts(),
  });
}
