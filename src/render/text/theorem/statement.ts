// Words a theorem, in no particular format. In a sentence, mathematics stands between two $.
import { batched } from "../../../base/collections.js";
import { unlessTooLarge } from "../../../base/errors.js";
import type { TheoremTerm } from "../../../nim/theorems/checker/form.js";
import { familyName, type Theorem } from "../../../nim/theorems/theorem.js";
import { byResidue, gapRanges } from "./cases.js";
import { type GrowthStatement, wordGrowth } from "./growth.js";
import { writeTerms } from "./terms.js";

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
  /** It is left out if it is past the theorem's limits. */
  readonly growth: GrowthStatement | undefined;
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
  const rows = gapRanges(own, 1).map(({ gaps, value }) => ({ gaps, terms: write(value) }));
  if (shared.length === 0) return rows;
  return [{ gaps: "≥ 1", terms: write(shared) }, ...rows.filter(({ terms }) => terms.length > 0)];
}

/** Whether each run of some height has no member at some k from `least` on, so that their union may have none. */
function mayBeEmpty(terms: readonly TheoremTerm[], least: number): boolean {
  const runs = terms.filter((term) => term.kind === "run");
  const lasting = runs.filter(
    ({ first, last }) => first[1] <= last[1] && first[0] + first[1] * least <= last[0] + last[1] * least,
  );
  return runs.some(({ height }) => lasting.every((run) => run.height !== height));
}

export function wordTheorem(theorem: Theorem): Statement {
  const { rest, from, period, terms, cases } = theorem.toJSON();
  let hasEmptySet = false;
  const write = (indices: Indices): string[] => {
    const chosen = indices.map((i) => terms[i]);
    hasEmptySet ||= mayBeEmpty(chosen, Math.floor(from / period));
    return writeTerms(chosen);
  };
  const [shared, own] = factored(cases.flatMap((gaps) => gaps.slice(1)));
  const common = write(shared);
  const groups = byResidue(Array.from(batched(own, own.length / period), (lists) => byGap(lists, write)));
  const hasTable = groups.some(([, cases]) => cases.some(({ terms }) => terms.length > 0));
  const equal = byResidue(cases.map(([indices]) => write(indices)));
  const written = JSON.stringify([common, groups.map(([, cases]) => cases.map(({ terms }) => terms)), equal]);

  const f = `f${familyName(rest)}`;
  const residue = `y mod ${period}`;
  const k = period === 1 ? "y" : `⌊y/${period}⌋`;
  const hasK = written.includes("k");
  const inTable = "the terms in each row of the table that applies.";
  const index = written.includes(" : ") ? ", and $i$ is an integer" : "";
  const notes = [
    written.includes("dist") &&
      `Here $dist(N, S)$ is the distance from $N$ to the nearest member of $S$${index}.`,
    written.includes("±{") && "The set $±S$ holds the members of $S$ and their negatives.",
    hasEmptySet && "The distance to an empty set is infinite.",
  ].filter((note) => note !== false);
  const paragraphs = [
    `Let $N$ be real and $x ≥ y ≥ ${from}$. Put $d = x - y$${hasK ? ` and $k = ${k}$` : ""}.`,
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
    growth: unlessTooLarge(() => wordGrowth(theorem, hasK)),
  };
}
