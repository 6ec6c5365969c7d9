import { Rules } from "./rules.js";
import { PLAYERS, type Ruleset } from "./ruleset.js";

/** A value may be found by a shortcut, for a game far too large to look through. */
const MOST_MOVES = 20_000;

/**
 * Whether any move that can follow a normalized position scores, so that a value without points leaves something out.
 * It is `undefined` if none of the nearest moves does, and there are too many to see them all. Play may repeat.
 */
export function hasPoints<P>(ruleset: Ruleset<P>, start: P): boolean | undefined {
  const rules = new Rules(ruleset);
  const positions = new Map([[rules.key(start), start]]);
  let moves = 0;
  // A Map's loop also meets what is added on the way.
  for (const position of positions.values()) {
    for (const player of PLAYERS) {
      for (const move of rules.moves(position, player)) {
        if (rules.points(position, move) !== 0 || rules.bonuses(position, move) !== 0) return true;
        if (++moves > MOST_MOVES) return undefined;
        positions.set(rules.key(move.to), move.to);
      }
    }
  }
  return false;
}
