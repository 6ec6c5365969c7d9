// Covers the peaks of one case with terms. A term is at most f everywhere if it is so at the valleys. So teeth can be
// kept from a peak out to the nearest valley that they overshoot, and the nearest front gives that end its speed.
import type { Budget } from "./checker/budget.js";
import type { Affine } from "./checker/cells.js";
import { type Teeth, type TermParts, teethAt } from "./checker/form.js";
import { mod } from "./checker/integers.js";
import type { LevelSample, Turn } from "./samples.js";

/** A term with teeth. */
interface Draft extends TermParts {
  readonly teeth: Teeth;
  readonly rise: Affine;
  readonly fall: Affine;
}

const STEPS_PER_TURN = 10;

export function termAt({ teeth, rise, fall }: TermParts, k: number, N: number): number {
  const sides = Math.min(
    rise ? N - rise[0] - rise[1] * k : Infinity,
    fall ? fall[0] + fall[1] * k - N : Infinity,
  );
  return teeth && sides > teeth.height - teeth.step ? Math.min(sides, teethAt(teeth, N)) : sides;
}

/** Of the highest peaks, one from the middle of a side, which is likely to lie in a long run. */
function seedOf(peaks: readonly Turn[]): Turn {
  const top = peaks.reduce((most, [, height]) => Math.max(most, height), -Infinity);
  const highest = peaks.filter(([, height]) => height === top).sort(([a], [b]) => Math.abs(a) - Math.abs(b));
  return highest[highest.length >> 1];
}

export class PeakCover {
  /** The terms of earlier cases, which are tried first, so that cases have terms in common. */
  private readonly known: TermParts[] = [];

  /**
   * @param speeds How far each front moves in N when k grows by 1, with 0 among them.
   * @param steps The distances between teeth to try.
   */
  constructor(
    private readonly speeds: readonly number[],
    private readonly steps: readonly number[],
    private readonly budget: Budget,
  ) {}

  /** Terms whose maximum has all these samples, unless some peak fits none. */
  termsOf(samples: readonly LevelSample[]): TermParts[] | undefined {
    const terms: TermParts[] = [];
    const open = samples.map(({ peaks }) => peaks);
    for (const [i, sample] of samples.entries()) {
      while (open[i].length > 0) {
        const term = this.termThrough(seedOf(open[i]), sample, open[i], samples);
        if (!term) return undefined;
        terms.push(term);
        for (const [j, { k }] of samples.entries())
          open[j] = this.counted(open[j]).filter(([N, height]) => termAt(term, k, N) !== height);
      }
    }
    return this.needed(terms, samples);
  }

  private counted(turns: readonly Turn[]): readonly Turn[] {
    this.budget.spend(turns.length * STEPS_PER_TURN);
    return turns;
  }

  private met(term: TermParts, k: number, peaks: readonly Turn[]): Turn[] {
    return this.counted(peaks).filter(([N, height]) => termAt(term, k, N) === height);
  }

  /** The speed of the front that is nearest to N. */
  private frontAt(N: number, k: number): number {
    return this.speeds.reduce((A, B) => (Math.abs(N - B * k) < Math.abs(N - A * k) ? B : A));
  }

