// Joins the cases of a theorem that are alike.
import { entryOf } from "../../../base/collections.js";

/** The residues that have each value. */
export function byResidue<T>(values: readonly T[]): [string, T][] {
  const groups = new Map<string, number[]>();
  for (const [residue, value] of values.entries())
    entryOf(groups, JSON.stringify(value), () => []).push(residue);
  return Array.from(groups.values(), (residues) => [residues.join(", "), values[residues[0]]]);
}

/** The ranges of gaps that have one value. The values start at the gap `first`, and the last serves all wider gaps too. */
export function gapRanges<T>(values: readonly T[], first: number): { gaps: string; value: T }[] {
  const starts = [...values.keys()].filter((i) => i === 0 || `${values[i]}` !== `${values[i - 1]}`);
  return starts.map((start, i) => {
    const least = first + start;
    const most = first + starts[i + 1] - 1;
    const gaps = i === starts.length - 1 ? `≥ ${least}` : most === least ? `${least}` : `${least}–${most}`;
    return { gaps, value: values[start] };
  });
}
