import { add, negate } from "../forms/arithmetic.js";
import { canonical } from "../forms/canonical.js";
import { type Dyadic, fromFraction, toFraction } from "../forms/dyadic.js";
import { fold } from "../forms/fold.js";
import { Form } from "../forms/form.js";
import { type Heat, heatOf } from "./thermograph.js";

/** Pays the mover `reward` for every move, down to the subgames for which `base` has a result. */
function rewarded(g: Form, reward: Form, base: (form: Form) => Form | undefined): Form {
  const rightReward = negate(reward);
  return fold<Form>(g, {
    base,
    join: (_, left, right) =>
      canonical(
        left.map((option) => add(option, reward)),
        right.map((option) => add(option, rightReward)),
      ),
  });
}

/** Taxes every move t > -1. A subgame whose temperature is below t freezes to its mean. */
export function cool(g: Form, t: Dyadic): Form {
  if (t === 0) return g;
  const [tax, memo] = [toFraction(t), new Map<Form, Heat>()];
  return rewarded(g, negate(Form.closed(t)), (form) => {
    const { temperature, mean } = heatOf(form, memo);
    return temperature.lt(tax) ? Form.closed(fromFraction(mean) as Dyadic) : undefined;
  });
}

/** Pays t for every move, until a number is reached. */
export function heat(g: Form, t: Form): Form {
  return rewarded(g, t, (form) => (form.isNumber ? form : undefined));
}
