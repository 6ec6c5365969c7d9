// Canonical forms of impartial games in misère play, where a player with no move wins.
import { type Fraction, integer } from "../../piecewise/fraction.js";
import { lasting } from "../common/caches.js";
import { spend } from "../common/steps.js";
import { asSet, Forest, NO_ATOMS, type Tree, type TreeShape } from "../common/trees/forest.js";
import { type TreeSum, treeSum } from "../common/trees/sum.js";

export interface MisereData {
  /** Its size, if the form is a Nim heap. */
  readonly number: Fraction | undefined;
  /** Whether the player to move loses. */
  readonly isP: boolean;
  readonly birthday: number;
}

/** Its options are its `left`. */
export type MisereForm = Tree<MisereData>;

const NONE: readonly MisereForm[] = [];

function describe({ left: options }: TreeShape<MisereData>): MisereData {
  const birthday = options.reduce((day, { data }) => Math.max(day, data.birthday + 1), 0);
  // n different heaps, all smaller than n, are the heaps 0 to n - 1.
  const isHeap = birthday === options.length && options.every(({ data }) => data.number);
  const isP = options.length > 0 && !options.some(({ data }) => data.isP);
  return { number: isHeap ? integer(birthday) : undefined, isP, birthday };
}

export const misereForms: Forest<MisereData> = new Forest(describe);

/** The canonical form of a set of canonical options. */
export function misereForm(listed: readonly MisereForm[]): MisereForm {
  const options = asSet(listed);
  // If G simplifies to H, each option beyond those of H has H as an option. They are younger than H, so they come last.
  const simpler = options.at(-1)?.left.find((h) => simplifiesTo(options, h));
  return simpler ?? misereForms.intern({ left: options, right: NONE, atoms: NO_ATOMS });
}

/** The rule of Grundy and Smith: G has every option of H, and each of its others can be reversed to H. */
function simplifiesTo(options: readonly MisereForm[], h: MisereForm): boolean {
  const shared = h.left.length;
  if (shared >= options.length || options[shared].id <= h.id) return false;
  if (!h.left.every((option, i) => option === options[i])) return false;
  if (!options.every((option, i) => i < shared || option.left.includes(h))) return false;
  // The proviso: the player to move wins the empty game, and so must win G.
  return shared > 0 || options.some(({ data }) => data.isP);
}

/** The Nim heaps from 0 on, by size. */
const heaps = lasting(new Map<number, MisereForm>());

export function misereHeap(size: number): MisereForm {
  // Charged first, so that a huge heap is refused at once.
  spend(Math.max(0, size ** 2 - heaps.size ** 2));
  while (heaps.size <= size) {
    heaps.set(heaps.size, misereForms.intern({ left: [...heaps.values()], right: NONE, atoms: NO_ATOMS }));
  }
  return heaps.get(size) as MisereForm;
}

export const misereSum: TreeSum<MisereData> = treeSum(misereForm, (g, h) => {
  if (g.left.length === 0) return h;
  return h.left.length === 0 ? g : undefined;
});
