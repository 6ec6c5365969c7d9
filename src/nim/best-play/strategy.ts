import type { Limits } from "../../base/limits.js";
import { type Fraction, integer } from "../../piecewise/fraction.js";
import { type Position, readPosition, showPosition } from "../../piles/position.js";
import { type StrategyRange, strategyOf } from "../../play/strategy.js";
import { hasClosedMoves } from "../closed/moves.js";
import { capDominantPile, essentialPiles } from "../closed/reduce.js";
import type { Move } from "../move.js";
import { nimMeter } from "../options.js";
import { countMoves, listMoves, type Run, requireMoves, sameRuns } from "../runs.js";
import { requireSweep } from "../sweep/cost.js";
import { MoveEvaluator, reachOf } from "../sweep/evaluator.js";
import { stripCount } from "../sweep/strips.js";
import { WIDTH } from "../sweep/words.js";

/**
 * The exact partition of the N axis by set of best moves, from left to right. A range is a single point
 * where moves tie at one N only. The empty position has one range, with no moves.
 */
export function strategy(position: Position, options?: Limits): StrategyRange<Move>[] {
  const start = readPosition(position);
  const piles = essentialPiles(start);
  const reach = reachOf(piles);
  const meter = nimMeter(options, () => `The strategy of ${showPosition(start)}`);
  const total = stripCount(reach);
  const isSwept = !hasClosedMoves(piles);
  if (isSwept) requireSweep(capDominantPile(piles).piles, total, meter);
  requireMoves(2 * reach, start, meter);

  function* cuts(): Generator<Fraction> {
    for (let n = -reach; n <= reach; n++) {
      if (isSwept && (n + reach) % WIDTH === 0) options?.onProgress?.({ done: (n + reach) / WIDTH, total });
      yield integer(n);
    }
  }

  const evaluator = new MoveEvaluator(meter);
  let previous: readonly Run[] = [];
  let moveCount = 0;
  const bestAt = (n: Fraction): readonly Run[] => {
    const runs = evaluator.bestRuns(piles, n);
    // Counted as the ranges appear, so that too many moves are refused before any is built.
    if (!sameRuns(runs, previous)) moveCount += countMoves(start, runs);
    requireMoves(moveCount, start, meter);
    previous = runs;
    return runs;
  };

  const ranges = strategyOf(cuts(), bestAt, sameRuns, (runs) => listMoves(start, runs));
  if (isSwept) options?.onProgress?.({ done: total, total });
  return ranges;
}
