import type { Meter } from "../../base/meter.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { type Position, stonesIn } from "../../piles/position.js";
import { capDominantPile, type Reduced } from "../closed/reduce.js";
import { requireSweep } from "./cost.js";
import { joinStrips, StripPlan, stripCount } from "./strips.js";
import { Sweep } from "./sweep.js";
import type { Word } from "./words.js";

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
export function runJob({ piles, shift, plan, meter: { onProgress } }: Job): PiecewiseLinear {
  const sweep = new Sweep(piles);
  onProgress?.(plan.progress());
  for (let first = plan.next(); first !== undefined; first = plan.next()) {
    plan.record(first, sweep.run(first));
    onProgress?.(plan.progress());
  }
  return joinWords(plan.words, shift);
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
