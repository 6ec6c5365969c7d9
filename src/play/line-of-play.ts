import { type Fraction, sealed, ZERO } from "../piecewise/fraction.js";

/** The players by order of play: `"first"` moves from the starting position. */
export type Side = "first" | "second";

/** A whole game in which both players play best. */
export interface LineOfPlay<Move> {
  /** The moves in order. The players alternate. */
  readonly moves: readonly Move[];
  /** Each player's final score, bonus included. */
  readonly scores: Readonly<Record<Side, Fraction>>;
  /** Who scores the bonus: the last to move, or the second player if there is no move at all. */
  readonly bonusTo: Side;
  /** The first player's score less the second's. */
  readonly payoff: Fraction;
}

export function scoreLine<Move>(
  moves: readonly Move[],
  pointsOf: (move: Move) => Fraction,
  bonus: Fraction,
): LineOfPlay<Move> {
  const firstMovesLast = moves.length % 2 === 1;
  const totals = firstMovesLast ? [bonus, ZERO] : [ZERO, bonus];
  moves.forEach((move, turn) => {
    totals[turn % 2] = totals[turn % 2].add(pointsOf(move));
  });
  const [first, second] = totals.map(sealed);
  const bonusTo = firstMovesLast ? "first" : "second";
  return { moves, scores: { first, second }, bonusTo, payoff: sealed(first.sub(second)) };
}
