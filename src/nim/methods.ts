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

import type { SweepOptions } from "../base/limits.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Position, readPosition, showPosition, stonesIn } from "../piles/position.js";
import { closedForm, hasClosedForm } from "./closed/functions.js";
import { capDominantPile, payoffPiles } from "./closed/reduce.js";
import { nimMeter } from "./options.js";
import { recurrence } from "./recurrence.js";
import { sweepWork } from "./sweep/cost.js";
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
