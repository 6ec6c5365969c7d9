// The definition of the payoff. Every other method is a faster way to the same function, and is tested against it.

import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Position, pilesKey } from "../piles/position.js";
import { MINUS_N } from "../play/bonus.js";
import { movesFrom } from "./move.js";

/**
 * f(empty) = -N, and otherwise f(p) is the maximum, over the moves from p to q, of the stones taken less f(q).
 * @param known The functions found so far, by their sorted piles.
 */
export function recurrence(position: Position, known = new Map<string, PiecewiseLinear>()): PiecewiseLinear {
  const key = pilesKey(position);
  let payoff = known.get(key);
  if (!payoff) {
    const gains = Array.from(movesFrom(position), ({ take, to }) =>
      recurrence(to, known).negate().shift(take),
    );
    payoff = gains.length === 0 ? MINUS_N : PiecewiseLinear.max(...gains);
    known.set(key, payoff);
  }
  return payoff;
}
