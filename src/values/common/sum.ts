import type { Player } from "../../solver/ruleset.js";
import type { PairMap } from "./caches.js";
import { type Memo, type Recursion, recurse } from "./recurse.js";

/** How one convention adds its forms. */
export interface SumRules<Form> {
  readonly sums: PairMap<Form>;
  /** The sum, where that needs no recursion. */
  shortcut?(g: Form, h: Form): Form | undefined;
  /** The options that are worth trying in a sum. */
  options(g: Form, player: Player): readonly Form[];
  /** Builds G + H from its options, and may simplify it. */
  make(left: Form[], right: Form[], g: Form, h: Form): Form;
}

/** G + H = {G^L + H, G + H^L | G^R + H, G + H^R}. */
export function disjunctiveSum<Form extends { readonly id: number }>(
  rules: SumRules<Form>,
): (g: Form, h: Form) => Form {
  const { sums, shortcut, options, make } = rules;
  type Pair = { g: Form; h: Form };
  const memo: Memo<Pair, Form> = {
    get: ({ g, h }) => shortcut?.(g, h) ?? (g.id < h.id ? sums.get(g, h) : sums.get(h, g)),
    set: ({ g, h }, total) => (g.id < h.id ? sums.set(g, h, total) : sums.set(h, g, total)),
  };
  function sum({ g, h }: Pair): Recursion<Pair, Form> {
    const parts: Pair[] = [];
    for (const option of options(g, "left")) parts.push({ g: option, h });
    for (const option of options(h, "left")) parts.push({ g, h: option });
    const lefts = parts.length;
    for (const option of options(g, "right")) parts.push({ g: option, h });
    for (const option of options(h, "right")) parts.push({ g, h: option });
    return { parts, build: (totals) => make(totals.splice(0, lefts), totals, g, h) };
  }
  return (g, h) => recurse({ g, h }, sum, memo);
}
