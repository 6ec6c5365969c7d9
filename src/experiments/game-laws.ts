// Which laws the payoff of a given position must keep.

import { guardedMeter } from "../base/memory-guard.js";
import { readOptions } from "../base/options.js";
import { MINUS_ONE, ONE } from "../piecewise/fraction.js";
import { moverWinsNim, type Position, readPosition } from "../piles/position.js";
import type { Algebra } from "../solver/algebra.js";
import { createValuation } from "../solver/negamax.js";
import { AtBonus, type Score } from "../solver/payoffs/one-bonus.js";
import { Rules } from "../solver/rules.js";
import type { Ruleset } from "../solver/ruleset.js";
import { GAME_KEYS, type GameOptions } from "./cases.js";
import {
  checkContinuity,
  checkLipschitz,
  checkParity,
  checkSlopes,
  checkTails,
  type Piecewise,
  type Violation,
} from "./laws.js";

/**
 * Every known law that f breaks as the payoff of `position`: an empty list if it breaks none.
 * Parity is a law of Scoring Nim alone, so it is not asked of a ruleset. The Lipschitz bound is asked only
 * if every play keeps it, with its `bonuses` and its `terminalPayoff`, and the slopes and tails only if all have slopes ±1.
 */
export function checkLaws<P = Position>(
  f: Piecewise,
  position: P,
  game?: GameOptions<P> | null,
): Violation[] {
  const given = readOptions(game, GAME_KEYS, "The game");
  const others = given.ruleset
    ? rulesetLaws(f, position, given.ruleset, given)
    : nimLaws(f, position as Position);
  return [checkContinuity(f), ...others].filter((found) => found !== undefined);
}

function nimLaws(f: Piecewise, position: Position): (Violation | undefined)[] {
  const piles = readPosition(position);
  const stones = piles.reduce((total, pile) => total + BigInt(pile), 0n);
  return [checkLipschitz(f), checkSlopes(f), checkParity(f, stones), checkTails(f, moverWinsNim(piles))];
}

/** The least and greatest slope in N that any play of a game can have, whatever the points. */
interface SlopeRange {
  readonly least: Score;
  readonly most: Score;
  /** Whether some play has a slope between the two. */
  readonly hasOthers: boolean;
  /** The slope under best play for all large N, and how fast the payoff grows as N falls. */
  readonly normal: Score;
  readonly misere: Score;
}

/** At N = 1 and with no points, a score is a slope. */
const [RISING, FALLING] = [new AtBonus(ONE), new AtBonus(MINUS_ONE)];

function rangeOf(slopes: readonly Score[]): Pick<SlopeRange, "least" | "most" | "hasOthers"> {
  const least = slopes.reduce((a, b) => (RISING.compare(a, b) <= 0 ? a : b));
  const most = slopes.reduce((a, b) => RISING.best(a, b));
  const isInside = (slope: Score): boolean =>
    RISING.compare(least, slope) < 0 && RISING.compare(slope, most) < 0;
  return { least, most, hasOthers: slopes.some(isInside) };
}

const SLOPE_RANGES: Algebra<SlopeRange> = {
  of: ({ slopes }) => ({
    ...rangeOf(slopes.map((slope) => RISING.score(slope))),
    normal: RISING.score(slopes[slopes.length - 1]),
    misere: RISING.score(slopes[0].neg()),
  }),
  gain: (next, _, again, bonuses) => ({
    least: RISING.gain(again ? next.least : next.most, 0, again, bonuses),
    most: RISING.gain(again ? next.most : next.least, 0, again, bonuses),
    hasOthers: next.hasOthers,
    normal: RISING.gain(next.normal, 0, again, bonuses),
    misere: FALLING.gain(next.misere, 0, again, bonuses),
  }),
  best(a, b) {
    const { least, most, hasOthers } = rangeOf([a.least, a.most, b.least, b.most]);
    return {
      least,
      most,
      hasOthers: hasOthers || a.hasOthers || b.hasOthers,
      normal: RISING.best(a.normal, b.normal),
      misere: RISING.best(a.misere, b.misere),
    };
  },
};

function rulesetLaws<P>(
  f: Piecewise,
  position: P,
  ruleset: Ruleset<P>,
  game: GameOptions<P>,
): (Violation | undefined)[] {
  const rules = new Rules(ruleset);
  const { least, most, hasOthers, normal, misere } = createValuation(
    rules,
    guardedMeter(game),
    SLOPE_RANGES,
  ).solve(rules.normalize(position), rules.firstPlayer(game.player));
  if (RISING.compare(least, -1) < 0 || RISING.compare(most, 1) > 0) return [];
  if (hasOthers || [least, most].some((slope) => slope !== 1 && slope !== -1)) return [checkLipschitz(f)];
  return [checkLipschitz(f), checkSlopes(f), checkTails(f, { normal: normal === 1, misere: misere === 1 })];
}
