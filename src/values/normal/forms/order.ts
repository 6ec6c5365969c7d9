import { addNimbers } from "../../../piles/position.js";
import { cache, PairMap } from "../../common/caches.js";
import { type Nested, unwind } from "../../common/recurse.js";
import { spend } from "../../common/steps.js";
import { compare } from "./dyadic.js";
import { CanonicalForm } from "./form.js";

const comparisons = cache(new PairMap<boolean>());

/** All stars that are remote for `other` compare alike with it, so a small one stands for a huge one. */
function nearStar(form: CanonicalForm, other: CanonicalForm): CanonicalForm {
  const remote = remoteStar(other);
  return form.star > remote ? CanonicalForm.closed(form.leftStop, form.ups, remote) : form;
}

/** An m so large that no subgame of `form`, even with ups and a star added, is *m. */
export function remoteStar(form: CanonicalForm): number {
  return form.largestStar + 2;
}

/** Whether g ≤ h, if that takes no search. */
function withoutSearch(g: CanonicalForm, h: CanonicalForm): boolean | undefined {
  if (g === h) return true;
  if (compare(g.leftStop, h.leftStop) > 0 || compare(g.rightStop, h.rightStop) > 0) return false;
  if (compare(g.leftStop, h.rightStop) < 0) return true;
  if (!g.isClosed || !h.isClosed) return comparisons.get(g, h);
  // Of the games n↑ + *m with n > 0, only ↑* is not positive.
  const ups = h.ups - g.ups;
  return ups === 0 ? g.star === h.star : ups > 1 || (ups === 1 && addNimbers(g.star, h.star) !== 1);
}

/** Whether g ≤ h. */
export function atMost(g: CanonicalForm, h: CanonicalForm): boolean {
  const known = withoutSearch(g, h);
  if (known !== undefined) return known;
  comparisons.trim();
  return unwind(search(g, h));
}

/** g ≤ h unless h ≤ some g^L, or some h^R ≤ g. */
function* search(lesser: CanonicalForm, greater: CanonicalForm): Nested<boolean> {
  const g = nearStar(lesser, greater);
  const h = nearStar(greater, lesser);
  // At most one of the two is closed. If it is a number, nobody need move in it (the number avoidance
  // theorem). Otherwise its options share its stops, which may rule them all out.
  const lefts = g.isNumber || (g.isClosed && compare(g.leftStop, h.leftStop) < 0) ? [] : g.left;
  const rights = h.isNumber || (h.isClosed && compare(g.rightStop, h.rightStop) < 0) ? [] : h.right;
  let holds = true;
  let tried = 0;
  for (let i = 0; holds && i < lefts.length; i++, tried++)
    holds = !(withoutSearch(h, lefts[i]) ?? (yield search(h, lefts[i])));
  for (let i = 0; holds && i < rights.length; i++, tried++)
    holds = !(withoutSearch(rights[i], g) ?? (yield search(rights[i], g)));
  comparisons.set(lesser, greater, holds);
  spend(1 + tried);
  return holds;
}

export function equal(g: CanonicalForm, h: CanonicalForm): boolean {
  return g.hash === h.hash && atMost(g, h) && atMost(h, g);
}
