// Where games have no negatives, G ≥ H cannot be read off G - H. Scoring and misère play share another test.
import { lasting, PairMap } from "../caches.js";
import { type Nested, unwind } from "../recurse.js";
import { spend } from "../steps.js";
import type { Tree } from "./forest.js";

/** Whether g ≥ h. */
export type TreeOrder<Data> = (g: Tree<Data>, h: Tree<Data>) => boolean;

/**
 * G ≥ H exactly when the convention's proviso holds, and Left can maintain it:
 * - for each H^L, some G^L ≥ H^L or G ≥ some H^LR;
 * - for each G^R, G^R ≥ some H^R or some G^RL ≥ H.
 */
export function maintenanceOrder<Data>(proviso: TreeOrder<Data>): TreeOrder<Data> {
  const comparisons = lasting(new PairMap<boolean>());
  const withoutSearch = (g: Tree<Data>, h: Tree<Data>): boolean | undefined =>
    g === h || (comparisons.get(g, h) ?? (proviso(g, h) ? undefined : false));

  function* isAnyAtLeast(gs: readonly Tree<Data>[], hs: readonly Tree<Data>[]): Nested<boolean> {
    spend(4 * (1 + gs.length * hs.length));
    for (const g of gs) for (const h of hs) if (withoutSearch(g, h) ?? (yield search(g, h))) return true;
    return false;
  }

  function* search(g: Tree<Data>, h: Tree<Data>): Nested<boolean> {
    let holds = true;
    for (const hL of h.left)
      holds &&= (yield* isAnyAtLeast(g.left, [hL])) || (yield* isAnyAtLeast([g], hL.right));
    for (const gR of g.right)
      holds &&= (yield* isAnyAtLeast([gR], h.right)) || (yield* isAnyAtLeast(gR.left, [h]));
    comparisons.set(g, h, holds);
    return holds;
  }

  return (g, h) => {
    comparisons.trim();
    return withoutSearch(g, h) ?? unwind(search(g, h));
  };
}
