import { unlessTooLarge } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { ceiling, clamp, Fraction, floor, frozen } from "../../piecewise/fraction.js";
import { type Position, stonesIn } from "../../piles/position.js";
import { closedBest, closedReach, hasClosedMoves } from "../closed/moves.js";
import { capDominantPile, type Reduced } from "../closed/reduce.js";
import { farBudget } from "../far/cost.js";
import { searchBest } from "../far/moves.js";
import { BoundedSearch } from "../far/search.js";
import { FarTable } from "../far/table.js";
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

/**
 * Finds the best moves by closed forms, by the far table or by the sweep. One table or strip serves a position and
 * all that follow it in play.
 */
export class MoveEvaluator {
  private box: Position = [];
  /** What answers for the box, once it has been asked. */
  private source: BoundedSearch | Readout | undefined;
  private latest: { piles: Position; n: bigint; best: Best } | undefined;

  constructor(private readonly meter: Meter) {}

  /** Whether it has a sweep that holds these essential piles. */
  holds(piles: Position): boolean {
    const offset = this.box.length - piles.length;
    return offset >= 0 && capDominantPile(piles).piles.every((pile, i) => pile <= this.box[offset + i]);
  }

  /** Whether one strip of their sweep is within the limits. */
  admits(piles: Position): boolean {
    return fits(sweepCost(capDominantPile(piles).piles, 1), this.meter);
  }

  /** Makes sure that it holds these essential piles, or refuses them. */
  admit(essential: Position): void {
    if (this.holds(essential)) return;
    const { piles } = capDominantPile(essential);
    requireSweep(piles, 1, this.meter);
    this.box = piles;
    this.source = undefined;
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
    this.admit(essential);
    const reduced = capDominantPile(essential);
    // The box's reach, not this position's, so that a whole game stays in one strip.
    const far = BigInt(stonesIn(this.box) + 1);
    const n = Number(clamp(bonus, -far, far));
    const budget = this.source ? 0 : farBudget(this.box, 1, this.meter);
    if (budget > 0) this.source = new BoundedSearch(new FarTable(this.box), budget);

    const { source } = this;
    const found = source instanceof BoundedSearch && unlessTooLarge(() => searchBest(source, reduced, n));
    if (found) return found;
    this.source = source instanceof Readout ? source : new Readout(this.box);
    return readBest(this.source, reduced, n);
  }
}

function readBest(readout: Readout, { piles, shift }: Reduced, n: number): Best {
  const best = new BestSoFar<number>();
  // If a pile was capped, every best move is in that pile.
  readout.eachGain(piles, n, (size, leave, gain) => best.offer(size + shift, leave, gain));
  return { runs: best.runs, payoff: BigInt(best.gain as number) + BigInt(shift) };
}
