import type { Wording } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import type { Meter } from "../../base/meter.js";
import { readOptions } from "../../base/options.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { readBonus } from "../../play/bonus.js";
import { askAbout } from "../../solver/ask.js";
import { Rules } from "../../solver/rules.js";
import type { Player, Ruleset } from "../../solver/ruleset.js";
import { type Fold, Walk } from "../../solver/walk.js";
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
  /** The most moves that can follow. */
  readonly height: number;
}

/** A second or two, in steps. */
const LONG_WORK = 5e8;
/** The last few positions can be cheaper than those below them, so only this share of the pace is counted on. */
const PACE_KEPT = 0.8;
const ADVICE: Wording = (spell) =>
  `Raise ${spell("maxSteps")} to let it go on, though it may need many times as much. The scores alone are payoffs at that bonus, which are far quicker to find.`;

const forLeft = (player: Player, x: Fraction): Fraction => (player === "left" ? x : x.neg());

/** @param found Gets each position once. */
function scoredPositions<P>(
  rules: Rules<P>,
  bonus: Fraction,
  found: ScoredPosition[],
): Fold<P, ScoredPosition, ScoredMove[]> {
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
      const height = moves.reduce((most, { to }) => Math.max(most, to.height + 1), 0);
      const scored = { ...atomRange(atoms, ranges), moves, atoms, height };
      found.push(scored);
      return scored;
    },
  };
}

/**
 * The form of the last of some positions, which ascend by height.
 * @param onHeight Is told, as each height ends, how many moves it had and how many are still to come.
 */
function buildForm(
  positions: readonly ScoredPosition[],
  make: typeof scoringForm,
  onHeight?: (moves: number, toCome: number) => void,
): ScoringForm {
  const forms = new Map<ScoredPosition, ScoringForm>();
  let toCome = positions.reduce((count, { moves }) => count + moves.length, 0);
  let moves = 0;
  for (const [i, position] of positions.entries()) {
    const options: Record<Player, ScoringForm[]> = { left: [], right: [] };
    for (const { player, gain, to } of position.moves)
      options[player].push(formalSum(forms.get(to) as ScoringForm, numberForm(gain)));
    forms.set(position, make(options.left, options.right, position.atoms));
    moves += position.moves.length;
    if (moves === 0 || position.height === positions[i + 1]?.height) continue;
    toCome -= moves;
    onHeight?.(moves, toCome);
    moves = 0;
  }
  return forms.get(positions[positions.length - 1]) as ScoringForm;
}

/** Forms tend to grow with their height. So long work is refused once its present pace would pass the limit. */
function pacing(meter: Meter): (moves: number, toCome: number) => void {
  let before = meter.steps;
  return (moves, toCome) => {
    const estimate = meter.steps + (PACE_KEPT * toCome * (meter.steps - before)) / moves;
    before = meter.steps;
    if (before > LONG_WORK && estimate > meter.limits.maxSteps)
      meter.refuse("maxSteps", estimate, "steps or more, at its present pace", ADVICE);
  };
}

/**
 * The scoring form of a position of any finite game at one bonus, reduced if it is guaranteed. Its scores are the
 * payoffs, from Left's side. A sum of such values pays the bonus once for each part, where `sum` pays it once in all.
 * @throws `INVALID_RULESET` if there are extra turns, and a `CycleError` if play can repeat.
 */
export function scoringValue<P>(ruleset: Ruleset<P>, position: P, options?: ScoringOptions): ScoringValue {
  const { bonus = 0, ...limits } = readOptions(options, ["bonus"]);
  const rules = new Rules(ruleset);
  const positions: ScoredPosition[] = [];
  const fold = scoredPositions(rules, readBonus(bonus), positions);
  return askAbout("Finding the scoring value of", rules, position, limits, (start, meter) => {
    // A subgame may be reduced only if the whole game is guaranteed, which is why the walk comes first.
    const { isGuaranteed } = new Walk(rules, meter, "both", fold).solve(start);
    positions.sort((a, b) => a.height - b.height);
    const form = chargedTo(meter, () =>
      buildForm(positions, isGuaranteed ? reducedForm : scoringForm, pacing(meter)),
    );
    return ScoringValue.fromForm(form, { parts: [], build: () => buildForm(positions, scoringForm) });
  });
}
