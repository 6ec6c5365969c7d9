import { type Position, sortedPiles, stonesIn } from "../heaps/position.js";
import { ceiling, clamp, Fraction, floor, sealed } from "../piecewise/fraction.js";
import type { ExtendedBonus } from "../play/bonus.js";
import { closedBest, closedReach, hasClosedMoves } from "./closed-moves.js";
import type { Budget } from "./limits.js";
import { cancelOnes, capDominantPile } from "./reduce.js";
import { appendRun, type Best, commonRuns, type Run } from "./runs.js";
import { requireSweep } from "./sweep/cost.js";
import { Readout } from "./sweep/readout.js";

/** Ascending piles with the same best moves. A one is kept, because taking it may be best. */
export function essentialPiles(position: Position): Position {
  return cancelOnes(sortedPiles(position), 1);
}

/** Neither these essential piles nor any option bends beyond ±reach, so past it the best moves are fixed. */
export function reachOf(piles: Position): number {
  return hasClosedMoves(piles) ? closedReach(piles) : stonesIn(capDominantPile(piles).piles);
}

/** Judges moves at single values of N. One strip serves a position and all that follow it in play. */
export class Referee {
  private readonly budget: Budget;
  private readout: Readout | undefined;
  private latest: { piles: Position; n: bigint; best: Best } | undefined;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** The best moves from essential piles. */
  bestRuns(piles: Position, bonus: ExtendedBonus): readonly Run[] {
    if (typeof bonus === "string") {
      const far = BigInt(reachOf(piles)) + 1n;
      return this.bestAt(piles, bonus === "normal" ? far : -far).runs;
    }
    // Between neighbouring integers every option is linear, so a move is best there if it is at both ends.
    return commonRuns(this.bestAt(piles, floor(bonus)).runs, this.bestAt(piles, ceiling(bonus)).runs);
  }

  /** The payoff of essential piles. */
  payoff(piles: Position, bonus: Fraction): Fraction {
    // f follows one line across each unit interval, and from the last of them onwards.
    const reach = BigInt(reachOf(piles));
    const n = clamp(floor(bonus), -reach - 1n, reach);
    const [left, right] = [n, n + 1n].map((end) => this.bestAt(piles, end).payoff);
    return sealed(new Fraction(right - left).mul(bonus.sub(n)).add(left));
  }

  /** Past the reach only the runs are right: the payoff may be that of a nearer N. */
  private bestAt(piles: Position, n: bigint): Best {
    if (this.latest?.piles !== piles || this.latest.n !== n) {
      this.latest = {
        piles,
        n,
        best: hasClosedMoves(piles) ? closedBest(piles, n) : this.sweptBest(piles, n),
      };
    }
    return this.latest.best;
  }

  private sweptBest(essential: Position, bonus: bigint): Best {
    const { piles, shift } = capDominantPile(essential);
    if (!this.readout?.holds(piles)) {
      requireSweep(piles, 1, this.budget);
      this.readout = new Readout(piles);
    }
    // The box's reach, not this position's, so that a whole game stays in one strip.
    const far = BigInt(stonesIn(this.readout.piles) + 1);
    const n = Number(clamp(bonus, -far, far));
    let payoff = -Infinity;
    let runs: Run[] = [];
    this.readout.eachGain(piles, n, (size, leave, gain) => {
      if (gain > payoff) [payoff, runs] = [gain, []];
      // If a pile was capped, every best move is in that pile.
      if (gain === payoff) appendRun(runs, { size: size + shift, least: leave, most: leave });
    });
    return { runs, payoff: BigInt(payoff) + BigInt(shift) };
  }
}
