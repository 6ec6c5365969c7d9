// Finds the peaks of a function that has few kinds of stretch: "One position" in docs/proofs/theorem-proofs.md.

import type { Meter } from "../../base/meter.js";
import { joinProgressions } from "../../piecewise/find-progressions.js";
import { Fraction } from "../../piecewise/fraction.js";
import { byHeight, type PeakRun, type RunsAndRays } from "../../piecewise/peaks.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";

/** A payoff at the integers. Strictly between two neighbouring `ends`, it is affine on each class mod `period`. */
export interface Profile {
  at(N: bigint): bigint;
  readonly period: bigint;
  readonly ends: readonly bigint[];
  /** It has no bend where |N| ≥ reach - 1. */
  readonly reach: bigint;
}

const STEPS_PER_BONUS = 500;
const BYTES_PER_BONUS = 50;

/** The reach of (x, y, rest): "Large bonuses" in docs/proofs/closed-forms.md. */
export function familyReach(y: bigint, stones: number): bigint {
  return 2n * y + BigInt(2 * stones + 4);
}

/** Each peak once. One that does not repeat is a run of its own. */
export function peaksOfProfile({ at, period, ends, reach }: Profile, meter: Meter): RunsAndRays {
  const runs: PeakRun[] = [];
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
      runs.push(peakRun(first, step, (periods * period) / step, height));
    }
    read(unread, start, lone);
    unread = start + periods * period;
  }
  for (const [N, height] of read(unread, reach, lone)) runs.push(peakRun(N, 1n, 1n, height));
  const ray = (side: bigint): Fraction | null =>
    at(side * reach) > at(side * (reach - 1n)) ? new Fraction(at(side * reach) - reach) : null;
  return { runs, rays: { left: ray(-1n), right: ray(1n) } };
}

function peakRun(first: bigint, step: bigint, count: bigint, height: bigint): PeakRun {
  return { first: new Fraction(first), step: new Fraction(step), count, height: new Fraction(height) };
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

/** The function with these peaks, in as few runs as are found. */
export function joinPeaks({ runs, rays }: RunsAndRays): Sawtooth {
  const joined = byHeight(runs).flatMap((level) =>
    joinProgressions(level, ({ count }) => count === 1n).map((run) => ({ ...run, height: level[0].height })),
  );
  return Sawtooth.fromPeaks(joined, rays);
}
