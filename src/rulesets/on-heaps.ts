import { show } from "../base/errors.js";
import type { Position } from "../piles/position.js";
import { Rules } from "../solver/rules.js";
import { invalidRuleset, type Key, type Ruleset } from "../solver/ruleset.js";
import { copyRuleset } from "./combinators/parts.js";

/**
 * A ruleset that is about to be given arrays of heaps. One whose positions are numbers would seem to take them,
 * since JavaScript makes 4 of [5] - 1, but it also makes "51" of [5] + 1. So that is refused.
 * @param remedy Ends the refusal.
 */
export function onHeaps(ruleset: Ruleset<Position>, remedy: string): Ruleset<Position> {
  const rules = new Rules(ruleset);
  if (rules.facts.unordered || rules.facts.takesArrays) return ruleset;
  const refuse = (heaps: Position, sign: string): never => {
    throw invalidRuleset(`The game was given the heaps ${show(heaps)}, but ${sign}. ${remedy}`);
  };
  const { key, ...copy } = copyRuleset(ruleset);
  const checkedKey = (heaps: Position): Key => {
    const found: unknown = key?.(heaps);
    return found === heaps
      ? refuse(heaps, "it takes a position for its own key, as with a number")
      : (found as Key);
  };
  return {
    ...copy,
    key: key && checkedKey,
    *moves(heaps, player) {
      for (const move of rules.moves(heaps, player)) {
        if (["number", "string"].includes(typeof move?.to))
          refuse(heaps, `it moves to ${show(move.to)}, which is no array`);
        yield move;
      }
    },
  };
}
