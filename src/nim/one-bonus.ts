// Which method answers at one bonus: "Which method" in docs/proofs/many-piles.md.

import { LimitError, unlessTooLarge } from "../base/errors.js";
import type { Meter } from "../base/meter.js";
import { type Fraction, floor, frozen } from "../piecewise/fraction.js";
import type { Position } from "../piles/position.js";
import { type Band, type BandShape, shapeOf } from "./band/band.js";
import { BandCost, STEPS_PER_READING, stripSteps } from "./band/cost.js";
import { bandPayoff, probeOf } from "./band/probe.js";
import { bestClearing, hasClosedMoves } from "./closed/moves.js";
import { cancelPairs } from "./closed/pairs.js";
import { areFarAbove, areFourLarge, capAt, lowerPair, magnitude } from "./closed/thresholds.js";
import { BestSoFar, type Run, type SteppedRun } from "./runs.js";
import type { SearchQuestion } from "./search/search.js";
import { isSearchable, Searcher } from "./search/searcher.js";
import { MoveEvaluator, payoffBetween, runsBetween } from "./sweep/evaluator.js";

/** The search's cost is not known beforehand, so it is tried first, for this share of what a sweep or band would take. */
const SEARCH_SHARE: number = 1 / 8;
/** A sweep or band of this many steps would take days, so its refusal is of less use than that of the search. */
const OUT_OF_REACH = 1e15;

/** A method that is within the limits, and ready to answer. The sweep answers through the evaluator. */
type Method<Answer> =
  | { readonly kind: "sweep" }
  | { readonly kind: "band"; readonly band: Band }
  | { readonly kind: "search"; readonly answerAt: (n: bigint) => Answer };

/** Answers questions about essential piles at one bonus, and keeps its tables for the positions that follow in play. */
export class OneBonus {
  private readonly evaluator: MoveEvaluator;
  private readonly searcher: Searcher;
  private climbed: { band: Band; bonus: Fraction; cost: BandCost } | undefined;

  constructor(private readonly meter: Meter) {
    this.evaluator = new MoveEvaluator(meter);
    this.searcher = new Searcher(meter);
  }

  /** The steps that its band has cost since the climb, in running levels again and in reading values. */
  get spent(): { readonly replaying: number; readonly reading: number } {
    if (!this.climbed) return { replaying: 0, reading: 0 };
    const { band, cost } = this.climbed;
    return { replaying: cost.steps(band.levelsReplayed), reading: STEPS_PER_READING * band.readings };
  }

  payoff(position: Position, bonus: Fraction): Fraction {
    const piles = cancelPairs(position, Number(floor(bonus)));
    if (hasClosedMoves(piles)) return this.evaluator.payoff(piles, bonus);
    if (areFourLarge(piles, bonus))
      return frozen(this.payoff(piles.slice(0, 3), bonus).neg().add(BigInt(piles[3])));
    if (areFarAbove(piles, bonus))
      return payoffBetween(bonus, BigInt(piles[0]), (n) => bestClearing(piles, n).payoff);
    const lowered = lowerPair(piles, bonus);
    const capped = capAt(lowered, bonus);
    const method = this.choose(capped.piles, shapeOf(lowered), bonus, (search) => search.payoff(piles));
    if (method.kind === "search") return payoffBetween(bonus, BigInt(magnitude(bonus)), method.answerAt);
    if (method.kind === "band") return bandPayoff(method.band, lowered, bonus);
    return frozen(this.evaluator.payoff(capped.piles, bonus).add(BigInt(capped.shift)));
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
    const method = this.choose(capped.piles, shape, bonus, (search) => search.best(piles));
    if (method.kind === "search") return runsBetween(bonus, method.answerAt);
    if (method.kind === "sweep")
      return this.evaluator
        .bestRuns(capped.piles, bonus)
        .map((run) => ({ ...run, size: run.size + capped.shift }));
    const { band } = method;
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

  /** Some best moves, wherever `payoff` answers. The first of them in any pile is best with the pairs too. */
  runsWithoutPairs(piles: Position, bonus: Fraction): readonly Run[] {
    if (hasClosedMoves(piles)) return this.leadingRuns(piles, bonus);
    const unpaired = cancelPairs(piles, Number(floor(bonus)));
    if (areFourLarge(unpaired, bonus)) return [{ size: unpaired[3], least: 0, most: 0 }];
    return this.leadingRuns(unpaired.length > 0 ? unpaired : piles.slice(-2), bonus);
  }

  /** A table that is already there if one serves, and otherwise the cheapest method that is within the limits. */
  private choose<Answer>(
    piles: Position,
    shape: BandShape,
    bonus: Fraction,
    question: SearchQuestion<Answer>,
  ): Method<Answer> {
    const { evaluator, climbed } = this;
    if (evaluator.holds(piles)) return { kind: "sweep" };
    const sweepSteps = stripSteps(piles);
    if (climbed?.bonus.equals(bonus) && climbed.band.holds(shape)) {
      // A line of play gives up its band once running levels again has cost more than a sweep would.
      const givesUp = this.spent.replaying > sweepSteps && evaluator.admits(piles);
      return givesUp ? this.sweep(piles) : { kind: "band", band: climbed.band };
    }

    const cost = new BandCost(shape, probeOf(shape, bonus));
    const sweep = (): Method<Answer> => this.sweep(piles);
    const band = (): Method<Answer> => this.climb(cost, bonus);
    const tables = sweepSteps <= cost.work ? [sweep, band] : [band, sweep];
    if (!isSearchable(piles, magnitude(bonus))) return firstAdmitted(tables);

    const search = (patience = Infinity): Method<Answer> => ({
      kind: "search",
      answerAt: this.searcher.answer(question, bonus, patience),
    });
    const tableSteps = Math.min(sweepSteps, cost.work);
    if (tableSteps <= this.meter.limits.maxWork) {
      const brief = unlessTooLarge(() => search(SEARCH_SHARE * tableSteps));
      if (brief) return brief;
    }
    return firstAdmitted(tableSteps < OUT_OF_REACH ? [...tables, search] : [search, ...tables]);
  }

  private sweep(piles: Position): Method<never> {
    this.evaluator.admit(piles);
    return { kind: "sweep" };
  }

  private climb(cost: BandCost, bonus: Fraction): Method<never> {
    this.climbed = { band: cost.run(this.meter), bonus, cost };
    return { kind: "band", band: this.climbed.band };
  }
}

/**
 * The result of the first method that is within the limits, or else the refusal of the first. A band or a search may
 * find only as it runs that it is too large, so each is tried and not asked.
 */
function firstAdmitted<Result>([first, ...others]: readonly (() => Result)[]): Result {
  try {
    return first();
  } catch (refusal) {
    if (!(refusal instanceof LimitError)) throw refusal;
    for (const method of others) {
      const result = unlessTooLarge(method);
      if (result) return result;
    }
    throw refusal;
  }
}
