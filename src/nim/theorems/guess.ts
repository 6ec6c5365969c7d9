// Guesses the form of a family from a few high levels: "The search" in docs/proofs/theorem-proofs.md.
import type { Meter } from "../../base/meter.js";
import type { AffineCell } from "./checker/cells.js";
import type { FamilyForm, TermParts } from "./checker/form.js";
import { lcm, orderOf } from "./checker/integers.js";
import { PeakCover } from "./cover.js";
import { areAlike, sampleLevel } from "./samples.js";
import { isEndless } from "./slice.js";
import { tidyForm } from "./tidy.js";

/** A sample holds its heights in 16 bits. */
const WIDEST_REACH = 30_720;

/** A form, and the lowest of the levels that it was fitted to. A greater `effort` takes more and higher levels. */
export function guessForm(
  all: readonly AffineCell[],
  effort: number,
  meter: Meter,
): { form: FamilyForm; level: number } | undefined {
  const cells = all.filter(isEndless);
  const gaps = cells[0].f.length / 3;
  const period = cells.reduce((period, { P, K }) => (K > 0 ? lcm(period, P) : period), 1);
  const speeds = [
    ...new Set([0, ...cells.filter(({ y }) => y[1] > 0).map(({ N, y }) => (period * N[1]) / y[1])]),
  ];
  const fronts = speeds.filter((speed) => speed > 0);
  // A front lays down teeth as it goes, so their step divides its speed. Beside (6,5), the teeth of two fronts combine.
  const spans = effort > 1 ? [fronts.reduce(lcm, 2)] : [2, ...fronts];
  const evens = Array.from({ length: Math.max(...spans) / 2 }, (_, i) => 2 * i + 2);
  const steps = evens.filter((step) => spans.some((span) => span % step === 0));

  // Enough values of k to see each front at every place among the teeth of the faster ones.
  const places = fronts.flatMap((A) => fronts.map((B) => (B > A ? orderOf(A, B) : 1))).reduce(lcm, 1);
  const count = effort * Math.max(2, places);
  // Past the single bonuses, the fronts are well apart.
  const singles = cells.reduce((most, { N }) => (N[1] === 0 ? Math.max(most, Math.abs(N[0])) : most), 0);
  const lowest = effort * Math.ceil((singles + 4 * gaps) / period + 4);
  const reachAt = (k: number): number => 2 * period * (k + 1) + 2 * gaps;
  const reach = reachAt(lowest + count);
  if (reach > WIDEST_REACH) return undefined;
  // Each height takes two bytes, and the case in hand about as many as eight gaps.
  const bytes = 2 * reach * count * (gaps + 8) * 2;
  meter.requireMoreMemory(bytes);

  const cover = new PeakCover(speeds, steps, meter);
  const cases: TermParts[][][] = [];
  for (let residue = 0; residue < period; residue++) {
    const ks = Array.from({ length: count }, (_, i) => lowest + count - 1 - i);
    const levels = ks.map((k) => sampleLevel(cells, period * k + residue, k, reachAt(k), meter));
    const row: TermParts[][] = [];
    // Wide gaps have the longest runs, so they go first.
    for (let d = gaps - 1; d >= 0; d--) {
      const isAsWider = d < gaps - 1 && levels.every((samples) => areAlike(samples[d], samples[d + 1]));
      const terms = isAsWider ? row[d + 1] : cover.findTerms(levels.map((samples) => samples[d]));
      if (!terms) return undefined;
      row[d] = terms;
    }
    cases.push(row);
  }
  return { form: tidyForm(cases), level: period * lowest };
}
