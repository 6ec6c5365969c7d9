import type { Facts } from "../../solver/facts.js";

/** The rules of a heap game, by how many beans a move takes. Each list ascends. */
export interface Code {
  /** The heaps that may be taken whole. */
  readonly clears: ReadonlySet<number>;
  /** What may be taken so as to leave one heap. */
  readonly shrinks: readonly number[];
  /** What may be taken so as to leave two. */
  readonly splits: readonly number[];
  /** By how much those two must differ: 0, or 1 as in Grundy's game. */
  readonly gap: number;
  /** The most beans that a move takes. */
  readonly reach: number;
}

/** The code of one of our octal or subtraction games, or of Grundy's game. */
export function codeOf({ octalDigits, splitsUnequally }: Facts<unknown>): Code | undefined {
  if (splitsUnequally) return { clears: new Set(), shrinks: [], splits: [0], gap: 1, reach: 0 };
  if (!octalDigits) return undefined;
  const takes = (bits: number): number[] =>
    [...octalDigits].flatMap(([take, digit]) => (digit & bits ? [take] : [])).sort((a, b) => a - b);
  return {
    clears: new Set(takes(1)),
    shrinks: takes(2),
    splits: takes(4),
    gap: 0,
    reach: takes(7).at(-1) ?? 0,
  };
}
