import { fold } from "../../common/recurse.js";
import { add, negate } from "../forms/arithmetic.js";
import { canonicalForm } from "../forms/canonical.js";
import { type Dyadic, fromFraction, toFraction } from "../forms/dyadic.js";
import { CanonicalForm } from "../forms/form.js";
import { type Heat, heatOf } from "./thermograph.js";

/** Pays the mover `reward` for every move, down to the subgames for which `base` has a result. */
function rewarded(
  g: CanonicalForm,
  reward: CanonicalForm,
  base: (form: CanonicalForm) => CanonicalForm | undefined,
): CanonicalForm {
  const rightReward = negate(reward);
  return fold<CanonicalForm, CanonicalForm>(g, {
    base,
    join: (_, left, right) =>
      canonicalForm(
        left.map((option) => add(option, reward)),
        right.map((option) => add(option, rightReward)),
      ),
  });
}

/** Taxes every move t > -1. A subgame whose temperature is below t freezes to its mean. */
export function cool(g: CanonicalForm, t: Dyadic): CanonicalForm {
  if (t === 0) return g;
  const tax = toFraction(t);
  const memo = new Map<CanonicalForm, Heat>();
  return rewarded(g, negate(CanonicalForm.closed(t)), (form) => {
    const { temperature, mean } = heatOf(form, memo);
    return temperature.lt(tax) ? CanonicalForm.closed(fromFraction(mean) as Dyadic) : undefined;
  });
}

/** Pays t for every move, until a number is reached. */
export function heat(g: CanonicalForm, t: CanonicalForm): CanonicalForm {
  return rewarded(g, t, (form) => (form.isNumber ? form : undefined));
}
