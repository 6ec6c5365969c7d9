import type { Meter } from "../../base/meter.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { alternatingSum, type Position, stonesIn } from "../../piles/position.js";
import { capDominantPile, type Reduced } from "../closed/reduce.js";
import { requireSweep } from "./cost.js";
import { joinStrips, StripPlan, stripCount, stripStart } from "./strips.js";
import { Sweep } from "./sweep.js";
import { WIDTH, type Word } from "./words.js";

/** A sweep that is within its limits and has yet to be run, here, in threads or as one shard. */
export interface Job extends Reduced {
  readonly plan: StripPlan;
  readonly meter: Meter;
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

/** Admits the smallest sweep of ascending piles, or with a `share` the sweep that shard files hold. */
export function sweepJob(essential: Position, meter: Meter, share?: Share): Job {
  const { piles, shift } = capDominantPile(essential, share && shardThreshold);
  const { index, count } = share ?? { index: 1, count: 1 };
  const strips = stripCount(stonesIn(piles));
  requireSweep(piles, Math.ceil(strips / count), meter);
  return { piles, shift, meter, plan: new StripPlan(strips, (i) => i % count === index - 1) };
}

/** Sweeps all of a job's strips on this thread. */
export function runJob({ piles, shift, plan: whole, meter: { onProgress } }: Job): PiecewiseLinear {
  const sweep = new Sweep(piles);
  const { total } = whole.progress();
  onProgress?.({ done: 0, total });
  // To find the ends costs up to a strip, which two cannot repay.
  const plan = total > 2 ? planBetweenEnds(piles, sweep) : whole;
  for (let first = plan.next(); first !== undefined; first = plan.next()) {
    plan.record(first, sweep.run(first));
    // The plan may have one strip more than was announced.
    const done = total - plan.words.filter((word) => !word).length;
    if (done > 0) onProgress?.({ done, total });
  }
  return joinWords(plan.words, shift);
}

/** A plan with a straight strip known at each end, so that it stops where the function meets them. */
function planBetweenEnds(piles: Position, sweep: Sweep): StripPlan {
  const reach = stonesIn(piles) + 3;
  const [left, right] = sweep.farPayoffs(reach);
  const sign = Math.sign(right);
  // Only speed rests on this guess at the last breakpoint: a little past where an end has the height f(0).
  const atZero = alternatingSum(piles);
  const lastBend = 3 + reach + Math.max(sign * (atZero - left), sign * (atZero - right));
  const likely = Math.ceil((2 * lastBend) / WIDTH);
  const least = stripCount(stonesIn(piles)) + 2;
  const count = least + ((least + likely) & 1);

  const plan = new StripPlan(count);
  const [first, last] = [stripStart(0, count), stripStart(count - 1, count)];
  plan.record(first, { start: left + sign * (-first - reach), slopes: sign > 0 ? 0 : -1 });
  plan.record(last, { start: right + sign * (last - reach), slopes: sign > 0 ? -1 : 0 });
  return plan;
}

/** The payoff function, from the words of all strips. */
export function joinWords(words: readonly (Word | undefined)[], shift: number): PiecewiseLinear {
  const all = words as readonly Word[];
  const slopes = all.map((word) => word.slopes);
  return joinStrips(all[0].start, slopes).shift(shift);
}
