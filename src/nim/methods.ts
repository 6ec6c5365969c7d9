// Which method takes which positions. Each gives what recurrence.ts defines, and the first that applies is used.
//
// The whole function:
//   recurrence.ts  up to 12 stones, where a function once found is kept
//   closed/        two piles; three of which one is 1 or two are equal. A formula, whatever their size.
//   far/           one sweep at a bonus past every breakpoint, and a search that it cuts short, or
//   sweep/         any position: 32 units of N at once, in machine words, which is also the fallback, or
//   theorems/      two piles of any size beside a small rest, whichever is estimated to be cheaper. It cuts all
//                  levels and bonuses into cells, which also prove a form for the whole family.
//   tables/        many positions that are wanted together, in one sweep
//
// One bonus, and the best moves there, where one-bonus.ts chooses:
//   closed/        as above; equal piles, which cancel; three or four piles that are all far above |N|
//   search/        four or more piles of any size at a small |N|, by cheap moves and a cut that proves itself
//   far/, sweep/   the far table and its search, or one strip of the sweep, or
//   band/          two piles of any size beside a small rest, whichever is estimated to be cheaper

import { LimitError } from "../base/errors.js";
import type { Limits } from "../base/limits.js";
import { Meter } from "../base/meter.js";
import { readOptions } from "../base/options.js";
import { copyOfLines } from "../piecewise/lines.js";
import type { RunsAndRays } from "../piecewise/peaks.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Position, readPosition, showPosition, stonesIn } from "../piles/position.js";
import { stripSteps } from "./band/cost.js";
import { closedForm, hasClosedForm } from "./closed/functions.js";
import { capDominantPile, payoffPiles } from "./closed/reduce.js";
import { recurrence } from "./recurrence.js";
import { fits, fittingSweep, sweepCost, sweepWork } from "./sweep/cost.js";
import { type Job, type Share, sweepJob } from "./sweep/job.js";
import { stripCount } from "./sweep/strips.js";
import { cellCost } from "./theorems/cost.js";
import { peaksByCells } from "./theorems/kept.js";

/** Up to this many stones the recurrence is the quickest, since it keeps every function that it has found. */
const FEW_STONES = 12;
const smallest = new Map<string, PiecewiseLinear>();
/** Unless two piles hold this many stones, the sweep is the cheaper without an estimate. */
const LARGE_PILE = 100;

/** A caller's request for a whole function. */
export interface FunctionRequest {
  /** Ascending piles with the payoff of the caller's position. */
  readonly piles: Position;
  readonly meter: Meter;
}

export function readRequest(position: Position, limits: Limits | undefined): FunctionRequest {
  const piles = payoffPiles(readPosition(position));
  const meter = new Meter(readOptions(limits), () => `The payoff function of ${showPosition(position)}`);
  return { piles, meter };
}

/** Whether the cells are the method to try: the only one within the limits, or else the cheaper. */
export function prefersCells({ piles, meter }: FunctionRequest): boolean {
  if (hasClosedForm(piles) || piles[piles.length - 2] < LARGE_PILE) return false;
  const { work, bytes } = cellCost(piles.slice(0, -2));
  const cellsFit = work <= meter.limits.maxWork && bytes <= meter.limits.maxMemory && work < Infinity;
  if (cellsFit !== sweepFits(piles, meter)) return cellsFit;
  const swept = capDominantPile(piles).piles;
  return work < stripCount(stonesIn(swept)) * stripSteps(swept);
}

function sweepFits(piles: Position, meter: Meter): boolean {
  const swept = capDominantPile(piles).piles;
  return fits(sweepCost(swept, stripCount(stonesIn(swept))), meter);
}

/** What `build` makes of the peaks from the cells. There is no result if the sweep should be taken after all. */
export function tryCells<Result>(
  request: FunctionRequest,
  build: (peaks: RunsAndRays, meter: Meter) => Result,
): Result | undefined {
  try {
    return build(peaksByCells(request.piles, request.meter), request.meter);
  } catch (error) {
    throwUnlessSweepFits(error, request);
    return undefined;
  }
}

/** The cost of the cells is only estimated, but that of the sweep is sure. So their refusal need not be the end. */
export function throwUnlessSweepFits(error: unknown, { piles, meter }: FunctionRequest): void {
  if (!(error instanceof LimitError)) throw error;
  if (sweepFits(piles, meter)) return;
  const smaller = fittingSweep(piles, meter);
  throw smaller ? error.orFitting(smaller) : error;
}

/**
 * Leaving the cells aside: the payoff function if it needs no sweep, and otherwise the sweep, admitted but not yet
 * run. A shard is always a share of this sweep.
 */
export function functionOrJob({ piles, meter }: FunctionRequest, share?: Share): PiecewiseLinear | Job {
  const isClosed = hasClosedForm(piles);
  if (stonesIn(piles) <= FEW_STONES && (isClosed || !share))
    return PiecewiseLinear.fromLines(copyOfLines(recurrence(piles, smallest).lines));
  return isClosed ? closedForm(piles, meter) : sweepJob(piles, meter, share);
}

/** The steps that one position's function takes, in the unit of `maxWork`. It never refuses. */
export function functionWork(position: Position): number {
  const { piles } = capDominantPile(payoffPiles(position));
  if (hasClosedForm(piles)) return 0;
  if (prefersCells({ piles, meter: new Meter(undefined) })) return cellCost(piles.slice(0, -2)).work;
  return sweepWork(piles, stripCount(stonesIn(piles)));
}

/** Whether a position's function comes from a sweep, and not from a closed form or the cells. */
export function needsSweep(position: Position): boolean {
  const piles = payoffPiles(position);
  return !hasClosedForm(piles) && !prefersCells({ piles, meter: new Meter(undefined) });
}
