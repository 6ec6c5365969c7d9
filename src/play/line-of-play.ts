import { type Fraction, frozen, ZERO } from "../piecewise/fraction.js";

/** The players by order of play: `"first"` moves from the starting position. */
export type Side = "first" | "second";

/** A whole game in which both players play best. */
export interface LineOfPlay<Move> {
  /** The moves in order. The players alternate, unless a ruleset gives extra turns. */
  readonly moves: readonly Move[];
  /** Each player's final score, with the bonus if that is finite. */
  readonly scores: Readonly<Record<Side, Fraction>>;
  /** Who scores the bonus: the last to move, or the second player if there is no move at all. */
  readonly bonusTo: Side;
  /** The first player's score less the second's. */
  readonly payoff: Fraction;
}

export function otherSide(side: Side): Side {
  return side === "first" ? "second" : "first";
}

/** Who makes a move, counting from 0, when the players alternate. */
export function sideAt(turn: number): Side {
  return turn % 2 === 0 ? "first" : "second";
}

/** The result of a game in which each mover scored their points, and at the end `bonusTo` scored `prize`. */
export function scoreGame(
  points: readonly Fraction[],
  movers: readonly Side[],
  bonusTo: Side,
  prize: Fraction,
): Omit<LineOfPlay<never>, "moves"> {
  const totalOf = (side: Side): Fraction =>
    frozen(
      points.reduce(
        (total, scored, turn) => (movers[turn] === side ? total.add(scored) : total),
        side === bonusTo ? prize : ZERO,
      ),
    );
  const [first, second] = [totalOf("first"), totalOf("second")];
  return { scores: { first, second }, bonusTo, payoff: frozen(first.sub(second)) };
}
