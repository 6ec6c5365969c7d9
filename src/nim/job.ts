import { type Position, readPosition, showPosition, sortedPiles, stonesIn } from "../heaps/position.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { closedForm } from "./closed-forms.js";
import { Budget, type Limits, type SweepOptions } from "./limits.js";
import { nimOptions } from "./options.js";
import { cancelOnes, capDominantPile, type Reduced } from "./reduce.js";
import { requireSweep, sweepWork } from "./sweep/cost.js";
import { joinStrips, StripPlan, stripCount } from "./sweep/strips.js";
import { Sweep } from "./sweep/sweep.js";
import type { Word } from "./sweep/words.js";

/** A sweep that is within its budget and has yet to be run, here, in threads or as one shard. */
export interface Job extends Reduced {
  readonly plan: StripPlan;
  readonly budget: Budget;
}

/** Every `count`-th strip, from the `index`-th, counting from 1. */
export interface Share {
  /** Which share this is, from 1 to `count`. */
  readonly index: number;
  /** How many shares there are. */
  readonly count: number;
}

/** Shard format 1 caps a dominant pile here, which fixes the `shift` and `stripCount` in its files. */
const shardThreshold = (others: number): number => 2 * others + 2;

/**
 * The payoff function if a formula gives it, and otherwise the smallest sweep that will.
 * With a `share`, the sweep is the one that shard files hold.
 */
export function prepare(
  position: Position,
  limits: Limits | undefined,
  share?: Share,
): PiecewiseLinear | Job {
  const essential = cancelOnes(sortedPiles(readPosition(position)), 0);
  const budget = new Budget(() => `The payoff function of ${showPosition(position)}`, nimOptions(limits));
  const formula = closedForm(essential, budget);
  if (formula) return formula;

  const { piles, shift } = capDominantPile(essential, share && shardThreshold);
  const { index, count } = share ?? { index: 1, count: 1 };
  const strips = stripCount(stonesIn(piles));
  requireSweep(piles, Math.ceil(strips / count), budget);
  return { piles, shift, budget, plan: new StripPlan(strips, (i) => i % count === index - 1) };
}

/** The steps of sweeping that one position's function takes, in the unit of `maxWork`. It never refuses. */
export function functionWork(position: Position): number {
  const { piles } = capDominantPile(cancelOnes(sortedPiles(position), 0));
  const [z, y, x, ...more] = piles;
  const isClosed = x === undefined || (more.length === 0 && (z === 1 || z === y || y === x));
  return isClosed ? 0 : sweepWork(piles, stripCount(stonesIn(piles)));
}

/** Sweeps a job's strips on this thread. */
export function runJob({ piles, plan }: Job, onProgress: SweepOptions["onProgress"]): void {
  const sweep = new Sweep(piles);
  onProgress?.(plan.progress());
  for (let first = plan.next(); first !== undefined; first = plan.next()) {
    plan.record(first, sweep.run(first));
    onProgress?.(plan.progress());
  }
}

/** The payoff function, from the words of all strips. */
export function joinWords(words: readonly (Word | undefined)[], shift: number): PiecewiseLinear {
  const all = words as readonly Word[];
  const f = joinStrips(
    all[0].start,
    Int32Array.from(all, (word) => word.slopes),
  );
  return shift === 0 ? f : f.shift(shift);
}
