// Scoring forms <L|R>, after Larsson, Neto, Nowakowski and Santos. Scores are Left's, so she wants them high.
import type { Fraction } from "../../piecewise/fraction.js";
import { opponent, type Player } from "../../solver/ruleset.js";
import { fold } from "../common/recurse.js";
import { spend } from "../common/steps.js";
import {
  type Atoms,
  type ByPlayer,
  Forest,
  type Tree,
  type TreeShape,
  type TreeSum,
  treeSum,
} from "../common/trees/forest.js";
import { maintenanceOrder, type TreeOrder } from "../common/trees/maintenance.js";

/** The extremes of all the atoms within a form, and whether each atom is the worst for its player that can follow. */
export interface AtomRange {
  readonly least: Fraction;
  readonly greatest: Fraction;
  readonly isGuaranteed: boolean;
}

export interface Scores extends AtomRange {
  /** x, if the form is <^x|^x>. */
  readonly number: Fraction | undefined;
  /** The final score, by who starts. */
  readonly score: ByPlayer<Fraction>;
  /** The same, by who may pass as often as they like, and then by who starts. */
  readonly withPasses: ByPlayer<ByPlayer<Fraction>>;
}

export type ScoringForm = Tree<Scores>;

/** The score that a player likes best, of one or more. */
function best(player: Player, scores: readonly Fraction[]): Fraction {
  spend(8 * scores.length);
  return scores.reduce((x, y) => ((player === "left" ? y.gt(x) : y.lt(x)) ? y : x));
}

export function atomRange({ left, right }: Atoms, options: readonly AtomRange[]): AtomRange {
  const own = [left ?? [], right ?? []].flat();
  const least = best("right", own.concat(options.map((option) => option.least)));
  const greatest = best("left", own.concat(options.map((option) => option.greatest)));
  const isSound = (!left || left.equals(least)) && (!right || right.equals(greatest));
  return { least, greatest, isGuaranteed: isSound && options.every((option) => option.isGuaranteed) };
}

function describe(g: TreeShape<Scores>): Scores {
  const moving = (mover: Player, scores: (data: Scores) => ByPlayer<Fraction>): Fraction =>
    g.atoms[mover] ??
    best(
      mover,
      g[mover].map(({ data }) => scores(data)[opponent(mover)]),
    );
  const withPasses = (passer: Player): ByPlayer<Fraction> => {
    const other = opponent(passer);
    const afterPass = moving(other, (data) => data.withPasses[passer]);
    const own = best(passer, [afterPass, ...g[passer].map(({ data }) => data.withPasses[passer][other])]);
    return passer === "left" ? { left: own, right: afterPass } : { left: afterPass, right: own };
  };
  const { left, right } = g.atoms;
  const options = g.left.concat(g.right).map(({ data }) => data);
  const { least, greatest, isGuaranteed } = atomRange(g.atoms, options);
  return {
    least,
    greatest,
    isGuaranteed,
    number: right && left?.equals(right) ? left : undefined,
    score: { left: moving("left", (data) => data.score), right: moving("right", (data) => data.score) },
    withPasses: { left: withPasses("left"), right: withPasses("right") },
  };
}

export const scoringForms: Forest<Scores> = new Forest(describe);

/** <left|right> as it stands. A player has an atom exactly if they have no option. */
export const scoringForm: Forest<Scores>["tree"] = scoringForms.tree;

export function numberForm(x: Fraction): ScoringForm {
  return scoringForm([], [], { left: x, right: x });
}

/** The sum, with nothing reduced. */
export const formalSum: TreeSum<Scores> = treeSum(scoringForm, (g, h) =>
  h.data.number?.n === 0n ? g : undefined,
);

export function conjugate(g: ScoringForm): ScoringForm {
  return fold<ScoringForm, ScoringForm>(g, {
    join: ({ atoms }, left, right) =>
      scoringForm(right, left, { left: atoms.right?.neg(), right: atoms.left?.neg() }),
  });
}

/** Whether g ≥ h, for guaranteed forms. Each player, starting against one who may pass, must find it so. */
export const atLeast: TreeOrder<Scores> = maintenanceOrder<Scores>(
  ({ data: { withPasses: g } }, { data: { withPasses: h } }) =>
    g.right.left.gte(h.right.left) && g.left.right.gte(h.left.right),
);
