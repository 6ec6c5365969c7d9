// Covers the peaks of one case with terms. Teeth are kept from a peak out to where they would overshoot the payoff,
// and the nearest front gives each end its speed.

import type { Meter } from "../../base/meter.js";
import { SHORTEST_RUN } from "../../piecewise/find-progressions.js";
import type { TermParts } from "./checker/form.js";
import { mod } from "./checker/integers.js";
import { type Draft, draftAt, fitsSample, peaksMet, widest } from "./drafts.js";
import { heightAt, isPeak, type LevelSample } from "./samples.js";

const STEPS_PER_BONUS = 10;

export class PeakCover {
  /** The terms of earlier cases, which are tried first, so that cases have terms in common. */
  private readonly known: Draft[] = [];

  /**
   * @param speeds How far each front moves in N when k grows by 1, with 0 among them.
   * @param steps The distances between teeth to try.
   */
  constructor(
    private readonly speeds: readonly number[],
    private readonly steps: readonly number[],
    private readonly meter: Meter,
  ) {}

  /** Terms whose maximum has all these samples, unless some peak fits none. */
  findTerms(samples: readonly LevelSample[]): TermParts[] | undefined {
    /** For each sample and bonus, how many of the terms have a peak there. */
    const times = samples.map(({ heights }) => new Uint8Array(heights.length));
    const drafts = new Map<Draft, number[][]>();
    const tally = (met: readonly number[][], change: number): void => {
      for (const [i, { reach }] of samples.entries()) for (const N of met[i]) times[i][reach + N] += change;
    };

    for (const [i, sample] of samples.entries()) {
      const { reach } = sample;
      this.meter.countWork(2 * reach * STEPS_PER_BONUS);
      const isOpen = (N: number): boolean => times[i][reach + N] === 0;
      let open: number[] = [];
      for (let N = 1 - reach; N < reach; N++) if (isOpen(N) && isPeak(sample, N)) open.push(N);
      for (; open.length > 0; open = open.filter(isOpen)) {
        this.meter.countWork(2 * reach * STEPS_PER_BONUS);
        const seed = chooseSeed(open, sample);
        const draft = this.draftThrough(seed, sample, isOpen, samples);
        if (!draft) return undefined;
        const met = samples.map((other) => peaksMet(draft, other));
        drafts.set(draft, met);
        tally(met, 1);
        if (isOpen(seed)) return undefined;
      }
    }
    // A term goes if others have all its peaks.
    for (const [draft, met] of drafts) {
      if (samples.some(({ reach }, i) => met[i].some((N) => times[i][reach + N] === 1))) continue;
      tally(met, -1);
      drafts.delete(draft);
    }
    return [...drafts.keys(), ...this.findRays(samples[0])];
  }

  /** The speed of the front that is nearest to N. */
  private frontAt(N: number, k: number): number {
    return this.speeds.reduce((A, B) => (Math.abs(N - B * k) < Math.abs(N - A * k) ? B : A));
  }

  private findRays(sample: LevelSample): TermParts[] {
    const { k, reach } = sample;
    return [-reach, reach]
      .filter((N) => isPeak(sample, N))
      .map((N) => {
        const zero = N - Math.sign(N) * heightAt(sample, N);
        const speed = this.frontAt(zero, k);
        return { [N > 0 ? "rise" : "fall"]: [zero - speed * k, speed] };
      });
  }

  /** Of the terms through a peak, one that meets the most open peaks. */
  private draftThrough(
    seed: number,
    sample: LevelSample,
    isOpen: (N: number) => boolean,
    samples: readonly LevelSample[],
  ): Draft | undefined {
    const { k } = sample;
    const height = heightAt(sample, seed);
    const speed = this.frontAt(seed, k);
    const meetsSeed = (draft: Draft): boolean => draftAt(draft, k, seed) === height;
    const fits = (draft: Draft): boolean => samples.every((other) => fitsSample(draft, other));
    const known = this.known.filter((draft) => meetsSeed(draft) && fitsSample(draft, sample));
    const fresh = this.steps.map((step) =>
      widest({ height, step, peak: mod(seed, step) }, seed, k, [0, 0], [sample]),
    );
    // In a tie, teeth that keep their place at the nearest front are better.
    const merit = (draft: Draft): number =>
      peaksMet(draft, sample).filter(isOpen).length + (speed % draft.teeth.step === 0 ? 0.5 : 0);
    const ranked = [...known, ...fresh]
      .map((draft) => ({ draft, merit: merit(draft) }))
      .sort((a, b) => b.merit - a.merit);

    // A few peaks are plainer one by one than as the ends of a long run.
    const place = seed - speed * k;
    const lone: Draft = {
      teeth: { height, step: 2, peak: mod(seed, 2) },
      rise: [place - height, speed],
      fall: [place + height, speed],
    };
    if (ranked[0].merit < SHORTEST_RUN && speed % 2 === 0 && fits(lone)) return lone;
    for (const { draft } of ranked) {
      const term = known.includes(draft) ? draft : this.moving(draft, seed, sample, samples);
      if (!meetsSeed(term) || !fits(term)) continue;
      if (term !== draft) this.known.push(term);
      return term;
    }
    return undefined;
  }

  /** Gives speeds to the ends of a draft for one sample, and makes it fit all of them. */
  private moving(draft: Draft, seed: number, sample: LevelSample, samples: readonly LevelSample[]): Draft {
    const { k } = sample;
    const speedsOf = (term: Draft): number[] => {
      const peaks = peaksMet(term, sample);
      return [peaks.at(0), peaks.at(-1)].map((N) => this.frontAt(N ?? seed, k));
    };
    const [A, B] = speedsOf(draft);
    const term = widest(draft.teeth, seed, k, [A, B], samples);
    const [newA, newB] = speedsOf(term);
    // Other levels may cut it back to an inner front.
    if (newA >= A && newB <= B && newB - newA < B - A) return this.moving(term, seed, sample, samples);

    // Its ends are drawn in to the outermost peaks that it meets between its fronts.
    let [a, b] = [Infinity, -Infinity];
    for (const other of samples) {
      const isBetween = (N: number): boolean =>
        A <= this.frontAt(N, other.k) && this.frontAt(N, other.k) <= B;
      const met = peaksMet(term, other);
      const [first, last] = [met.find(isBetween), met.reverse().find(isBetween)];
      if (first === undefined || last === undefined) continue;
      a = Math.min(a, first - heightAt(other, first) - A * other.k);
      b = Math.max(b, last + heightAt(other, last) - B * other.k);
    }
    return { teeth: draft.teeth, rise: [a, A], fall: [b, B] };
  }
}

/** Of the highest peaks, one from the middle of a side, which is likely to lie in a long run. */
function chooseSeed(peaks: readonly number[], sample: LevelSample): number {
  const top = peaks.reduce((most, N) => Math.max(most, heightAt(sample, N)), -Infinity);
  const highest = peaks.filter((N) => heightAt(sample, N) === top).sort((a, b) => Math.abs(a) - Math.abs(b));
  return highest[highest.length >> 1];
}
