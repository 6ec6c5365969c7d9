import { LimitError } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { ceiling, clamp, Fraction, floor, ratio } from "../../piecewise/fraction.js";
import { partition, readRange } from "../../piecewise/interval.js";
import type { Rational } from "../../piecewise/rational.js";
import { type Position, readPosition, showPosition, stonesIn } from "../../piles/position.js";
import { type StrategyRange, strategyWithin } from "../../play/strategy.js";
import { stripSteps } from "../band/cost.js";
import { bonusWork } from "../bonus-work.js";
import { hasClosedMoves } from "../closed/moves.js";
import { capDominantPile, essentialPiles } from "../closed/reduce.js";
import type { Move } from "../move.js";
import { OneBonus } from "../one-bonus.js";
import { countMoves, listMoves, requireMoves, type SteppedRun, sameMoves } from "../runs.js";
import { sayingWhatFits } from "../search/would-fit.js";
import { fits, requireCost, sweepCost } from "../sweep/cost.js";
import { MoveEvaluator, reachOf } from "../sweep/evaluator.js";
import { WIDTH } from "../sweep/words.js";

/** What it takes to read one move from a swept strip, in steps of sweeping. */
export const STEPS_PER_MOVE = 500;

/** The part of the N axis that {@link strategy} covers, and its limits. */
export interface StrategyOptions extends Limits {
  /** The least N, which is included. Default: none. */
  readonly from?: Rational | null;
  /** The greatest N, which is included. Default: none. */
  readonly to?: Rational | null;
}

/**
 * The exact partition of the N axis by set of best moves, from left to right. A range is a single point
 * where moves tie at one N only. The empty position has one range, with no moves.
 *
 * With `from` and `to` it covers only those N, and takes any position that {@link optimalMoves} takes there.
 *
 * @example
 * ```ts
 * strategy([1000001, 1000000, 3], { from: -20, to: 0 });
 * ```
 */
export function strategy(
  position: Position,
  ...options: OptionsOrIndex<StrategyOptions>
): StrategyRange<Move>[] {
  const start = readPosition(position);
  const given = readOptions(unlessMapped(options), ["from", "to"]);
  const [from, to] = readRange(given.from ?? null, given.to ?? null);
  const meter = new Meter(given, () => `The strategy of ${showPosition(start)}`);
  const piles = essentialPiles(start);

  // The best moves change only at integers, and not beyond the reach.
  const reach = BigInt(reachOf(piles));
  const first = from ? clamp(ceiling(from), -reach, reach + 1n) : -reach;
  const last = to ? clamp(floor(to), -reach - 1n, reach) : reach;
  const finder = admit(piles, first, last, from !== null && to !== null, meter);

  const total = Math.ceil(Number(last - first + 1n) / WIDTH);
  const report = hasClosedMoves(piles) ? undefined : meter.onProgress;
  function* cuts(): Generator<Fraction> {
    for (let n = first, passed = 0; n <= last; n++, passed++) {
      if (passed % WIDTH === 0) report?.({ done: passed / WIDTH, total });
      yield ratio(n, 1);
    }
  }

  const bestAt = (n: Fraction): readonly SteppedRun[] => finder(from?.gt(n) ? from : to?.lt(n) ? to : n);
  const ranges = partitionByMoves(start, cuts(), bestAt, meter);
  report?.({ done: total, total });
  return strategyWithin(ranges, from, to);
}

/** The strategy of a position whose best moves change only at the ascending `cuts`. */
export function partitionByMoves(
  position: Position,
  cuts: Iterable<Fraction>,
  bestAt: (n: Fraction) => readonly SteppedRun[],
  meter: Meter,
): StrategyRange<Move>[] {
  // There are as many different moves as stones.
  const stones = stonesIn(position);
  let previous: readonly SteppedRun[] = [];
  let moveCount = 0;
  const labelAt = (n: Fraction): readonly SteppedRun[] => {
    const runs = bestAt(n);
    if (sameMoves(runs, previous)) return previous;
    // Counted as the ranges appear, so that too many moves are refused before any is built.
    moveCount += countMoves(position, runs);
    requireMoves(moveCount, position, meter, Math.min(moveCount, stones));
    previous = runs;
    return runs;
  };
  const parts = partition(cuts, labelAt, Object.is);
  const built = moveCount > stones ? position.map((size) => new Array<Move>(size)) : undefined;
  return parts.map(({ interval, label }) => ({ ...interval, moves: listMoves(position, label, built) }));
}

/** Finds the best moves at any N near the integers from `first` to `last`, by strips or else one bonus at a time. */
function admit(
  piles: Position,
  first: bigint,
  last: bigint,
  isBounded: boolean,
  meter: Meter,
): (n: Fraction) => readonly SteppedRun[] {
  const count = Number(last - first + 1n);
  const strips = Math.ceil((count + 1) / WIDTH);
  const swept = capDominantPile(piles).piles;
  const cost = hasClosedMoves(piles) ? undefined : sweepCost(swept, strips);

  if (cost && isBounded) {
    const ends = [first, last].map((n) => bonusWork(piles, new Fraction(n)));
    // Each integer is asked about, and so is each interval between two.
    const work = 2 * count * Math.max(...ends);
    const sweepWork = strips * stripSteps(swept) + STEPS_PER_MOVE * count * stonesIn(swept);
    if (!fits(cost, meter) || work < sweepWork) {
      requireMoves(count, piles, meter);
      if (count > WIDTH) meter.require("maxWork", work, "steps for so wide a range");
      const play = new OneBonus(meter);
      return (bonus) =>
        sayingWhatFits({ wanted: "moves", piles, bonus }, meter, () => play.bestRuns(piles, bonus));
    }
  }
  try {
    if (cost) requireCost(cost, meter, () => undefined);
    requireMoves(count, piles, meter);
  } catch (error) {
    if (isBounded || !(error instanceof LimitError)) throw error;
    throw error.orFitting(
      (spell) => `a short range of N near 0, given by ${spell("from")} and ${spell("to")}`,
    );
  }
  const evaluator = new MoveEvaluator(meter);
  return (bonus) => evaluator.bestRuns(piles, bonus);
}
