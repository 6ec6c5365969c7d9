// Game trees, interned: within one operation, two trees of a forest are the same form only if they are one object.
// The forest is emptied between operations, so an operation first adopts the trees that it is given.

import type { Fraction } from "../../../piecewise/fraction.js";
import type { Player } from "../../../solver/ruleset.js";
import { hold, lasting, PairMap, scramble } from "../caches.js";
import { fold } from "../recurse.js";
import { STORAGE, spend } from "../steps.js";
import { disjunctiveSum } from "../sum.js";

export type ByPlayer<T> = Readonly<Record<Player, T>>;

/** In a scoring game, the final score if it is the turn of a player who has no option. */
export type Atoms = Partial<ByPlayer<Fraction>>;

export const NO_ATOMS: Atoms = {};

/** A form. An impartial one has only Left's options. Each list ascends by id, and has no repeats. */
export interface TreeShape<Data> extends ByPlayer<readonly Tree<Data>[]> {
  readonly atoms: Atoms;
}

export interface Tree<Data> extends TreeShape<Data> {
  /** Greater than the ids of its options. */
  readonly id: number;
  /** Depends only on the form. */
  readonly hash: number;
  /** What a convention works out from the options, once. It holds no tree. */
  readonly data: Data;
  /** The options in the order of display, once that is known. */
  listing: ByPlayer<readonly Tree<Data>[]> | undefined;
  /** An older tree with the same hash. */
  readonly rival: Tree<Data> | undefined;
}

let lastId = 0;

export class Forest<Data> {
  private readonly trees = new Map<number, Tree<Data>>();
  private readonly adopted = new Map<Tree<Data>, Tree<Data>>();
  /** The trees up to this id have been forgotten. */
  private forgotten = 0;

  /** @param renew The present copy of a tree that the convention makes for itself, and does not intern here. */
  constructor(
    private readonly describe: (shape: TreeShape<Data>) => Data,
    private readonly renew?: (tree: Tree<Data>) => Tree<Data> | undefined,
  ) {
    lasting(this);
  }

  clear(): void {
    this.trees.clear();
    this.adopted.clear();
    this.forgotten = lastId;
  }

  /** The tree with these options, which may repeat and be in any order. */
  readonly tree = (left: readonly Tree<Data>[], right: readonly Tree<Data>[], atoms = NO_ATOMS): Tree<Data> =>
    this.intern({ left: asSet(left), right: asSet(right), atoms });

  intern(shape: TreeShape<Data>): Tree<Data> {
    const { left, right, atoms } = shape;
    const hash = scramble(hashOf(left, atoms.left) + Math.imul(hashOf(right, atoms.right), 3));
    const rival = this.trees.get(hash);
    for (let known = rival; known; known = known.rival) {
      if (isSameSide(known, shape, "left") && isSameSide(known, shape, "right")) return known;
    }
    spend(STORAGE + left.length + right.length);
    hold(8 + left.length + right.length);
    const data = this.describe(shape);
    const tree = { left, right, atoms, id: ++lastId, hash, data, listing: undefined, rival };
    this.trees.set(hash, tree);
    return tree;
  }

  /** The forest's own copy of a tree from an earlier operation. */
  adopt(tree: Tree<Data>): Tree<Data> {
    if (tree.id > this.forgotten) return tree;
    return fold(
      tree,
      { base: this.renew, join: ({ atoms }, left, right) => this.tree(left, right, atoms) },
      this.adopted,
    );
  }
}

export type TreeSum<Data> = (g: Tree<Data>, h: Tree<Data>) => Tree<Data>;

/** The sum of trees, in which two atoms of one player add up. */
export function treeSum<Data>(
  make: Forest<Data>["tree"],
  shortcut?: (g: Tree<Data>, h: Tree<Data>) => Tree<Data> | undefined,
): TreeSum<Data> {
  return disjunctiveSum<Tree<Data>>({
    sums: lasting(new PairMap()),
    shortcut,
    options: (g, player) => (player === "left" ? g.left : g.right),
    make(left, right, { atoms: g }, { atoms: h }) {
      hold(2);
      if (g === NO_ATOMS) return make(left, right);
      return make(left, right, {
        left: h.left && g.left?.add(h.left),
        right: h.right && g.right?.add(h.right),
      });
    },
  });
}

/** Up to this length, sorting by insertion is the quicker. It is most of the work of a misère sum. */
const SHORT_LIST = 256;

/** The trees in order of id, each once. */
export function asSet<Data>(trees: readonly Tree<Data>[]): readonly Tree<Data>[] {
  spend(trees.length);
  if (trees.length > SHORT_LIST) return [...new Set(trees)].sort((g, h) => g.id - h.id);
  const sorted: Tree<Data>[] = [];
  for (const tree of trees) {
    let place = sorted.length;
    while (place > 0 && sorted[place - 1].id > tree.id) place--;
    if (place > 0 && sorted[place - 1] === tree) continue;
    for (let i = sorted.length; i > place; i--) sorted[i] = sorted[i - 1];
    sorted[place] = tree;
  }
  return sorted;
}

/** A sum, so that the order of the options plays no part. */
function hashOf(options: readonly Tree<unknown>[], atom: Fraction | undefined): number {
  let hash = atom ? Number((atom.s * atom.n * 65537n + atom.d) % 2147483647n) : 1;
  for (const option of options) hash = (hash + option.hash) | 0;
  return scramble(hash + 0x5bd1e995);
}

function isSameSide<Data>(g: TreeShape<Data>, h: TreeShape<Data>, side: Player): boolean {
  const [these, those] = [g[side], h[side]];
  const [x, y] = [g.atoms[side], h.atoms[side]];
  if (these.length !== those.length || !(x && y ? x.equals(y) : x === y)) return false;
  return these.every((option, i) => option === those[i]);
}

/** The subgame at which a fault starts, given that the root has it and that it passes up to every parent. */
export function firstAtFault<Data>(root: Tree<Data>, isAtFault: (tree: Tree<Data>) => boolean): Tree<Data> {
  let tree = root;
  for (let next: Tree<Data> | undefined = root; next; next = tree.left.concat(tree.right).find(isAtFault))
    tree = next;
  return tree;
}
