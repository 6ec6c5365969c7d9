import { hold, lasting, PairMap } from "../caches.js";
import { type Recursion, recurse } from "../recurse.js";
import { type Atoms, type Forest, NO_ATOMS, type Tree } from "./forest.js";

export type TreeSum<Data> = (g: Tree<Data>, h: Tree<Data>) => Tree<Data>;

/**
 * G + H = {G^L + H, G + H^L | G^R + H, G + H^R}, where two atoms of one player add up.
 * @param make Builds each sum from its options, and may simplify it.
 * @param shortcut The sum, where that needs no recursion.
 */
export function treeSum<Data>(
  make: Forest<Data>["tree"],
  shortcut?: (g: Tree<Data>, h: Tree<Data>) => Tree<Data> | undefined,
): TreeSum<Data> {
  const sums = lasting(new PairMap<Tree<Data>>());
  const sum: Recursion<readonly [Tree<Data>, Tree<Data>], Tree<Data>> = {
    known(pair) {
      const g = pair[0];
      const h = pair[1];
      return shortcut?.(g, h) ?? (g.id < h.id ? sums.get(g, h) : sums.get(h, g));
    },
    parts([g, h]) {
      const pairs: [Tree<Data>, Tree<Data>][] = [];
      for (const option of g.left) pairs.push([option, h]);
      for (const option of h.left) pairs.push([g, option]);
      for (const option of g.right) pairs.push([option, h]);
      for (const option of h.right) pairs.push([g, option]);
      return pairs;
    },
    join([g, h], options) {
      const right = options.splice(g.left.length + h.left.length);
      const total = make(options, right, atomsOfSum(g.atoms, h.atoms));
      hold(2);
      if (g.id < h.id) sums.set(g, h, total);
      else sums.set(h, g, total);
      return total;
    },
  };
  return (g, h) => recurse([g, h], sum);
}

function atomsOfSum(g: Atoms, h: Atoms): Atoms {
  if (g === NO_ATOMS) return g;
  return { left: h.left && g.left?.add(h.left), right: h.right && g.right?.add(h.right) };
}
