import type { Limits } from "../../base/limits.js";
import { GraphSearch } from "../../graphs/search.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { rational } from "../../piecewise/rational.js";
import { FunctionAlgebra, type Payoff } from "../../solver/payoffs/functions.js";
import type { Player, Ruleset } from "../../solver/ruleset.js";
import { Walk } from "../../solver/walk.js";

/** What the best move brings each player who has one, from that player's side. */
type BestTurns = Partial<Record<Player, Payoff>>;

interface AuctionPayoffs extends BestTurns {
  /** Left's payoff before the auction. */
  readonly mean: Payoff;
}

const HALF = rational("1/2");

/** What the meter is charged for each piece of a mean, which is kept, and for each digit of its denominator. */
const PIECE_STEPS = 1024;
const DIGIT_STEPS = 256;

/**
 * Left's payoff as a function of N, when each turn of a finite game is sold at auction and bids are paid in
 * points. The higher bidder gives the other that many points and chooses who moves. So the payoff is the mean of
 * Left's best move and Right's. A player who is chosen and has no move ends the game with their `terminalPayoff`.
 *
 * @example
 * ```ts
 * biddingPayoff(domineering(), ".|."); // N/2 + 1/2
 * ```
 * @throws A `CycleError`, a `LimitError`, `INVALID_RULESET` or `INVALID_POSITION`.
 */
export function biddingPayoff<P>(ruleset: Ruleset<P>, position: P, options?: Limits): PiecewiseLinear {
  return GraphSearch.ask(ruleset, position, options, ({ rules, meter, start }) => {
    const algebra = new FunctionAlgebra(meter);
    const walk = new Walk<P, AuctionPayoffs, BestTurns>(rules, meter, "both", {
      add(turns = {}, option, { player, points, bonuses, again }) {
        const extraTurn = again ? option[player] : undefined;
        const isOwnSide = extraTurn !== undefined || player === "left";
        const gain = algebra.gain(extraTurn ?? option.mean, points, isOwnSide, bonuses);
        const best = turns[player];
        turns[player] = best ? algebra.best(best, gain) : gain;
        return turns;
      },
      finish({ left, right } = {}, at) {
        const whole = (best: Payoff | undefined, player: Player): PiecewiseLinear =>
          best?.toFunction() ?? rules.terminalPayoff(at, player);
        const mean = whole(left, "left").sub(whole(right, "right")).scale(HALF);
        const { a, d } = mean.lines;
        meter.countSteps(a.length * (PIECE_STEPS + DIGIT_STEPS * String(d?.[0] ?? 1).length));
        return { left, right, mean: algebra.of(mean) };
      },
    });
    return walk.solve(start).mean.toFunction();
  });
}
