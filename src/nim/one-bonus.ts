// Which method answers at one bonus: "Which method" in docs/huge-piles.md.
import { LimitError } from "../base/errors.js";
import type { Meter } from "../base/meter.js";
import { type Fraction, frozen } from "../piecewise/fraction.js";
import type { Position } from "../piles/position.js";
import { type Band, type BandShape, shapeOf } from "./band/band.js";
import { BandCost, STEPS_PER_READING, stripSteps } from "./band/cost.js";
import { bandPayoff, probeOf } from "./band/probe.js";
import { bestClearing, hasClosedMoves } from "./closed/moves.js";
import { areFarAbove, capAt, lowerPair, magnitude } from "./closed/thresholds.js";
import { BestSoFar, type Run, type SteppedRun } from "./runs.js";
import { MoveEvaluator, payoffBetween, runsBetween } from "./sweep/evaluator.js";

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
