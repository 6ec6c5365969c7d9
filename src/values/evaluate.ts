import { readOptions } from "../options.js";
import type { Ruleset } from "../rulesets/ruleset.js";
import { type Fold, Walk } from "../rulesets/walk.js";
import { add, negate, ZERO_FORM } from "./forms/arithmetic.js";
import { chargedTo } from "./forms/budget.js";
import { canonical } from "./forms/canonical.js";
import { Form } from "./forms/form.js";
import { GameValue } from "./game-value.js";
import { nimValueOf } from "./nim/nim-values.js";
import { NormalRules } from "./normal-play.js";
import { Question, VALUE_OPTIONS, type ValueOptions } from "./question.js";

interface Sides {
  readonly left: Form[];
  readonly right: Form[];
}

function canonicalForms<P>({ facts }: NormalRules<P>): Fold<P, Form, Sides> {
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

function formOf<P>(rules: NormalRules<P>, position: P, question: Question): Form {
  if (rules.facts.impartial) return Form.closed(0, 0, nimValueOf(rules, position, question));
  const summands = rules.summands(position);
  if (summands) return summands.map(([part, at]) => formOf(part, at, question)).reduce(add, ZERO_FORM);
  const recoded = rules.facts.recoded?.(position);
  if (recoded) return formOf(new NormalRules(recoded.ruleset), recoded.position, question);
  return new Walk(rules, question.meter, "both", canonicalForms(rules)).solve(position);
}

/**
 * The canonical form of a position of any finite game, in normal play. Points play no part. If the ruleset
 * has `components`, each is solved once and their values are added.
 * @throws `INVALID_RULESET` if there are extra turns or end payoffs, and a `CycleError` if play can repeat.
 */
export function gameValue<P>(ruleset: Ruleset<P>, position: P, options?: ValueOptions): GameValue {
  const rules = new NormalRules(ruleset);
  const question = new Question(readOptions(options, VALUE_OPTIONS));
  const start = rules.normalize(position);
  const { meter } = question;
  const form = meter.ask(
    () => `Finding the value of ${rules.name(start)}`,
    () => chargedTo(meter, () => formOf(rules, start, question)),
  );
  return GameValue.fromForm(form);
}
