import { LimitError, type Wording } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { ceiling, clamp, Fraction, floor, ratio } from "../../piecewise/fraction.js";
import { partition, readRange } from "../../piecewise/interval.js";
import type { Rational } from "../../piecewise/rational.js";
import { type Position, readPosition, showPosition, stonesIn } from "../../piles/position.js";
import { isPoint, MOST_NAMED_AT_A_POINT, type StrategyRange, strategyWithin } from "../../play/strategy.js";
import { stripSteps } from "../band/cost.js";
import { bonusWork } from "../bonus-work.js";
import { hasClosedMoves } from "../closed/moves.js";
import { capDominantPile, essentialPiles } from "../closed/reduce.js";
import { farBudget } from "../far/cost.js";
import { partReporter } from "../far/function.js";
import { walkBest } from "../far/moves.js";
import type { PartReport } from "../far/table.js";
import type { Move } from "../move.js";
import { OneBonus } from "../one-bonus.js";
import { countMoves, listMoves, requireMoves, type SteppedRun, sameMoves } from "../runs.js";
import { sayingWhatFits } from "../search/would-fit.js";
import { fits, requireCost, sweepCost } from "../sweep/cost.js";
import { MoveEvaluator, reachOf, runsBetween } from "../sweep/evaluator.js";
import { WIDTH } from "../sweep/words.js";

/** What it takes to read one move from a swept strip, in steps of sweeping. */
const STEPS_PER_MOVE = 500;

export const SHORT_RANGE: Wording = (spell) =>
  `a short range of N near 0, given by ${spell("from")} and ${spell("to")}`;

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
  return findStrategy(readPosition(position), readOptions(unlessMapped(options), ["from", "to"]));
}

/** The integers at which the best moves may change within a range, and the steps that each method would take. */
export interface StrategyPlan {
  readonly from: Fraction | null;
  readonly to: Fraction | null;
  readonly first: bigint;
  readonly last: bigint;
  readonly byStrips: number;
  readonly byBonus: number;
}

export function planStrategy(piles: Position, options: StrategyOptions): StrategyPlan {
  const [from, to] = readRange(options.from ?? null, options.to ?? null);
  // The best moves change only at integers, and not beyond the reach.
  const reach = BigInt(reachOf(piles));
  const first = from ? clamp(ceiling(from), -reach, reach + 1n) : -reach;
  const last = to ? clamp(floor(to), -reach - 1n, reach) : reach;
  if (hasClosedMoves(piles)) return { from, to, first, last, byStrips: 0, byBonus: Infinity };

  const count = Number(last - first + 1n);
  const swept = capDominantPile(piles).piles;
  const byStrips =
    Math.ceil((count + 1) / WIDTH) * stripSteps(swept) + STEPS_PER_MOVE * count * stonesIn(swept);
  // Each integer is asked about, and so is each interval between two.
  const byBonus =
    from && to
      ? 2 * count * Math.max(...[first, last].map((n) => bonusWork(piles, new Fraction(n))))
      : Infinity;
  return { from, to, first, last, byStrips, byBonus };
}

/** `strategy`, with its arguments read. `isToDraw` is as in `partitionByMoves`. */
export function findStrategy(
  start: Position,
  options: StrategyOptions,
  isToDraw = false,
): StrategyRange<Move>[] {
  const meter = new Meter(options, () => `The strategy of ${showPosition(start)}`);
  const piles = essentialPiles(start);
  const plan = planStrategy(piles, options);
  const { first, last } = plan;
  const total = Math.ceil(Number(last - first + 1n) / WIDTH);
  const report = hasClosedMoves(piles) ? undefined : partReporter(meter, total);
  const finder = admit(piles, plan, meter, report);

  let passed = 0;
  const bestAt = (n: Fraction): readonly SteppedRun[] => {
    // Two questions pass each unit of N.
    if (passed < 2 * WIDTH * total) report?.(passed / (2 * WIDTH * total));
    passed++;
    return finder(n);
  };
  const ranges = partitionByMoves(start, plan, bestAt, meter, isToDraw);
  report?.(1);
  return ranges;
}

