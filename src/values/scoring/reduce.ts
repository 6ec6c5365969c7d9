import type { Fraction } from "../../piecewise/fraction.js";
import { opponent, type Player } from "../../solver/ruleset.js";
import { undominated } from "../common/comparison.js";
import { fold, type Recursion, recurse } from "../common/recurse.js";
import { spend } from "../common/steps.js";
import { type Forest, type TreeSum, treeSum } from "../common/trees/forest.js";
import {
  atLeast,
  formalSum,
  numberForm,
  type Scores,
  type ScoringForm,
  scoringForm,
  scoringForms,
} from "./forms.js";

/** Whether the player likes g at least as well as h. */
function prefers(player: Player, g: ScoringForm, h: ScoringForm): boolean {
  spend(8);
  return player === "left" ? atLeast(g, h) : atLeast(h, g);
}

/** g with other options for one player, or with an atom in their place. */
function withSide(
  g: ScoringForm,
  player: Player,
  options: readonly ScoringForm[],
  atom?: Fraction,
): ScoringForm {
  const [left, right] = player === "left" ? [options, g.right] : [g.left, options];
  return scoringForm(left, right, { ...g.atoms, [player]: atom });
}

/** The reduced form of a guaranteed <left|right>, whose options are reduced. */
export const reducedForm: Forest<Scores>["tree"] = (left, right, atoms) => {
  const game = scoringForm(undominated("left", left, prefers), undominated("right", right, prefers), atoms);
  let form = game;
  for (;;) {
    const next = reversed(form, "left", game) ?? reversed(form, "right", game);
    if (!next) return form;
    form = next;
  }
};

/** g with one reversible option of the player's dealt with, if any needs it. `game` equals g, and has been compared before. */
function reversed(g: ScoringForm, player: Player, game: ScoringForm): ScoringForm | undefined {
  for (const option of g[player]) {
    for (const reply of option[opponent(player)]) {
      if (!prefers(player, game, reply)) continue;
      const others = g[player].filter((other) => other !== option);
      const x = reply.atoms[player];
      const next = x ? throughAtom(g, player, others, x) : withBest(g, player, others.concat(reply[player]));
      if (next !== g) return next;
    }
  }
  return undefined;
}

function withBest(g: ScoringForm, player: Player, options: ScoringForm[]): ScoringForm {
  return withSide(g, player, undominated(player, options, prefers));
}

/** An option is reversed by a reply at which the player has no move, but the atom x. `others` are the rest. */
function throughAtom(g: ScoringForm, player: Player, others: ScoringForm[], x: Fraction): ScoringForm {
  const passer = opponent(player);
  const assured = g.data.withPasses[passer][player];
  if (others.some(({ data }) => data.withPasses[passer][passer].equals(assured)))
    return withSide(g, player, others);
  if (others.length === 0) {
    const ended = withSide(g, player, [], x);
    if (ended.data.isGuaranteed) return ended;
  }
  // The move must stay, if only to spend a turn. The simplest that serves leaves x, and free moves for the opponent.
  const oneMore = (form: ScoringForm): ScoringForm => withSide(numberForm(x), passer, [form]);
  let waiting = numberForm(x);
  while (!prefers(player, g, waiting)) waiting = oneMore(waiting);
  return withBest(g, player, [...others, oneMore(waiting)]);
}

/** The reduced form if there is one, and otherwise the form as it stands. */
export function reduce(g: ScoringForm): ScoringForm {
  if (!g.data.isGuaranteed) return g;
  return fold<ScoringForm, ScoringForm>(g, {
    join: ({ atoms }, left, right) => reducedForm(left, right, atoms),
  });
}

/** The reduced sum of reduced forms. Adding a number to every atom leaves a form reduced. */
export const reducedSum: TreeSum<Scores> = treeSum(reducedForm, (g, h) => {
  if (g.data.number) return formalSum(h, g);
  return h.data.number && formalSum(g, h);
});

/**
 * A game as it was given, before any reduction. Equal games can score differently beside one that is not guaranteed,
 * so only this may be added to such a game. It can be far larger than the reduced form, and is built only then.
 */
export interface GivenGame extends Recursion<GivenGame, ScoringForm> {}

export function givenAs(form: ScoringForm): GivenGame {
  return { parts: [], build: () => scoringForms.adopt(form) };
}

export function givenSum(parts: readonly GivenGame[]): GivenGame {
  return { parts, build: (forms) => forms.reduce(formalSum) };
}

export function buildGiven(game: GivenGame): ScoringForm {
  return recurse<GivenGame, ScoringForm>(game, (part) => part);
}
