// Which method takes which positions. Each gives what recurrence.ts defines, and the first that applies is used.
//
// The whole function:
//   recurrence.ts  up to 4 stones: there is nothing to save
//   closed/        two piles; three of which one is 1 or two are equal. A formula, whatever their size.
//   sweep/         any position: 32 units of N at once, in machine words, or
//   theorems/      two piles of any size beside a small rest, whichever is estimated to be cheaper. It cuts all
//                  levels and bonuses into cells, which also prove a form for the whole family.
//   tables/        many positions that are wanted together, in one sweep
//
// One bonus, and the best moves there, where one-bonus.ts chooses:
//   closed/        as above; equal piles, which cancel; three or four piles that are all far above |N|
//   search/        four or more piles of any size at a small |N|, by cheap moves and a cut that proves itself
//   sweep/         one strip of it, or
//   band/          two piles of any size beside a small rest, whichever is estimated to be cheaper

import { LimitError } from "../base/errors.js";
import type { Limits } from "../base/limits.js";
import { Meter } from "../base/meter.js";
import { piecesOfPeaks } from "../piecewise/peaks.js";
import { fromPieces, type PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { totalCount } from "../piecewise/progression.js";
import { type Position, readPosition, showPosition, stonesIn } from "../piles/position.js";
import { stripSteps } from "./band/cost.js";
import { closedForm, hasClosedForm, requireBreakpoints } from "./closed/functions.js";
import { capDominantPile, payoffPiles } from "./closed/reduce.js";
import { nimMeter } from "./options.js";
import { recurrence } from "./recurrence.js";
import { fits, fittingSweep, sweepCost, sweepWork } from "./sweep/cost.js";
import { type Job, type Share, sweepJob } from "./sweep/job.js";
import { stripCount } from "./sweep/strips.js";
import { cellCost } from "./theorems/cost.js";
import { type Pausing, peaksByCells } from "./theorems/kept.js";
import { exactPeaks, type IntegerPeaks } from "./theorems/profile.js";

const FEW_STONES = 4;
const smallest = new Map<string, PiecewiseLinear>();
/** Unless two piles hold this many stones, the sweep is the cheaper without an estimate. */
const LARGE_PILE = 100;

/** The piles with the payoff of a caller's position, and the meter of a request for its function. */
export function functionRequest(position: Position, options: Limits | undefined): [Position, Meter] {
  const piles = payoffPiles(readPosition(position));
  return [piles, nimMeter(options, () => `The payoff function of ${showPosition(position)}`)];
}

/** Which methods are within the limits for ascending piles, and whether to take the cells. */
function choice(piles: Position, meter: Meter): { takesCells: boolean; sweepFits?: boolean } {
  if (hasClosedForm(piles) || piles[piles.length - 2] < LARGE_PILE) return { takesCells: false };
  const swept = capDominantPile(piles).piles;
  const strips = stripCount(stonesIn(swept));
  const { work, bytes } = cellCost(piles.slice(0, -2));
  const cellsFit = work <= meter.limits.maxWork && bytes <= meter.limits.maxMemory && work < Infinity;
  const sweepFits = fits(sweepCost(swept, strips), meter);
  return { takesCells: cellsFit === sweepFits ? work < strips * stripSteps(swept) : cellsFit, sweepFits };
}

/** What `build` makes of the peaks from the cells. There is no result if another method should be taken. */
export function* byCells<Result>(
  piles: Position,
  meter: Meter,
  build: (peaks: IntegerPeaks, meter: Meter) => Result,
): Pausing<Result | undefined> {
  const { takesCells, sweepFits } = choice(piles, meter);
  try {
    return takesCells ? build(yield* peaksByCells(piles, meter), meter) : undefined;
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    // The cost of the cells is only estimated, but that of the sweep is sure.
    if (sweepFits) return undefined;
    const smaller = fittingSweep(piles, meter);
    throw smaller ? error.orFitting(smaller) : error;
  }
}

/** The function with these peaks, if its breakpoints fit in memory. */
export function functionOfPeaks(found: IntegerPeaks, meter: Meter): PiecewiseLinear {
  const peaks = exactPeaks(found);
  requireBreakpoints(2 * Number(totalCount(peaks.runs)), meter);
  return fromPieces(piecesOfPeaks(peaks));
}

/**
 * Leaving the cells aside: the payoff function if it needs no sweep, and otherwise the sweep, admitted but not yet
 * run. A shard is always a share of this sweep.
 */
export function functionOrJob(
  position: Position,
  options: Limits | undefined,
  share?: Share,
): PiecewiseLinear | Job {
  const [piles, meter] = functionRequest(position, options);
  if (stonesIn(piles) <= FEW_STONES) return recurrence(piles, smallest);
  return hasClosedForm(piles) ? closedForm(piles, meter) : sweepJob(piles, meter, share);
}

/** The steps that one position's function takes, in the unit of `maxWork`. It never refuses. */
export function functionWork(position: Position): number {
  const { piles } = capDominantPile(payoffPiles(position));
  if (hasClosedForm(piles)) return 0;
  if (choice(piles, new Meter(undefined)).takesCells) return cellCost(piles.slice(0, -2)).work;
  return sweepWork(piles, stripCount(stonesIn(piles)));
}

/** Whether a position's function comes from a sweep, and not from a closed form or the cells. */
export function needsSweep(position: Position): boolean {
  const piles = payoffPiles(position);
  return !hasClosedForm(piles) && !choice(piles, new Meter(undefined)).takesCells;
}
