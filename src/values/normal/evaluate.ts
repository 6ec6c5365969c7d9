import type { ValueOptions } from "../../base/limits.js";
import type { Meter } from "../../base/meter.js";
import { askAbout } from "../../solver/ask.js";
import type { Ruleset } from "../../solver/ruleset.js";
import { type Fold, Walk } from "../../solver/walk.js";
import { nimValueOf } from "../nim-values/nim-values.js";
import { NormalRules } from "../normal-play.js";
import { chargedTo } from "../shared/steps.js";
import { add, negate, ZERO_FORM } from "./forms/arithmetic.js";
import { canonical } from "./forms/canonical.js";
import { CanonicalForm } from "./forms/form.js";
import { GameValue } from "./game-value.js";

interface Sides {
  readonly left: CanonicalForm[];
  readonly right: CanonicalForm[];
}

function canonicalForms<P>({ facts }: NormalRules<P>): Fold<P, CanonicalForm, Sides> {
  return {
    add(sides = { left: [], right: [] }, option, { player }) {
      (player === "left" ? sides.left : sides.right).push(option);
      return sides;
    },
    finish: (sides) => (sides ? canonical(sides.left, sides.right) : ZERO_FORM),
    sum: {
      zero: ZERO_FORM,
      add: (total, value, part) => add(total, facts.isNegated?.(part) ? negate(value) : value),
    },
  };
}

function formOf<P>(rules: NormalRules<P>, position: P, meter: Meter): CanonicalForm {
  if (rules.facts.impartial) return CanonicalForm.closed(0, 0, nimValueOf(rules, position, meter));
  const summands = rules.summands(position);
  if (summands) return summands.map(([part, at]) => formOf(part, at, meter)).reduce(add, ZERO_FORM);
  const recoded = rules.facts.recoded?.(position);
  if (recoded) return formOf(new NormalRules(recoded.ruleset), recoded.position, meter);
  return new Walk(rules, meter, "both", canonicalForms(rules)).solve(position);
}

/**
 * The canonical form of a position of any finite game, in normal play. Points play no part. If the ruleset
 * has `components`, each is solved once and their values are added.
 * @throws `INVALID_RULESET` if there are extra turns or end payoffs, and a `CycleError` if play can repeat.
 */
export function gameValue<P>(ruleset: Ruleset<P>, position: P, options?: ValueOptions): GameValue {
  const rules = new NormalRules(ruleset);
  const form = askAbout("Finding the value of", rules, position, options, (start, meter) =>
    chargedTo(meter, () => formOf(rules, start, meter)),
  );
  return GameValue.fromForm(form);
}
