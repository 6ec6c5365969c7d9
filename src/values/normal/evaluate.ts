import type { Limits } from "../../base/limits.js";
import type { Meter } from "../../base/meter.js";
import { invalidOption, readOptions } from "../../base/options.js";
import { rational } from "../../piecewise/rational.js";
import { askAbout } from "../../solver/ask.js";
import { Rules } from "../../solver/rules.js";
import { invalidRuleset, type Ruleset } from "../../solver/ruleset.js";
import { type Fold, Walk } from "../../solver/walk.js";
import { chargedTo } from "../common/steps.js";
import { findNimValue } from "../nim-values/nim-values.js";
import { extraTurn, NormalRules } from "../normal-play.js";
import { add, negate, ZERO_FORM } from "./forms/arithmetic.js";
import { canonicalForm } from "./forms/canonical.js";
import { fromFraction, minus } from "./forms/dyadic.js";
import { CanonicalForm } from "./forms/form.js";
import { GameValue } from "./game-value.js";

interface Sides {
  readonly left: CanonicalForm[];
  readonly right: CanonicalForm[];
}

function formsOfOptions<P>({ facts }: Rules<P>): Fold<P, CanonicalForm, Sides> {
  return {
    add(sides = { left: [], right: [] }, option, { player }) {
      (player === "left" ? sides.left : sides.right).push(option);
      return sides;
    },
    finish: (sides) => (sides ? canonicalForm(sides.left, sides.right) : ZERO_FORM),
    sum: {
      zero: ZERO_FORM,
      add: (total, value, part) => add(total, facts.isNegated?.(part) ? negate(value) : value),
    },
  };
}

function findForm<P>(rules: NormalRules<P>, position: P, meter: Meter): CanonicalForm {
  if (rules.facts.impartial) return CanonicalForm.closed(0, 0, findNimValue(rules, position, meter));
  const summands = rules.summands(position);
  if (summands) return summands.map(([part, at]) => findForm(part, at, meter)).reduce(add, ZERO_FORM);
  const recoded = rules.facts.recoded?.(position);
  if (recoded) return findForm(new NormalRules(recoded.ruleset), recoded.position, meter);
  return new Walk(rules, meter, "both", formsOfOptions(rules)).solve(position);
}

/** A move's points are added to its option. They may depend on the whole position, so that is never split. */
function formsWithPoints<P>(rules: Rules<P>): Fold<P, CanonicalForm, Sides> {
  const { add: collect, finish } = formsOfOptions(rules);
  return {
    add(sides, option, move) {
      const { position, player, points, bonuses, again } = move;
      if (again) throw extraTurn(rules, position);
      const x = fromFraction(rational(points));
      if (x !== undefined && bonuses === 0) {
        return collect(sides, add(option, CanonicalForm.closed(player === "left" ? x : minus(x))), move);
      }
      const fault =
        bonuses === 0 ? `${points}, whose denominator is no power of two` : "a multiple of the bonus N";
      throw invalidRuleset(
        `A move from ${rules.name(position)} scores ${fault}, so no short game can count it. A scoring value can.`,
      );
    },
    finish,
  };
}

/** The options of {@link gameValue}. */
export interface GameValueOptions extends Limits {
  /** Whether a move's points are added to its option, as so many free moves for the mover. Default: false. */
  readonly points?: boolean;
}

/**
 * The canonical form of a position of any finite game, in normal play. Points play no part, unless they are asked
 * for. Without them, a ruleset's `components` are each solved once, and their values are added.
 * @throws `INVALID_RULESET` if there are extra turns or end payoffs, and a `CycleError` if play can repeat.
 */
export function gameValue<P>(ruleset: Ruleset<P>, position: P, options?: GameValueOptions): GameValue {
  const { points = false, ...limits } = readOptions(options, ["points"]);
  if (typeof points !== "boolean") throw invalidOption("points", points, "true or false");
  const rules = new NormalRules(ruleset);
  const scored = new Rules(ruleset);
  const form = askAbout("Finding the value of", rules, position, limits, (start, meter) =>
    chargedTo(meter, () =>
      points
        ? new Walk(scored, meter, "both", formsWithPoints(scored)).solve(start)
        : findForm(rules, start, meter),
    ),
  );
  return GameValue.fromForm(form);
}