/**
 * The strategy over a plan's range, from the best moves at each N.
 * @param isToDraw Whether to cut short the lists at single values of N, where a million moves may tie. More are kept
 * than a picture names, and than are best on the two sides, so it can still tell whether any others are best.
 */
export function partitionByMoves(
  position: Position,
  { from, to, first, last }: StrategyPlan,
  bestAt: (n: Fraction) => readonly SteppedRun[],
  meter: Meter,
  isToDraw: boolean,
): StrategyRange<Move>[] {
  function* cuts(): Generator<Fraction> {
    for (let n = first; n <= last; n++) yield ratio(n, 1);
  }
  // There are as many different moves as stones.
  const stones = stonesIn(position);
  let moveCount = 0;
  const count = (runs: readonly SteppedRun[]): void => {
    moveCount += countMoves(position, runs);
    requireMoves(moveCount, position, meter, Math.min(moveCount, stones));
  };
  let previous: readonly SteppedRun[] = [];
  const labelAt = (n: Fraction): readonly SteppedRun[] => {
    const runs = bestAt(from?.gt(n) ? from : to?.lt(n) ? to : n);
    if (sameMoves(runs, previous)) return previous;
    // Counted as the ranges appear, so that too many moves are refused before any is built.
    if (!isToDraw) count(runs);
    previous = runs;
    return runs;
  };
  const whole = partition(cuts(), labelAt, Object.is).map(({ interval, label }) => ({
    ...interval,
    moves: label,
  }));
  let parts = strategyWithin(whole, from, to);
  if (isToDraw) {
    parts = parts.map((part, i, all) => {
      const beside = [i - 1, i + 1].flatMap((j) => all[j]?.moves ?? []);
      const kept = countMoves(position, beside) + MOST_NAMED_AT_A_POINT + 1;
      return isPoint(part) ? { ...part, moves: part.moves.map((run) => shortened(run, kept)) } : part;
    });
    for (const { moves } of parts) count(moves);
  }
  const built = moveCount > stones ? position.map((size) => new Array<Move>(size)) : undefined;
  return parts.map((part) => ({ ...part, moves: listMoves(position, part.moves, built) }));
}

function shortened(run: SteppedRun, count: number): SteppedRun {
  return { ...run, most: Math.min(run.most, run.least + (count - 1) * (run.step ?? 1)) };
}

/** Finds the best moves at any N of a plan, by the far table, by strips, or else one bonus at a time. */
function admit(
  piles: Position,
  plan: StrategyPlan,
  meter: Meter,
  report: PartReport | undefined,
): (n: Fraction) => readonly SteppedRun[] {
  const { first, last, byBonus, byStrips } = plan;
  const isBounded = plan.from !== null && plan.to !== null;
  const count = Number(last - first + 1n);
  const strips = Math.ceil((count + 1) / WIDTH);
  const reduced = capDominantPile(piles);
  const cost = hasClosedMoves(piles) ? undefined : sweepCost(reduced.piles, strips);

  if (cost && isBounded && (!fits(cost, meter) || byBonus < byStrips)) {
    requireMoves(count, piles, meter);
    if (count > WIDTH) meter.require("maxWork", byBonus, "steps for so wide a range");
    const play = new OneBonus(meter);
    return (bonus) =>
      sayingWhatFits({ wanted: "moves", piles, bonus }, meter, () => play.bestRuns(piles, bonus));
  }
  try {
    if (cost) requireCost(cost, meter, () => undefined);
    requireMoves(count, piles, meter);
  } catch (error) {
    if (isBounded || !(error instanceof LimitError)) throw error;
    throw error.orFitting(SHORT_RANGE);
  }
  const budget = cost ? farBudget(reduced.piles, strips, meter) : 0;
  if (budget > 0) {
    // Between the range's ends and the integers within it, the next integer outside is needed too.
    const far = stonesIn(reduced.piles) + 1;
    const walked = walkBest(
      reduced,
      Math.max(Number(first) - 1, -far),
      Math.min(Number(last) + 1, far),
      budget,
      report,
    );
    if (walked) return (bonus) => runsBetween(bonus, walked);
  }
  const evaluator = new MoveEvaluator(meter);
  return (bonus) => evaluator.bestRuns(piles, bonus);
}
