import type { Limits } from "../../base/limits.js";
import type { Meter } from "../../base/meter.js";
import type { Position } from "../../piles/position.js";
import { askAbout } from "../../solver/ask.js";
import type { Ruleset } from "../../solver/ruleset.js";
import { Walk } from "../../solver/walk.js";
import { chargedTo } from "../common/steps.js";
import { NormalRules } from "../normal-play.js";
import { type MisereForm, misereForm, misereHeap, misereSum } from "./forms.js";
import { MisereValue } from "./misere-value.js";

function findForm<P>(rules: NormalRules<P>, position: P, meter: Meter): MisereForm {
  const zero = misereForm([]);
  const parts = rules.impartialParts(position);
  if (parts) return parts.map(([part, at]) => findForm(part, at, meter)).reduce(misereSum, zero);
  if (rules.facts.takesAny) return (position as Position).map(misereHeap).reduce(misereSum, zero);
  return new Walk<P, MisereForm, MisereForm[]>(rules, meter, "common", {
    add(options = [], option) {
      options.push(option);
      return options;
    },
    finish: (options = []) => misereForm(options),
    sum: { zero, add: misereSum },
  }).solve(position);
}

/**
 * The canonical form of a position of a finite impartial game, in misère play. Points play no part. If the ruleset
 * has `components`, each is solved once and their values are added.
 * @throws `INVALID_RULESET` if the players' moves differ, or there are extra turns or end payoffs.
 */
export function misereValue<P>(ruleset: Ruleset<P>, position: P, options?: Limits): MisereValue {
  const rules = new NormalRules(ruleset);
  const form = askAbout("Finding the misère value of", rules, position, options, (start, meter) =>
    chargedTo(meter, () => findForm(rules, start, meter)),
  );
  return MisereValue.fromForm(form);
}
