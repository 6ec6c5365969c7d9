// Which method takes which positions. Each gives what recurrence.ts defines, and the first that applies is used.
//
// The whole function:
//   recurrence.ts  up to 4 stones: there is nothing to save
//   closed/        two piles; three of which one is 1 or two are equal. A formula, whatever their size.
//   sweep/         any position: 32 units of N at once, in machine words
//   tables/        many positions that are wanted together, in one sweep
//
// One bonus, and the best moves there:
//   closed/        as above, and three piles that are all far above |N|
//   sweep/         one strip of it, or
//   band/          two piles of any size beside a small rest, whichever is estimated to be cheaper

import { LimitError } from "../base/errors.js";
import type { SweepOptions } from "../base/limits.js";
import type { Meter } from "../base/meter.js";
import { type Fraction, frozen } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Position, readPosition, showPosition, stonesIn } from "../piles/position.js";
import { type Band, type BandShape, shapeOf } from "./band/band.js";
import { BandCost, STEPS_PER_READING, stripSteps } from "./band/cost.js";
import { bandPayoff, probeOf } from "./band/probe.js";
import { closedForm, hasClosedForm } from "./closed/functions.js";
import { bestClearing, hasClosedMoves } from "./closed/moves.js";
import { capDominantPile, payoffPiles } from "./closed/reduce.js";
import { areFarAbove, capAt, lowerPair, magnitude } from "./closed/thresholds.js";
import { nimMeter } from "./options.js";
import { recurrence } from "./recurrence.js";
import { BestSoFar, type Run, type SteppedRun } from "./runs.js";
import { sweepWork } from "./sweep/cost.js";
import { MoveEvaluator, payoffBetween, runsBetween } from "./sweep/evaluator.js";
import { type Job, type Share, sweepJob } from "./sweep/job.js";
import { stripCount } from "./sweep/strips.js";

const FEW_STONES = 4;
const smallest = new Map<string, PiecewiseLinear>();

/** The payoff function if it needs no sweep, and otherwise the sweep, admitted but not yet run. */
export function functionOrJob(
  position: Position,
  options: SweepOptions | undefined,
  share?: Share,
): PiecewiseLinear | Job {
  const piles = payoffPiles(readPosition(position));
  const meter = nimMeter(options, () => `The payoff function of ${showPosition(position)}`);
  if (stonesIn(piles) <= FEW_STONES) return recurrence(piles, smallest);
  return hasClosedForm(piles) ? closedForm(piles, meter) : sweepJob(piles, meter, share);
}

/** The steps of sweeping that one position's function takes, in the unit of `maxWork`. It never refuses. */
export function functionWork(position: Position): number {
  const { piles } = capDominantPile(payoffPiles(position));
  return hasClosedForm(piles) ? 0 : sweepWork(piles, stripCount(stonesIn(piles)));
}

/** Answers questions about essential piles at one bonus, and keeps its sweep or band for the positions that follow in play. */
export class OneBonus {
  private readonly evaluator: MoveEvaluator;
  private climbed: { band: Band; bonus: Fraction; cost: BandCost } | undefined;

  constructor(private readonly meter: Meter) {
    this.evaluator = new MoveEvaluator(meter);
  }

  /** The steps that its band has cost since the climb, in running levels again and in reading values. */
  get spent(): { readonly replaying: number; readonly reading: number } {
    if (!this.climbed) return { replaying: 0, reading: 0 };
    const { band, cost } = this.climbed;
    return { replaying: cost.steps(band.levelsReplayed), reading: STEPS_PER_READING * band.readings };
  }

  payoff(piles: Position, bonus: Fraction): Fraction {
    if (hasClosedMoves(piles)) return this.evaluator.payoff(piles, bonus);
    if (areFarAbove(piles, bonus))
      return payoffBetween(bonus, BigInt(piles[0]), (n) => bestClearing(piles, n).payoff);
    const lowered = lowerPair(piles, bonus);
    const capped = capAt(lowered, bonus);
    const band = this.chooseMethod(capped.piles, shapeOf(lowered), bonus);
    return band
      ? bandPayoff(band, lowered, bonus)
      : frozen(this.evaluator.payoff(capped.piles, bonus).add(BigInt(capped.shift)));
  }

  /** Every best move. */
  bestRuns(piles: Position, bonus: Fraction): readonly SteppedRun[] {
    if (hasClosedMoves(piles)) return this.evaluator.bestRuns(piles, bonus);
    const capped = capAt(piles, bonus);
    const isFarAbove = areFarAbove(piles, bonus);
    // From three piles far above |N|, a best move lowers the largest, to at most |N| / 2 + 1.
    const shape = isFarAbove
      ? { top: piles[0], rest: [Math.floor(magnitude(bonus) / 2) + 1] }
      : shapeOf(piles);
    const band = this.chooseMethod(capped.piles, shape, bonus);
    if (!band)
      return this.evaluator
        .bestRuns(capped.piles, bonus)
        .map((run) => ({ ...run, size: run.size + capped.shift }));
    if (!isFarAbove) return band.bestRuns(piles[piles.length - 1], shape.top, shape.rest);

    const [z, y, x] = piles;
    const best = new BestSoFar<bigint>();
    for (let leave = 0; leave <= shape.rest[0]; leave++) best.offer(x, leave, -band.h(y, z, [leave]));
    return best.runs;
  }

  /** Some best moves, among which is the largest best take from each pile. */
  leadingRuns(piles: Position, bonus: Fraction): readonly Run[] {
    if (hasClosedMoves(piles)) return this.evaluator.bestRuns(piles, bonus);
    if (areFarAbove(piles, bonus)) return runsBetween(bonus, (n) => bestClearing(piles, n));
    const lowered = lowerPair(piles, bonus);
    const runs = this.bestRuns(lowered, bonus);
    if (lowered === piles) return runs;
    // The largest best take from a pile leaves a number of stones that does not depend on the two largest.
    return lowered.flatMap((size, i) => {
      const least = Math.min(...runs.filter((run) => run.size === size).map((run) => run.least));
      return least === Infinity ? [] : [{ size: piles[i], least, most: least }];
    });
  }

  /** A band that holds the shape, or nothing if the sweep now holds the piles. */
  private chooseMethod(piles: Position, shape: BandShape, bonus: Fraction): Band | undefined {
    if (this.evaluator.holds(piles)) return undefined;
    const sweep = (): undefined => void this.evaluator.admit(piles);
    const sweeping = stripSteps(piles);
    const { climbed } = this;
    if (climbed?.bonus.equals(bonus) && climbed.band.holds(shape)) {
      // A line of play gives up its band once running levels again has cost more than a sweep would.
      return this.spent.replaying > sweeping ? firstAdmitted(sweep, () => climbed.band) : climbed.band;
    }

    const cost = new BandCost(shape, probeOf(shape, bonus));
    const climb = (): Band => {
      this.climbed = { band: cost.run(this.meter), bonus, cost };
      return this.climbed.band;
    };
    return sweeping <= cost.work ? firstAdmitted(sweep, climb) : firstAdmitted(climb, sweep);
  }
}

/** The result of the first method that is within the limits. If neither is, the refusal is that of the first. */
function firstAdmitted(...methods: (() => Band | undefined)[]): Band | undefined {
  let refusal: unknown;
  for (const method of methods) {
    try {
      return method();
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}