  /** Of the terms through a peak, one that meets the most open peaks. */
  private termThrough(
    seed: Turn,
    sample: LevelSample,
    open: readonly Turn[],
    samples: readonly LevelSample[],
  ): TermParts | undefined {
    const [[N, height], { k }] = [seed, sample];
    if (Math.abs(N) === sample.reach) {
      const zero = N - Math.sign(N) * height;
      const speed = this.frontAt(zero, k);
      return { [N > 0 ? "rise" : "fall"]: [zero - speed * k, speed] };
    }
    const meetsSeed = (term: TermParts): boolean => termAt(term, k, N) === height;
    const known = this.known.filter(meetsSeed) as Draft[];
    const fresh = this.steps.map((step) =>
      this.widest({ height, step, peak: mod(N, step) }, N, k, [0, 0], [sample]),
    );
    // In a tie, teeth that keep their place at the nearest front are better.
    const merit = (draft: Draft): number =>
      2 * this.met(draft, k, open).length + (this.frontAt(N, k) % draft.teeth.step === 0 ? 1 : 0);
    const ranked = [...known, ...fresh]
      .map((draft) => ({ draft, merit: merit(draft) }))
      .sort((a, b) => b.merit - a.merit);
    for (const { draft } of ranked) {
      if (known.includes(draft)) {
        const isUnder = ({ k, valleys }: LevelSample): boolean =>
          this.counted(valleys).every(([N, height]) => termAt(draft, k, N) <= height);
        if (samples.every(isUnder)) return draft;
        continue;
      }
      const term = this.moving(draft, N, sample, samples);
      if (!meetsSeed(term)) continue;
      this.known.push(term);
      return term;
    }
    return undefined;
  }

  /** The teeth through a seed at k, as far as they overshoot no valley, with ends that move at the speeds A and B. */
  private widest(
    teeth: Teeth,
    seed: number,
    k: number,
    [A, B]: readonly number[],
    samples: readonly LevelSample[],
  ): Draft {
    const speed = Math.min(B, Math.max(A, seed / k));
    let [a, b] = [-Infinity, Infinity];
    for (const sample of samples) {
      for (const [N, height] of this.counted(sample.valleys)) {
        if (height >= teeth.height || teethAt(teeth, N) <= height) continue;
        if (N < seed + speed * (sample.k - k)) a = Math.max(a, N - height - A * sample.k);
        else b = Math.min(b, N + height - B * sample.k);
      }
    }
    // An end that keeps its place among the teeth is drawn in to a whole tooth.
    const { height, step, peak } = teeth;
    const spare = (n: number, of: number): number =>
      of % step === 0 && Number.isFinite(n) ? mod(n, step) : 0;
    return { teeth, rise: [a + spare(peak - height - a, A), A], fall: [b - spare(b - height - peak, B), B] };
  }

  /** Gives speeds to the ends of a draft for one sample, and makes it fit all of them. */
  private moving(draft: Draft, seed: number, sample: LevelSample, samples: readonly LevelSample[]): Draft {
    const { k } = sample;
    const speedsOf = (term: Draft): number[] => {
      const peaks = this.met(term, k, sample.peaks);
      return [peaks.at(0), peaks.at(-1)].map((peak) => this.frontAt(peak?.[0] ?? seed, k));
    };
    const [A, B] = speedsOf(draft);
    const term = this.widest(draft.teeth, seed, k, [A, B], samples);
    const [newA, newB] = speedsOf(term);
    // Other levels may cut it back to an inner front.
    if (newA >= A && newB <= B && newB - newA < B - A) return this.moving(term, seed, sample, samples);

    // Its ends are drawn in to the outermost peaks that it meets between its fronts.
    let [a, b] = [Infinity, -Infinity];
    for (const other of samples) {
      for (const [N, height] of this.met(term, other.k, other.peaks)) {
        const front = this.frontAt(N, other.k);
        if (front < A || front > B) continue;
        a = Math.min(a, N - height - A * other.k);
        b = Math.max(b, N + height - B * other.k);
      }
    }
    return { teeth: draft.teeth, rise: [a, A], fall: [b, B] };
  }

  /** Drops each term whose peaks are all met by others. */
  private needed(terms: readonly TermParts[], samples: readonly LevelSample[]): TermParts[] {
    const met = terms.map((term) => samples.flatMap(({ k, peaks }) => this.met(term, k, peaks)));
    const times = new Map<Turn, number>();
    const tally = (peaks: readonly Turn[], change: number): void => {
      for (const peak of peaks) times.set(peak, (times.get(peak) ?? 0) + change);
    };
    for (const peaks of met) tally(peaks, 1);
    return terms.filter((_, i) => {
      const isNeeded = met[i].some((peak) => times.get(peak) === 1);
      if (!isNeeded) tally(met[i], -1);
      return isNeeded;
    });
  }
}
