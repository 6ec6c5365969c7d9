import type { Meter } from "../../base/meter.js";
import { ceiling, clamp, Fraction, floor, frozen } from "../../piecewise/fraction.js";
import { type Position, stonesIn } from "../../piles/position.js";
import { closedBest, closedReach, hasClosedMoves } from "../closed/moves.js";
import { capDominantPile } from "../closed/reduce.js";
import { type Best, BestSoFar, commonRuns, type Run } from "../runs.js";
import { fits, requireSweep, sweepCost } from "./cost.js";
import { Readout } from "./readout.js";

/** Neither these essential piles nor any option bends beyond ±reach, so past it the best moves are fixed. */
export function reachOf(piles: Position): number {
  return hasClosedMoves(piles) ? closedReach(piles) : stonesIn(capDominantPile(piles).piles);
}

/** Between neighbouring integers every option is linear, so a move is best there if it is at both ends. */
export function runsBetween(bonus: Fraction, bestAt: (n: bigint) => Best): readonly Run[] {
  const { runs } = bestAt(floor(bonus));
  return bonus.d === 1n ? runs : commonRuns(runs, bestAt(ceiling(bonus)).runs);
}

/** f follows one line across each unit interval, and from the last of them within ±`reach` onwards. */
export function payoffBetween(bonus: Fraction, reach: bigint, payoffAt: (n: bigint) => bigint): Fraction {
  const n = clamp(floor(bonus), -reach - 1n, reach);
  const left = payoffAt(n);
  const slope = bonus.equals(n) ? 0n : payoffAt(n + 1n) - left;
  return frozen(new Fraction(slope).mul(bonus.sub(n)).add(left));
}

/** Finds the best moves by closed forms or by the sweep. One strip serves a position and all that follow it in play. */
export class MoveEvaluator {
  private readout: Readout | undefined;
  private latest: { piles: Position; n: bigint; best: Best } | undefined;

  constructor(private readonly meter: Meter) {}

  /** Whether it has a sweep that holds these essential piles. */
  holds(piles: Position): boolean {
    return this.readout?.holds(capDominantPile(piles).piles) ?? false;
  }

  /** Whether one strip of their sweep is within the limits. */
  admits(piles: Position): boolean {
    return fits(sweepCost(capDominantPile(piles).piles, 1), this.meter);
  }

  /** Makes sure that it holds these essential piles, or refuses them. */
  admit(essential: Position): Readout {
    const { piles } = capDominantPile(essential);
    if (!this.readout?.holds(piles)) {
      requireSweep(piles, 1, this.meter);
      this.readout = new Readout(piles);
    }
    return this.readout;
  }

  /** The best moves from essential piles. */
  bestRuns(piles: Position, bonus: Fraction): readonly Run[] {
    return runsBetween(bonus, (n) => this.bestAt(piles, n));
  }

  /** The payoff of essential piles. */
  payoff(piles: Position, bonus: Fraction): Fraction {
    return payoffBetween(bonus, BigInt(reachOf(piles)), (n) => this.bestAt(piles, n).payoff);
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
    const readout = this.admit(essential);
    const { piles, shift } = capDominantPile(essential);
    // The box's reach, not this position's, so that a whole game stays in one strip.
    const far = BigInt(stonesIn(readout.piles) + 1);
    const best = new BestSoFar<number>();
    // If a pile was capped, every best move is in that pile.
    readout.eachGain(piles, Number(clamp(bonus, -far, far)), (size, leave, gain) =>
      best.offer(size + shift, leave, gain),
    );
    return { runs: best.runs, payoff: BigInt(best.gain as number) + BigInt(shift) };
  }
}
