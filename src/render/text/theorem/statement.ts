// Words a theorem, in no particular format. In a sentence, mathematics stands between two $.
import { batched, entryOf } from "../../../base/collections.js";
import type { TheoremTerm } from "../../../nim/theorems/checker/form.js";
import type { TheoremJSON } from "../../../nim/theorems/checker/stored.js";
import { familyName } from "../../../nim/theorems/theorem.js";
import { hasDots, writeTerms } from "./terms.js";

/** The cases of some residues of y, each with the gaps that it is for. */
export interface CaseGroup {
  readonly residues: string;
  readonly cases: readonly { readonly gaps: string; readonly terms: readonly string[] }[];
}

export interface Statement {
  /** Sentences, and between them lists of terms to display. */
  readonly paragraphs: readonly (string | readonly string[])[];
  readonly headings: readonly string[];
  /** It is empty if all cases with d ≥ 1 have the same terms. */
  readonly table: readonly CaseGroup[];
}

/** The residues that have each value. */
function byResidue<T>(values: readonly T[]): [string, T][] {
  const groups = new Map<string, number[]>();
  for (const [residue, value] of values.entries())
    entryOf(groups, JSON.stringify(value), () => []).push(residue);
  return Array.from(groups.values(), (residues) => [residues.join(", "), values[residues[0]]]);
}

const LONGEST_IN_A_SENTENCE = 30;

type Indices = readonly number[];

/** The terms that all the lists have, and the lists without them. */
function factored(lists: readonly Indices[]): [Indices, Indices[]] {
  const shared = lists[0].filter((i) => lists.every((list) => list.includes(i)));
  return [shared, lists.map((list) => list.filter((i) => !shared.includes(i)))];
}

/** The rows for d = 1, 2, …, where the last stands for all wider gaps too. Neighbours that are alike are joined. */
function byGap(lists: readonly Indices[], write: (indices: Indices) => string[]): CaseGroup["cases"] {
  const [shared, own] = factored(lists);
  const starts = [...own.keys()].filter((i) => i === 0 || `${own[i]}` !== `${own[i - 1]}`);
  const rows = starts.map((start, i) => {
    const [least, most] = [start + 1, starts[i + 1]];
    const gaps = most === undefined ? `≥ ${least}` : most === least ? `${least}` : `${least}–${most}`;
    return { gaps, terms: write(own[start]) };
  });
  if (shared.length === 0) return rows;
  return [{ gaps: "≥ 1", terms: write(shared) }, ...rows.filter(({ terms }) => terms.length > 0)];
}

/** Whether the dots of a run stand for no member, at some k from `least` on. */
function mayBeEmpty(term: TheoremTerm, least: number): boolean {
  if (term.kind !== "run" || !hasDots(term)) return false;
  const growth = term.last[1] - term.first[1];
  return growth < 0 || term.last[0] - term.first[0] + growth * least < 0;
}

/** Whether they stand for just one, so that the second member that is written is none. */
function mayBeSingle(term: TheoremTerm, least: number): boolean {
  if (term.kind !== "run") return false;
  const k = (term.first[0] - term.last[0]) / (term.last[1] - term.first[1]);
  return Number.isInteger(k) && k >= least;
}

export function statementOf({ rest, from, period, terms, cases }: TheoremJSON): Statement {
  const write = (indices: Indices): string[] => writeTerms(indices.map((i) => terms[i]));
  const [shared, own] = factored(cases.flatMap((gaps) => gaps.slice(1)));
  const common = write(shared);
  const groups = byResidue(Array.from(batched(own, own.length / period), (lists) => byGap(lists, write)));
  const hasTable = groups.some(([, cases]) => cases.some(({ terms }) => terms.length > 0));
  const equal = byResidue(cases.map(([indices]) => write(indices)));
  const written = JSON.stringify([common, groups.map(([, cases]) => cases.map(({ terms }) => terms)), equal]);

  const f = `f${familyName(rest)}`;
  const residue = `y mod ${period}`;
  const k = period === 1 ? "y" : `⌊y/${period}⌋`;
  const inTable = "the terms in each row of the table that applies.";
  const least = Math.floor(from / period);
  const notes = [
    written.includes("dist") && "Here $dist(N, S)$ is the distance from $N$ to the nearest member of $S$.",
    written.includes("±{") && "The set $±S$ holds the members of $S$ and their negatives.",
    terms.some((term) => mayBeSingle(term, least)) && "A set $S = {a, …, b}$ with $b = a$ holds only $a$.",
    terms.some((term) => mayBeEmpty(term, least)) &&
      "A set $S = {a, …, b}$ with $b < a$ is empty, and at an infinite distance.",
  ].filter((note) => note !== false);
  const paragraphs = [
    `Let $N$ be real and $x ≥ y ≥ ${from}$. Put $d = x - y$${written.includes("k") ? ` and $k = ${k}$` : ""}.`,
    ...equal.flatMap(([residues, list]) => {
      const condition = `If $d = 0$${equal.length > 1 ? ` and $${residue} ∈ {${residues}}$` : ""}`;
      const largest = list.length === 1 ? list[0] : `max(${list.join(", ")})`;
      return largest.length <= LONGEST_IN_A_SENTENCE
        ? `${condition}, then $${f} = ${largest}$.`
        : [`${condition}, then $${f}$ is the largest of`, list];
    }),
    `If $d ≥ 1$, then $${f} - d$ is ${hasTable || common.length > 1 ? "the largest of" : "equal to"}${common.length > 0 ? "" : ` ${inTable}`}`,
    common,
    hasTable && common.length > 0 ? `and ${inTable}` : "",
    notes.join(" "),
  ];
  return {
    paragraphs: paragraphs.filter(({ length }) => length > 0),
    headings: [`$${residue}$`, "$d$", common.length > 0 ? "Further terms" : "Terms"],
    table: hasTable ? groups.map(([residues, cases]) => ({ residues, cases })) : [],
  };
}
