// Terms that are tried against samples. A payoff has slopes ±1, so a term is at most the payoff if it is so at its own
// tips. That makes the cost of a test the number of teeth, however wide the sample.
import type { Affine } from "./checker/cells.js";
import { type Teeth, teethAt } from "./checker/form.js";
import { mod } from "./checker/integers.js";
import { heightAt, isPeak, type LevelSample } from "./samples.js";

/** The least of its teeth, N - rise and fall - N. */
export interface Draft {
  readonly teeth: Teeth;
  readonly rise: Affine;
  readonly fall: Affine;
}

export function draftAt({ teeth, rise, fall }: Draft, k: number, N: number): number {
  return Math.min(teethAt(teeth, N), N - rise[0] - rise[1] * k, fall[0] + fall[1] * k - N);
}

/** Visits the tips of a draft from left to right, for as long as the visitor returns true. Some may be cut down. */
function everyTip(
  { teeth: { height, step, peak }, rise, fall }: Draft,
  { k, reach }: LevelSample,
  visit: (N: number, height: number) => boolean,
): boolean {
  // Whole teeth have their peaks between these.
  const from = Math.max(rise[0] + rise[1] * k + height, -2 * reach);
  const to = Math.min(fall[0] + fall[1] * k - height, 2 * reach);
  for (let N = from - mod(from - peak, step); N < to + step; N += step) {
    // The tooth rises on the line of a peak at `left`, and its tip is where that meets the line of its fall.
    const left = Math.max(N, from);
    const at = Math.floor((left + Math.min(N, to)) / 2);
    if (Math.abs(at) <= reach && !visit(at, height + at - left)) return false;
  }
  return true;
}

export function fitsSample(draft: Draft, sample: LevelSample): boolean {
  return everyTip(draft, sample, (N, height) => height <= heightAt(sample, N));
}

/** The peaks of a sample that a draft has too, from left to right. */
export function peaksMet(draft: Draft, sample: LevelSample): number[] {
  const met: number[] = [];
  everyTip(draft, sample, (N, height) => {
    if (height === heightAt(sample, N) && isPeak(sample, N)) met.push(N);
    return true;
  });
  return met;
}

/**
 * Going from N to one side, the first place where the teeth overshoot the payoff. The result is where a line of
 * slope ±1 that cuts them off there reaches 0.
 */
function findEnd(teeth: Teeth, sample: LevelSample, N: number, side: 1 | -1): number {
  const { height, step, peak } = teeth;
  for (let tip = N + side * mod(side * (peak - N), step); Math.abs(tip) <= sample.reach; tip += side * step) {
    if (heightAt(sample, tip) >= height) continue;
    let at = tip;
    while (side * (at - side - N) >= 0 && teethAt(teeth, at - side) > heightAt(sample, at - side)) at -= side;
    return at + side * heightAt(sample, at);
  }
  return side * Infinity;
}

/** The teeth through a seed at k, as far as they overshoot in no sample, with ends that move at the speeds A and B. */
export function widest(
  teeth: Teeth,
  seed: number,
  k: number,
  [A, B]: readonly number[],
  samples: readonly LevelSample[],
): Draft {
  const speed = Math.min(B, Math.max(A, seed / k));
  let [a, b] = [-Infinity, Infinity];
  for (const sample of samples) {
    const N = Math.round(seed + speed * (sample.k - k));
    a = Math.max(a, findEnd(teeth, sample, N, -1) - A * sample.k);
    b = Math.min(b, findEnd(teeth, sample, N, 1) - B * sample.k);
  }
  // An end that keeps its place among the teeth is drawn in to a whole tooth.
  const { height, step, peak } = teeth;
  const spare = (n: number, of: number): number => (of % step === 0 && Number.isFinite(n) ? mod(n, step) : 0);
  return { teeth, rise: [a + spare(peak - height - a, A), A], fall: [b - spare(b - height - peak, B), B] };
}
