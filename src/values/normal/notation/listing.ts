// The order in which options are listed. It depends on the games alone, so equal values print alike.

import { fold } from "../../common/recurse.js";
import { spend } from "../../common/steps.js";
import { compare } from "../forms/dyadic.js";
import type { CanonicalForm, Options } from "../forms/form.js";
import { equal } from "../forms/order.js";

/** Sorts the options of a form and of all its subgames, if they are not yet sorted. */
export function listed(g: CanonicalForm): CanonicalForm {
  // Sorting looks at the order within subgames, so those go first.
  return fold<CanonicalForm, CanonicalForm>(g, {
    base: (form) => (form.isClosed || form.isListed ? form : undefined),
    join(form) {
      form.sortOptions(precedence);
      return form;
    },
  });
}

/** Numbers, nimbers and other closed forms come first. The rest go by the first option in which they differ. */
export function precedence(first: CanonicalForm, second: CanonicalForm): number {
  let [g, h] = [first, second];
  while (!g.isClosed && !h.isClosed) {
    const side = agreement(g.left, h.left) < Math.max(g.left.length, h.left.length) ? "left" : "right";
    const [these, those] = [g[side], h[side]];
    const i = agreement(these, those);
    if (i === these.length || i === those.length) return these.length - those.length;
    [g, h] = [these[i], those[i]];
  }
  return rank(g) - rank(h) || compare(g.leftStop, h.leftStop) || g.ups - h.ups || g.star - h.star;
}

/** For how many options two lists start alike. */
function agreement(these: Options, those: Options): number {
  let i = 0;
  while (i < these.length && i < those.length && equal(these[i], those[i])) i++;
  spend(1 + i);
  return i;
}

function rank(form: CanonicalForm): number {
  if (!form.isClosed) return 3;
  if (form.isNumber) return 0;
  return form.ups === 0 && form.leftStop === 0 ? 1 : 2;
}
