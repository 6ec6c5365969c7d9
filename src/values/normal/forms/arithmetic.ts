import { addNimbers } from "../../../piles/position.js";
import { cache, makeRoom, PairMap } from "../../common/caches.js";
import { fold } from "../../common/recurse.js";
import { disjunctiveSum } from "../../common/sum.js";
import { canonicalForm } from "./canonical.js";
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
  return g.negative === h ? ZERO_FORM : undefined;
}

const sum = disjunctiveSum<CanonicalForm>({
  sums,
  shortcut: knownSum,
  // Nobody need move in a number, and adding one to every option of a canonical form leaves it canonical.
  options: (g, player) => (g.isNumber ? [] : player === "left" ? g.left : g.right),
  make: (left, right, g, h) =>
    g.isNumber || h.isNumber ? CanonicalForm.compound(left, right) : canonicalForm(left, right),
});

export function add(g: CanonicalForm, h: CanonicalForm): CanonicalForm {
  makeRoom();
  sums.trim();
  // The moves in a compound form come first, since they tend to dominate those in a nimber.
  return g.isClosed ? sum(h, g) : sum(g, h);
}

export function subtract(g: CanonicalForm, h: CanonicalForm): CanonicalForm {
  return add(g, negate(h));
}
