// Finds the peaks of a function that has few kinds of stretch: "One position" in docs/proofs/theorem-proofs.md.

import type { Meter } from "../../base/meter.js";
import { Fraction } from "../../piecewise/fraction.js";
import type { Rays, RunsAndRays } from "../../piecewise/peaks.js";

/** A payoff at the integers. Strictly between two neighbouring `ends`, it is affine on each class mod `period`. */
export interface Profile {
  at(N: bigint): bigint;
  readonly period: bigint;
  readonly ends: readonly bigint[];
  /** It has no bend where |N| ≥ reach - 1. */
  readonly reach: bigint;
}

export interface IntegerRun {
  first: bigint;
  readonly step: bigint;
  count: bigint;
  readonly height: bigint;
}

/** Each peak once, in a run or alone with its height. */
export interface IntegerPeaks {
  readonly runs: readonly IntegerRun[];
  readonly lone: ReadonlyMap<bigint, bigint>;
  readonly rays: Rays;
}

const STEPS_PER_BONUS = 500;
const BYTES_PER_BONUS = 50;

/** The reach of (x, y, rest): "Large bonuses" in docs/proofs/closed-forms.md. */
export function reachOf(y: bigint, stones: number): bigint {
  return 2n * y + BigInt(2 * stones + 4);
}

export function peaksOfProfile({ at, period, ends, reach }: Profile, meter: Meter): IntegerPeaks {
  const runs: IntegerRun[] = [];
  const lone = new Map<bigint, bigint>();
  const read = (from: bigint, to: bigint, peaks: Map<bigint, bigint>): Map<bigint, bigint> => {
    meter.countWork(Number(to - from) * STEPS_PER_BONUS);
    meter.countMemory(Number(to - from) * BYTES_PER_BONUS);
    for (let N = from, before = at(N - 1n), here = at(N); N < to; N++) {
      const after = at(N + 1n);
      if (here > before && here > after) peaks.set(N, here);
      [before, here] = [here, after];
    }
    return peaks;
  };

  let unread = 1n - reach;
  let previous = unread;
  const inside = ends.filter((N) => -reach < N && N < reach).sort((a, b) => Number(a - b));
  for (const end of [...inside, reach]) {
    const start = previous + 2n;
    const periods = (end - 2n - start) / period;
    previous = end;
    // Three periods force one slope on all classes, so the ups and downs repeat.
    if (periods < 3n) continue;
    const teeth = read(start, start + period, new Map());
    // Teeth that climb make no runs, and are read one by one.
    if (teeth.size > 0 && at(start) !== at(start + period)) continue;
    for (const [first, height] of teeth) {
      const step = takeRun(teeth, first, period);
      runs.push({ first, step, count: (periods * period) / step, height });
    }
    read(unread, start, lone);
    unread = start + periods * period;
  }
  read(unread, reach, lone);
  const ray = (side: bigint): Fraction | null =>
    at(side * reach) > at(side * (reach - 1n)) ? new Fraction(at(side * reach) - reach) : null;
  return { runs, lone, rays: { left: ray(-1n), right: ray(1n) } };
}

/** Takes out of one period's teeth the closest run that starts at the first of them, and returns its step. */
function takeRun(teeth: Map<bigint, bigint>, first: bigint, period: bigint): bigint {
  const height = teeth.get(first);
  for (let step = 1n; ; step++) {
    if (period % step !== 0n) continue;
    const run = Array.from({ length: Number(period / step) }, (_, i) => first + BigInt(i) * step);
    if (run.some((N) => teeth.get(N) !== height)) continue;
    for (const N of run) teeth.delete(N);
    return step;
  }
}

/** The same peaks in Fractions, with each lone one as a run. */
export function exactPeaks({ runs, lone, rays }: IntegerPeaks): RunsAndRays {
  const singles = Array.from(lone, ([first, height]) => ({ first, step: 1n, count: 1n, height }));
  return {
    runs: [...runs, ...singles].map(({ first, step, count, height }) => ({
      first: new Fraction(first),
      step: new Fraction(step),
      count,
      height: new Fraction(height),
    })),
    rays,
  };
}
