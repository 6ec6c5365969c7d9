import type { Limits } from "../../base/limits.js";
import { readOptions } from "../../base/options.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { readBonus } from "../../play/bonus.js";
import { askAbout } from "../../solver/ask.js";
import { Rules } from "../../solver/rules.js";
import type { Player, Ruleset } from "../../solver/ruleset.js";
import { type Fold, Walk } from "../../solver/walk.js";
import { recurse } from "../common/recurse.js";
import { chargedTo } from "../common/steps.js";
import type { Atoms } from "../common/trees/forest.js";
import { extraTurn } from "../normal-play.js";
import { type AtomRange, atomRange, formalSum, numberForm, type ScoringForm, scoringForm } from "./forms.js";
import { reducedForm } from "./reduce.js";
import { ScoringValue } from "./scoring-value.js";

/** The options of {@link scoringValue}. */
export interface ScoringOptions extends Limits {
  /** N, which a player with no move pays, unless the ruleset has a `terminalPayoff`. Default: 0. */
  readonly bonus?: Rational;
}

/** A move, with what it adds to Left's score. */
interface ScoredMove {
  readonly player: Player;
  readonly gain: Fraction;
  readonly to: ScoredPosition;
}

/** A position, with the score counted from 0. */
interface ScoredPosition extends AtomRange {
  readonly moves: readonly ScoredMove[];
  readonly atoms: Atoms;
  form?: ScoringForm;
}

const forLeft = (player: Player, x: Fraction): Fraction => (player === "left" ? x : x.neg());

function scoredPositions<P>(rules: Rules<P>, bonus: Fraction): Fold<P, ScoredPosition, ScoredMove[]> {
  return {
    add(moves = [], to, { position, player, points, bonuses, again }) {
      if (again) throw extraTurn(rules, position);
      const worth = bonuses === 0 ? rational(points) : bonus.mul(rational(bonuses)).add(rational(points));
      moves.push({ player, gain: forLeft(player, worth), to });
      return moves;
    },
    finish(moves = [], position) {
      const atom = (player: Player): Fraction | undefined =>
        moves.some((move) => move.player === player)
          ? undefined
          : forLeft(player, rules.terminalPayoff(position, player).at(bonus));
      const atoms = { left: atom("left"), right: atom("right") };
      const ranges = moves.map(({ gain, to: { least, greatest, isGuaranteed } }) => ({
        least: least.add(gain),
        greatest: greatest.add(gain),
        isGuaranteed,
      }));
      return { ...atomRange(atoms, ranges), moves, atoms };
    },
  };
}

/** A subgame may be reduced only if the whole game is guaranteed, which is why the walk comes first. */
function formOf(start: ScoredPosition): ScoringForm {
  const make = start.isGuaranteed ? reducedForm : scoringForm;
  return recurse<ScoredPosition, ScoringForm>(start, {
    known: ({ form }) => form,
    parts: ({ moves }) => moves.map(({ to }) => to),
    join(position, forms) {
      const options: Record<Player, ScoringForm[]> = { left: [], right: [] };
      for (const [i, { player, gain }] of position.moves.entries()) {
        options[player].push(formalSum(forms[i], numberForm(gain)));
      }
      position.form = make(options.left, options.right, position.atoms);
      return position.form;
    },
  });
}

/**
 * The scoring form of a position of any finite game at one bonus, reduced if it is guaranteed. Its scores are the
 * payoffs, from Left's side. A sum of such values pays the bonus once for each part, where `sum` pays it once in all.
 * @throws `INVALID_RULESET` if there are extra turns, and a `CycleError` if play can repeat.
 */
export function scoringValue<P>(ruleset: Ruleset<P>, position: P, options?: ScoringOptions): ScoringValue {
  const { bonus = 0, ...limits } = readOptions(options, ["bonus"]);
  const rules = new Rules(ruleset);
  const fold = scoredPositions(rules, readBonus(bonus));
  const form = askAbout("Finding the scoring value of", rules, position, limits, (start, meter) =>
    chargedTo(meter, () => formOf(new Walk(rules, meter, "both", fold).solve(start))),
  );
  return ScoringValue.fromForm(form);
}
