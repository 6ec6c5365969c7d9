// Guesses the form of a family from a few high levels: "The search" in docs/theorem-proofs.md.
import { entryOf } from "../../base/collections.js";
import type { Budget } from "./checker/budget.js";
import type { Affine, AffineCell } from "./checker/cells.js";
import type { FamilyForm, TermParts, TheoremTerm } from "./checker/form.js";
import { lcm, orderOf } from "./checker/integers.js";
import { PeakCover, termAt } from "./cover.js";
import { areAlike, samplesOf } from "./samples.js";
import { isEndless } from "./slice.js";

const BYTES_PER_SAMPLED_VALUE = 48;

/** A form, and the lowest of the levels that it was fitted to. A greater `effort` takes more and higher levels. */
export function guessForm(
  all: readonly AffineCell[],
  effort: number,
  budget: Budget,
): { form: FamilyForm; level: number } | undefined {
  const cells = all.filter(isEndless);
  const gaps = cells[0].f.length / 3;
  const period = cells.reduce((period, { P, K }) => (K > 0 ? lcm(period, P) : period), 1);
  const speeds = [
    ...new Set([0, ...cells.filter(({ y }) => y[1] > 0).map(({ N, y }) => (period * N[1]) / y[1])]),
  ];
  const fronts = speeds.filter((speed) => speed > 0);
  // A front lays down teeth as it goes, so their step divides its speed.
  const evens = Array.from({ length: Math.max(2, ...fronts) / 2 }, (_, i) => 2 * i + 2);
  const steps = evens.filter((step) => [2, ...fronts].some((speed) => speed % step === 0));

  // Enough values of k to see each front at every place among the teeth of the faster ones.
  const places = fronts.flatMap((A) => fronts.map((B) => (B > A ? orderOf(A, B) : 1))).reduce(lcm, 1);
  const count = effort * Math.max(2, places);
  // Past the single bonuses, the fronts are well apart.
  const singles = cells.reduce((most, { N }) => (N[1] === 0 ? Math.max(most, Math.abs(N[0])) : most), 0);
  const lowest = effort * Math.ceil((singles + 4 * gaps) / period + 4);
  const reachAt = (k: number): number => 2 * period * (k + 1) + 2 * gaps;
  const bytes = 2 * reachAt(lowest + count) * count * gaps * BYTES_PER_SAMPLED_VALUE;
  budget.meter.requireMemory(budget.bytes + bytes, "the levels from which its form is guessed");

  const cover = new PeakCover(speeds, steps, budget);
  const cases: TermParts[][][] = [];
  for (let residue = 0; residue < period; residue++) {
    const ks = Array.from({ length: count }, (_, i) => lowest + count - 1 - i);
    const levels = ks.map((k) => samplesOf(cells, period * k + residue, k, reachAt(k), budget));
    const row: TermParts[][] = [];
    // Wide gaps have the longest runs, so they go first.
    for (let d = gaps - 1; d >= 0; d--) {
      const isAsWider = d < gaps - 1 && levels.every((samples) => areAlike(samples[d], samples[d + 1]));
      const terms = isAsWider ? row[d + 1] : cover.termsOf(levels.map((samples) => samples[d]));
      if (!terms) return undefined;
      row[d] = terms;
    }
    cases.push(row);
  }
  return { form: formOf(period, cases, lowest), level: period * lowest };
}

/** Numbers the terms, in the plainest kind that each can have. */
function formOf(period: number, cases: readonly TermParts[][][], k: number): FamilyForm {
  const everyCase = cases.flat();
  const terms: TheoremTerm[] = [];
  const [byText, byParts] = [new Map<string, number>(), new Map<TermParts, number>()];
  const indexOf = (parts: TermParts): number =>
    entryOf(byParts, parts, () => {
      const beside = everyCase
        .filter((all) => all.includes(parts))
        .map((all) => all.filter((other) => other !== parts));
      const term = trimmed(termOf(parts), beside, k);
      return entryOf(byText, JSON.stringify(term), () => terms.push(term) - 1);
    });
  return {
    period,
    terms,
    cases: cases.map((row) => row.map((all) => all.map(indexOf).sort((a, b) => a - b))),
  };
}

function termOf({ teeth, rise = [0, 0], fall }: TermParts): TheoremTerm {
  if (!teeth || !fall)
    return fall ? { kind: "ray", slope: -1, zero: fall } : { kind: "ray", slope: 1, zero: rise };
  const { height, step, peak } = teeth;
  const [first, last]: Affine[] = [
    [rise[0] + height, rise[1]],
    [fall[0] - height, fall[1]],
  ];
  if ([first[0] - peak, first[1], last[0] - peak, last[1]].some((n) => n % step !== 0))
    return { kind: "cut", height, step, peak, from: rise, to: fall };
  return { kind: "run", height, step: `${first}` === `${last}` ? 1 : step, first, last };
}

/** A run that stays still loses the outer peaks that moving terms have too, in all its cases. */
function trimmed(term: TheoremTerm, beside: readonly TermParts[][], k: number): TheoremTerm {
  if (term.kind !== "run" || term.first[1] !== 0 || term.last[1] !== 0) return term;
  const { height, step } = term;
  const moves = ({ rise, fall }: TermParts): boolean => rise?.[1] !== 0 || fall?.[1] !== 0;
  const isShared = (N: number): boolean =>
    beside.every((others) => others.some((other) => moves(other) && termAt(other, k, N) === height));
  let [first, last] = [term.first[0], term.last[0]];
  while (first < last && isShared(first)) first += step;
  while (first < last && isShared(last)) last -= step;
  return { ...term, step: first === last ? 1 : step, first: [first, 0], last: [last, 0] };
}
