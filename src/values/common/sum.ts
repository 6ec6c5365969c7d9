import { PLAYERS, type Player } from "../../solver/ruleset.js";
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
  function listMoves({ g, h }: Pair): Pair[] {
    const pairs: Pair[] = [];
    for (const player of PLAYERS) {
      for (const option of options(g, player)) pairs.push({ g: option, h });
      for (const option of options(h, player)) pairs.push({ g, h: option });
    }
    return pairs;
  }
  function* sum(pair: Pair): Recursion<Pair, Form> {
    const left = yield listMoves(pair);
    const { g, h } = pair;
    const right = left.splice(options(g, "left").length + options(h, "left").length);
    return make(left, right, g, h);
  }
  return (g, h) => memo.get({ g, h }) ?? recurse({ g, h }, sum, memo);
}
