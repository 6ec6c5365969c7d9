import { cache, makeRoom, PairMap } from "../../common/caches.js";
import { fold, type Recursion, recurse } from "../../common/recurse.js";
import { addNimbers } from "../../nim-values/nimbers.js";
import { canonical } from "./canonical.js";
import { addDyadics, minus } from "./dyadic.js";
import { CanonicalForm } from "./form.js";

const sums = cache(new PairMap<CanonicalForm>());

export const ZERO_FORM: CanonicalForm = CanonicalForm.closed(0);

export function negate(g: CanonicalForm): CanonicalForm {
  return (
    knownNegative(g) ??
    fold(g, {
      base: knownNegative,
      join(form, left, right) {
        form.negative = CanonicalForm.compound(right, left);
        form.negative.negative = form;
        return form.negative;
      },
    })
  );
}

function knownNegative(g: CanonicalForm): CanonicalForm | undefined {
  return g.isClosed ? CanonicalForm.closed(minus(g.leftStop), 0 - g.ups, g.star) : g.negative;
}

function knownSum(g: CanonicalForm, h: CanonicalForm): CanonicalForm | undefined {
  if (g.isNumber && g.leftStop === 0) return h;
  if (h.isNumber && h.leftStop === 0) return g;
  if (g.isClosed && h.isClosed) {
    return CanonicalForm.closed(
      addDyadics(g.leftStop, h.leftStop),
      g.ups + h.ups,
      addNimbers(g.star, h.star),
    );
  }
  if (g.negative === h) return ZERO_FORM;
  return g.id < h.id ? sums.get(g, h) : sums.get(h, g);
}

type FormPair = readonly [CanonicalForm, CanonicalForm];

/** G + H = {G^L + H, G + H^L | G^R + H, G + H^R}, where nobody need move in a number. */
const SUM: Recursion<FormPair, CanonicalForm> = {
  known: (pair) => knownSum(pair[0], pair[1]),
  parts([g, h]) {
    const pairs: FormPair[] = [];
    if (!g.isNumber) for (const option of g.left) pairs.push([option, h]);
    if (!h.isNumber) for (const option of h.left) pairs.push([g, option]);
    if (!g.isNumber) for (const option of g.right) pairs.push([option, h]);
    if (!h.isNumber) for (const option of h.right) pairs.push([g, option]);
    return pairs;
  },
  join([g, h], options) {
    const lefts = (g.isNumber ? 0 : g.left.length) + (h.isNumber ? 0 : h.left.length);
    const [left, right] = [options.slice(0, lefts), options.slice(lefts)];
    // Adding a number to every option of a canonical form leaves it canonical.
    const sum = g.isNumber || h.isNumber ? CanonicalForm.compound(left, right) : canonical(left, right);
    if (g.id < h.id) sums.set(g, h, sum);
    else sums.set(h, g, sum);
    return sum;
  },
};

export function add(g: CanonicalForm, h: CanonicalForm): CanonicalForm {
  const known = knownSum(g, h);
  if (known) return known;
  makeRoom();
  sums.trim();
  // The moves in a compound form come first, since they tend to dominate those in a nimber.
  return recurse(g.isClosed ? [h, g] : [g, h], SUM);
}

export function subtract(g: CanonicalForm, h: CanonicalForm): CanonicalForm {
  return add(g, negate(h));
}
