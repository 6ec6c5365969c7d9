// Canonical forms of impartial games in misère play, where a player with no move wins.

import { entryOf } from "../../base/collections.js";
import { type Fraction, integer } from "../../piecewise/fraction.js";
import { addNimbers } from "../../piles/position.js";
import { hold, lasting, scramble } from "../common/caches.js";
import { STORAGE, spend } from "../common/steps.js";
import {
  asSet,
  Forest,
  NO_ATOMS,
  type Tree,
  type TreeShape,
  type TreeSum,
  treeSum,
} from "../common/trees/forest.js";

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
  return { number: undefined, isP: !options.some(({ data }) => data.isP), birthday };
}

/** A Nim heap makes its options only when it is asked for them. */
class NimHeap implements MisereForm {
  /** Ascending with the size, and below the id of any other form. */
  readonly id: number;
  readonly hash: number;
  readonly data: MisereData;
  readonly right = NONE;
  readonly atoms = NO_ATOMS;
  readonly rival = undefined;
  listing = undefined;
  private options: readonly MisereForm[] | undefined;

  constructor(size: number) {
    spend(STORAGE);
    hold(8);
    // Small integers are much the quicker as keys, so only huge heaps take the ids between 0 and 1.
    this.id = size < 2 ** 30 ? size - 2 ** 30 : size / 2 ** 53;
    this.hash = scramble(size + 1);
    this.data = { number: integer(size), isP: size === 1, birthday: size };
  }

  get left(): readonly MisereForm[] {
    if (this.options) return this.options;
    const size = this.data.birthday;
    spend(size);
    hold(size);
    this.options = Array.from({ length: size }, (_, smaller) => misereHeap(smaller));
    return this.options;
  }
}

const heaps = lasting(new Map<number, MisereForm>());

export function misereHeap(size: number): MisereForm {
  return entryOf(heaps, size, () => new NimHeap(size));
}

/** Every form but the Nim heaps. */
export const misereForms: Forest<MisereData> = new Forest(
  describe,
  ({ data }) => data.number && misereHeap(data.birthday),
);

/** The canonical form of a set of canonical options. */
export function misereForm(listed: readonly MisereForm[]): MisereForm {
  const options = asSet(listed);
  // n different heaps, all smaller than n, are the heaps 0 to n - 1.
  if (options.every(({ data }) => data.number && data.birthday < options.length))
    return misereHeap(options.length);
  // If G simplifies to H, each option beyond those of H has H as an option. They are younger than H, so they come last.
  const simpler = options.at(-1)?.left.find((h) => simplifiesTo(options, h));
  return simpler ?? misereForms.intern({ left: options, right: NONE, atoms: NO_ATOMS });
}

/** The rule of Grundy and Smith: G has every option of H, and each of its others can be reversed to H. */
function simplifiesTo(options: readonly MisereForm[], h: MisereForm): boolean {
  const shared = h.data.number ? h.data.birthday : h.left.length;
  if (shared >= options.length || options[shared].id <= h.id) return false;
  if (!h.left.every((option, i) => option === options[i])) return false;
  if (!options.every((option, i) => i < shared || option.left.includes(h))) return false;
  // The proviso: the player to move wins the empty game, and so must win G.
  return shared > 0 || options.some(({ data }) => data.isP);
}

/** G + H, if H is 0, or if it is 1 and G a Nim heap. */
function plusSmall(g: MisereForm, { data: { birthday } }: MisereForm): MisereForm | undefined {
  if (birthday === 0) return g;
  return birthday === 1 && g.data.number ? misereHeap(addNimbers(g.data.birthday, 1)) : undefined;
}

export const misereSum: TreeSum<MisereData> = treeSum(
  misereForm,
  (g, h) => plusSmall(g, h) ?? plusSmall(h, g),
);
