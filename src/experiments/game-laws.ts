// Which laws the payoff of a given position must keep.

import { Meter } from "../base/meter.js";
import { readOptions } from "../base/options.js";
import { nimSum, type Position, readPosition } from "../piles/position.js";
import { type Algebra, Negamax } from "../solver/negamax.js";
import { finalSign } from "../solver/outcome.js";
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
 * if every `terminalPayoff` that play can reach keeps it, and the slopes and tails only if all have slopes ±1.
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
  const normal = nimSum(piles) !== 0;
  const misere = piles.some((pile) => pile > 1) ? normal : !normal;
  const stones = piles.reduce((total, pile) => total + BigInt(pile), 0n);
  return [checkLipschitz(f), checkSlopes(f), checkParity(f, stones), checkTails(f, { normal, misere })];
}

/** What the ends of a game imply for its payoff, whatever the points. */
interface Ends {
  readonly areLipschitz: boolean;
  readonly haveUnitSlopes: boolean;
  /** 1 if the mover wins that kind of play, and -1 if the opponent does. */
  readonly normal: number;
  readonly misere: number;
}

const ENDS: Algebra<Ends> = {
  of: (end) => ({
    areLipschitz: !checkLipschitz(end),
    haveUnitSlopes: !checkSlopes(end),
    normal: finalSign(end, "normal"),
    misere: finalSign(end, "misere"),
  }),
  gain: (next, _, again) => (again ? next : { ...next, normal: -next.normal, misere: -next.misere }),
  best: (a, b) => ({
    areLipschitz: a.areLipschitz && b.areLipschitz,
    haveUnitSlopes: a.haveUnitSlopes && b.haveUnitSlopes,
    normal: Math.max(a.normal, b.normal),
    misere: Math.max(a.misere, b.misere),
  }),
};

function rulesetLaws<P>(
  f: Piecewise,
  position: P,
  ruleset: Ruleset<P>,
  game: GameOptions<P>,
): (Violation | undefined)[] {
  const rules = new Rules(ruleset);
  const ends = new Negamax(rules, new Meter(game), ENDS).solve(
    rules.normalize(position),
    rules.firstPlayer(game.player),
  );
  if (!ends.haveUnitSlopes) return ends.areLipschitz ? [checkLipschitz(f)] : [];
  return [
    checkLipschitz(f),
    checkSlopes(f),
    checkTails(f, { normal: ends.normal > 0, misere: ends.misere > 0 }),
  ];
}
