// Rewrites guessed terms so that the cases have as much in common as they can. The checker sees only the result.
import { entryOf } from "../../base/collections.js";
import { SHORTEST_RUN } from "../../piecewise/find-progressions.js";
import type { Affine } from "./checker/cells.js";
import type { FamilyForm, TermParts, TheoremTerm } from "./checker/form.js";
import { mod } from "./checker/integers.js";

type RunTerm = Extract<TheoremTerm, { kind: "run" }>;

/** The form with these terms for each residue and gap. */
export function tidyForm(cases: readonly (readonly (readonly TermParts[])[])[]): FamilyForm {
  const plain = cases.map((gaps) => gaps.map((all) => lengthened(all.map(joinParts).flatMap(loneOrLong))));
  const cores = commonCores(plain.flatMap((gaps) => gaps.slice(1)));
  const terms: TheoremTerm[] = [];
  const indices = new Map<string, number>();
  const indexOf = (term: TheoremTerm): number =>
    entryOf(indices, JSON.stringify(term), () => terms.push(term) - 1);
  const tidy = (all: readonly TheoremTerm[], d: number): number[] => {
    const pieces = all.flatMap((term) => (d > 0 ? cutAround(term, cores) : term)).flatMap(loneOrLong);
    const kept = pieces.filter((term) => !pieces.some((other) => isLonePeakOf(term, other)));
    return [...new Set(kept.map(indexOf))].sort((a, b) => a - b);
  };
  return { period: cases.length, terms, cases: plain.map((gaps) => gaps.map(tidy)) };
}

/** A term of the plainest kind that has these parts. */
function joinParts({ teeth, rise = [0, 0], fall }: TermParts): TheoremTerm {
  if (!fall) return { kind: "ray", slope: 1, zero: rise };
  if (!teeth) return { kind: "ray", slope: -1, zero: fall };
  const { height, step, peak } = teeth;
  const first: Affine = [rise[0] + height, rise[1]];
  const last: Affine = [fall[0] - height, fall[1]];
  const isWhole = [first[0] - peak, first[1], last[0] - peak, last[1]].every((n) => n % step === 0);
  return isWhole
    ? { kind: "run", height, step, first, last }
    : { kind: "cut", height, step, peak, from: rise, to: fall };
}

const grows = (term: TheoremTerm): boolean => term.kind === "run" && term.first[1] < term.last[1];

/** Each growing run goes on through the lone peaks that continue it. */
function lengthened(terms: readonly TheoremTerm[]): TheoremTerm[] {
  const lone = new Set(
    terms.flatMap((term) => (term.kind === "run" && term.step === 1 ? `${[term.height, term.first]}` : [])),
  );
  return terms.map((term) => {
    if (term.kind !== "run" || !grows(term)) return term;
    const moved = ([a, A]: Affine, step: number): Affine =>
      lone.has(`${[term.height, a + step, A]}`) ? moved([a + step, A], step) : [a, A];
    return { ...term, first: moved(term.first, -term.step), last: moved(term.last, term.step) };
  });
}

/** Equal for runs that differ only in a bounded number of peaks at their ends. */
const kinOf = ({ height, step, first, last }: RunTerm): string =>
  `${[height, step, mod(first[0], step), first[1], last[1]]}`;

/** For each kin of growing runs that is in all the cases, the part that all its runs share. */
function commonCores(cases: readonly (readonly TheoremTerm[])[]): Map<string, RunTerm> {
  const runs = cases.map((all) => all.filter(grows) as RunTerm[]);
  const kins = runs.map((all) => new Set(all.map(kinOf)));
  const cores = new Map<string, RunTerm>();
  for (const run of runs.flat()) {
    const kin = kinOf(run);
    if (!kins.every((set) => set.has(kin))) continue;
    const { first, last } = cores.get(kin) ?? run;
    cores.set(kin, {
      ...run,
      first: [Math.max(first[0], run.first[0]), first[1]],
      last: [Math.min(last[0], run.last[0]), last[1]],
    });
  }
  return cores;
}

/** A run as its core, and the peaks before and after that. */
function cutAround(term: TheoremTerm, cores: ReadonlyMap<string, RunTerm>): TheoremTerm[] {
  const core = term.kind === "run" && cores.get(kinOf(term));
  if (!core) return [term];
  const { first, last, step } = core;
  return [
    { ...term, last: [first[0] - step, first[1]] },
    core,
    { ...term, first: [last[0] + step, last[1]] },
  ];
}

/** A run of a few peaks, as a term for each. */
function loneOrLong(term: TheoremTerm): TheoremTerm[] {
  if (term.kind !== "run" || term.first[1] !== term.last[1]) return [term];
  const { height, step, first, last } = term;
  const length = (last[0] - first[0]) / step + 1;
  if (length >= SHORTEST_RUN) return [term];
  return Array.from({ length }, (_, i) => {
    const peak: Affine = [first[0] + i * step, first[1]];
    return { kind: "run", height, step: 1, first: peak, last: peak };
  });
}

/** Whether a term is one peak, which a longer run has too at all large k. */
function isLonePeakOf(term: TheoremTerm, run: TheoremTerm): boolean {
  if (term.kind !== "run" || run.kind !== "run" || term.step > 1 || run.step === 1) return false;
  const [a, A] = term.first;
  const isInside = (A - run.first[1] || a - run.first[0]) >= 0 && (run.last[1] - A || run.last[0] - a) >= 0;
  return isInside && term.height === run.height && A % run.step === 0 && (a - run.first[0]) % run.step === 0;
}
