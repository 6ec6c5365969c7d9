// Which method answers at one bonus: "Which method" in docs/many-piles.md.

import { LimitError, unlessTooLarge } from "../base/errors.js";
import { DEFAULT_LIMITS } from "../base/limits.js";
import type { Meter } from "../base/meter.js";
import { type Fraction, floor, frozen } from "../piecewise/fraction.js";
import type { Position } from "../piles/position.js";
import { type Band, type BandShape, shapeOf } from "./band/band.js";
import { BandCost, STEPS_PER_READING, stripSteps } from "./band/cost.js";
import { bandPayoff, probeOf } from "./band/probe.js";
import { tableSteps } from "./bonus-work.js";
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

/** The search's answers at the integers next to the bonus, or a band, or neither if the sweep now holds the piles. */
interface Method<Answer> {
  readonly searched?: (n: bigint) => Answer;
  readonly band?: Band;
}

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
    const { searched, band } = this.choose(capped.piles, shapeOf(lowered), bonus, (search) =>
      search.payoff(piles),
    );
    if (searched) return payoffBetween(bonus, BigInt(magnitude(bonus)), searched);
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
    const { searched, band } = this.choose(capped.piles, shape, bonus, (search) => search.best(piles));
    if (searched) return runsBetween(bonus, searched);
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

  /** Some best moves, wherever `payoff` answers. The first of them in any pile is best with the pairs too. */
  someRuns(piles: Position, bonus: Fraction): readonly Run[] {
    const unpaired = cancelPairs(piles, Number(floor(bonus)));
    const isFourLarge = areFourLarge(unpaired, bonus);
    if (hasClosedMoves(piles) || (unpaired.length === piles.length && !isFourLarge))
      return this.leadingRuns(piles, bonus);
    // The rules below may give another of the best moves, so a position that needs neither keeps its first.
    const isInReach = tableSteps(piles, bonus) <= DEFAULT_LIMITS.maxWork;
    const runs = isInReach && unlessTooLarge(() => this.leadingRuns(piles, bonus));
    if (runs) return runs;
    if (isFourLarge) return [{ size: unpaired[3], least: 0, most: 0 }];
    return this.leadingRuns(unpaired.length > 0 ? unpaired : piles.slice(-2), bonus);
  }

  private choose<Answer>(
    piles: Position,
    shape: BandShape,
    bonus: Fraction,
    question: SearchQuestion<Answer>,
  ): Method<Answer> {
    if (this.evaluator.holds(piles)) return {};
    const sweep = (): Method<Answer> => {
      this.evaluator.admit(piles);
      return {};
    };
    const sweeping = stripSteps(piles);
    const { climbed } = this;
    if (climbed?.bonus.equals(bonus) && climbed.band.holds(shape)) {
      // A line of play gives up its band once running levels again has cost more than a sweep would.
      return (this.spent.replaying > sweeping && unlessTooLarge(sweep)) || climbed;
    }

    const cost = new BandCost(shape, probeOf(shape, bonus));
    const climb = (): Method<Answer> => {
      this.climbed = { band: cost.run(this.meter), bonus, cost };
      return this.climbed;
    };
    const tables = sweeping <= cost.work ? [sweep, climb] : [climb, sweep];
    if (!isSearchable(piles, magnitude(bonus))) return firstAdmitted(...tables);

    const search = (patience = Infinity): Method<Answer> => ({
      searched: this.searcher.answer(question, bonus, patience),
    });
    const steps = Math.min(sweeping, cost.work);
    const brief = steps > this.meter.limits.maxWork ? {} : unlessTooLarge(() => search(SEARCH_SHARE * steps));
    if (brief?.searched) return brief;
    return steps < OUT_OF_REACH ? firstAdmitted(...tables, search) : firstAdmitted(search, ...tables);
  }
}

/** The result of the first method that is within the limits. If neither is, the refusal is that of the first. */
function firstAdmitted<Result>(...methods: (() => Result)[]): Result {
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
