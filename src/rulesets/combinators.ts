import { invalidPosition, show } from "../errors.js";
import { type Rational, rational } from "../piecewise/rational.js";
import {
  checkRuleset,
  type Key,
  keyOf,
  movesOf,
  nameOf,
  normalized,
  type Player,
  pointsOf,
  type Ruleset,
  type RulesetMove,
  type TextRuleset,
} from "./ruleset.js";
import type { SolvedMove } from "./solver.js";

/** The moves, checked here because the combinators hand on new ones. */
function* checkedMoves<P>(ruleset: Ruleset<P>, position: P, player: Player): Generator<RulesetMove<P>> {
  for (const move of movesOf(ruleset, position, player))
    yield { points: pointsOf(ruleset, position, move), to: move.to };
}

/** Text from which a key can be told, whatever stands beside it. */
function keyText(key: Key): string {
  return typeof key === "string" ? `${key.length}:${key}` : `${typeof key === "bigint" ? "n" : "#"}${key};`;
}

/** The new points of a move, given its old ones, the position that it is made from, and the mover. */
export type Scoring<P> = (move: SolvedMove<P>, from: P, player: Player) => Rational;

/** The same moves with other points, in a ruleset that keeps its `parse` and `format`. */
export function withPoints<P>(ruleset: TextRuleset<P>, points: Scoring<P>): TextRuleset<P>;
/**
 * The same moves with other points. Positions with equal keys must still be the same game, and the result
 * is partizan if the ruleset is, or if `points` takes the player.
 */
export function withPoints<P>(ruleset: Ruleset<P>, points: Scoring<P>): Ruleset<P>;
export function withPoints<P>(ruleset: Ruleset<P>, points: Scoring<P>): Ruleset<P> {
  checkRuleset(ruleset);
  return {
    partizan: Boolean(ruleset.partizan) || points.length > 2,
    *moves(position, player) {
      for (const { points: old, to } of checkedMoves(ruleset, position, player)) {
        yield { points: points({ points: rational(old), to }, position, player), to };
      }
    },
    key: (position) => ruleset.key(position),
    normalize: ruleset.normalize?.bind(ruleset),
    parse: ruleset.parse?.bind(ruleset),
    format: ruleset.format?.bind(ruleset),
  };
}

/**
 * The disjunctive sum. A position is an array with a position of each ruleset, and a move is a move in one
 * of them. It is solved whole, because the payoff of a sum is not the sum of the payoffs.
 */
export function sum<Ps extends unknown[]>(
  ...rulesets: { [I in keyof Ps]: Ruleset<Ps[I]> }
): Ruleset<Readonly<Ps>> {
  const parts: readonly Ruleset<unknown>[] = rulesets;
  for (const part of parts) checkRuleset(part);
  return {
    partizan: parts.some(({ partizan }) => partizan),
    *moves(position, player) {
      for (const [i, part] of parts.entries()) {
        for (const { points, to } of checkedMoves(part, position[i], player)) {
          yield { points, to: position.map((component, j) => (j === i ? to : component)) as Ps };
        }
      }
    },
    key: (position) => parts.map((part, i) => keyText(keyOf(part, position[i]))).join(""),
    normalize(position) {
      if (!Array.isArray(position) || position.length !== parts.length) {
        throw invalidPosition(
          `A position of this sum is an array of ${parts.length} positions, not ${show(position)}.`,
        );
      }
      return parts.map((part, i) => normalized(part, position[i])) as Ps;
    },
    format: (position) => parts.map((part, i) => nameOf(part, position[i])).join(" + "),
  };
}

/** A position of a conjoined game in which the second ruleset has taken over. */
export interface SecondPhase<Q> {
  /** The position of the second ruleset. */
  readonly second: Q;
}

/**
 * The conjoined game. It follows `first` until the player to move has no move there, and from then on
 * `second`, beginning with that same player. It starts from a plain position of `first`.
 * @param handOver Turns the last position of `first` into one of `second`. Default: it is kept as it is.
 */
export function conjoin<P, Q = P>(
  first: Ruleset<P>,
  second: Ruleset<Q>,
  handOver: (position: P) => Q = (position) => position as unknown as Q,
): Ruleset<P | SecondPhase<Q>> {
  checkRuleset(first);
  checkRuleset(second);
  // A class for each game tells its phases apart even when `first` is itself conjoined.
  class Later implements SecondPhase<Q> {
    constructor(readonly second: Q) {}
  }
  return {
    partizan: Boolean(first.partizan || second.partizan),
    *moves(position, player) {
      let isStuck = true;
      for (const move of position instanceof Later ? [] : movesOf(first, position as P, player)) {
        isStuck = false;
        yield move;
      }
      if (!isStuck) return;
      const from = position instanceof Later ? position.second : normalized(second, handOver(position as P));
      for (const { points, to } of checkedMoves(second, from, player)) yield { points, to: new Later(to) };
    },
    key: (position) =>
      position instanceof Later
        ? `2${keyText(keyOf(second, position.second))}`
        : `1${keyText(keyOf(first, position as P))}`,
    normalize: (position) => (position instanceof Later ? position : normalized(first, position as P)),
    format: (position) =>
      position instanceof Later ? `then ${nameOf(second, position.second)}` : nameOf(first, position as P),
  };
}
