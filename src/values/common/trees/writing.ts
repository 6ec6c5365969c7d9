// Trees as text. The order of the options depends on the forms alone, so equal forms are written alike.
import type { Fraction } from "../../../piecewise/fraction.js";
import type { Player } from "../../../solver/ruleset.js";
import { checkLength } from "../errors.js";
import { type Recursion, recurse } from "../recurse.js";
import { spend } from "../steps.js";
import type { ByPlayer, Tree } from "./forest.js";

/** A form that goes by a number, such as a score or a Nim heap, is written as that and listed first. */
export interface MaybeNumber {
  readonly number: Fraction | undefined;
}

type Listing<Data> = ByPlayer<readonly Tree<Data>[]>;

/** The options in the order of display. */
export function listOptions<Data extends MaybeNumber>(root: Tree<Data>): Listing<Data> {
  // Sorting looks at the order within subgames, so those go first. It never looks within a number.
  const sort = (tree: Tree<Data>): Recursion<Tree<Data>, Listing<Data>> => ({
    parts: tree.left.concat(tree.right).filter(({ data, listing }) => !data.number && !listing),
    build() {
      tree.listing = { left: [...tree.left].sort(precedence), right: [...tree.right].sort(precedence) };
      return tree.listing;
    },
  });
  return root.listing ?? recurse(root, sort);
}

/** The options that a form's text or JSON mentions, Left's first. */
export function listedParts<Data extends MaybeNumber>(tree: Tree<Data>): readonly Tree<Data>[] {
  if (tree.data.number) return [];
  const { left, right } = listOptions(tree);
  return left.concat(right);
}

function precedence<Data extends MaybeNumber>(first: Tree<Data>, second: Tree<Data>): number {
  let [g, h] = [first, second];
  while (!g.data.number && !h.data.number) {
    const found = difference(g, h, "left") || difference(g, h, "right");
    if (typeof found === "number") return found;
    [g, h] = found;
  }
  const [x, y] = [g.data.number, h.data.number];
  return x && y ? x.compare(y) : x ? -1 : 1;
}

/** The first options in which one side of two forms differs, or else the order of the two. */
function difference<Data>(g: Tree<Data>, h: Tree<Data>, side: Player): [Tree<Data>, Tree<Data>] | number {
  const [x, y] = [g.atoms[side], h.atoms[side]];
  if (x && y) return x.compare(y);
  const [these, those] = [g, h].map(({ listing }) => (listing as Listing<Data>)[side]);
  const i = these.findIndex((option, j) => option !== those[j]);
  spend(4 + these.length);
  return i >= 0 && i < those.length ? [these[i], those[i]] : those.length - these.length;
}

/** The symbols of one notation. */
export interface TreeStyle {
  /** @param sides The text of each player's list of options. */
  form(tree: Tree<unknown>, sides: ByPlayer<string>): string;
  number(x: Fraction): string;
  readonly comma: string;
}

/** Joins by concatenation, which shares the strings, so a text too long is found out before it is copied. */
export function treeText<Data extends MaybeNumber>(root: Tree<Data>, style: TreeStyle): string {
  const list = (parts: string[]): string =>
    parts.reduce((all, part) => (all ? all + style.comma + part : part), "");
  return recurse<Tree<Data>, string>(root, (tree) => ({
    parts: listedParts(tree),
    build(texts) {
      if (tree.data.number) return style.number(tree.data.number);
      checkLength(texts.reduce((length, text) => length + text.length, 0));
      const lefts = tree.left.length;
      return style.form(tree, { left: list(texts.slice(0, lefts)), right: list(texts.slice(lefts)) });
    },
  }));
}

/** A number such as -1/2, for LaTeX's math mode. */
export function texFraction(text: string): string {
  return text.replace(/(\d+)\/(\d+)/, "\\frac{$1}{$2}");
}
