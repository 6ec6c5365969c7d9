import type { Meter } from "../base/meter.js";
import { usageError } from "../base/options.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Algebra, Valuation } from "./algebra.js";
import { commonTerminalPayoff, PartizanError } from "./impartial.js";
import type { Rules } from "./rules.js";
import type { Player } from "./ruleset.js";
import { type View, Walk } from "./walk.js";

/** The quickest way to solve a game in an algebra. */
export function createValuation<P, Value>(
  rules: Rules<P>,
  meter: Meter,
  algebra: Algebra<Value>,
): Valuation<P, Value> {
  return rules.facts.sweep?.(algebra, meter) ?? new Negamax(rules, meter, algebra);
}

/**
 * The value of a position for the player to move. A game that is not known to be partizan is walked as
 * impartial, at half the cost, for as long as that proves true.
 */
export class Negamax<P, Value> implements Valuation<P, Value> {
  private readonly common: Walk<P, Value>;
  private readonly byMover: Walk<P, Value>;
  /** Whether the players are known to differ somewhere. */
  isPartizan: boolean;

  constructor(
    rules: Rules<P>,
    meter: Meter,
    readonly algebra: Algebra<Value>,
  ) {
    const walk = (view: View, end: (position: P, player: Player) => PiecewiseLinear): Walk<P, Value> =>
      new Walk<P, Value>(rules, meter, view, {
        add(best, option, { points, again, bonuses }) {
          const gain = algebra.gain(option, points, again, bonuses);
          return best === undefined ? gain : algebra.best(best, gain);
        },
        finish(best, position, player) {
          const value = best ?? algebra.of(end(position, player));
          algebra.keep?.(value);
          return value;
        },
      });
    this.common = walk("common", (position) => commonTerminalPayoff(rules, position));
    this.byMover = walk("mover", (position, player) => rules.terminalPayoff(position, player));
    this.isPartizan = Boolean(rules.ruleset.partizan);
  }

  get size(): number {
    return this.common.size + this.byMover.size;
  }

  clear(): void {
    this.common.clear();
    this.byMover.clear();
  }

  knows(position: P, player: Player | undefined): boolean {
    return (player && this.isPartizan ? this.byMover : this.common).recall(position, player) !== undefined;
  }

  solve(position: P, player: Player | undefined): Value {
    if (player && this.isPartizan) return this.byMover.solve(position, player);
    try {
      return this.common.solve(position);
    } catch (error) {
      if (!(error instanceof PartizanError)) throw error;
      this.isPartizan = true;
      if (player) return this.byMover.solve(position, player);
      throw usageError(
        `The first player must be "left" or "right": the game is partizan, since ${error.difference}.`,
      );
    }
  }
}
