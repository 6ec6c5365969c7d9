import { show } from "../errors.js";
import type { Position } from "../heaps/position.js";
import { copyOf } from "./combinators/parts.js";
import { Rules } from "./rules.js";
import { invalidRuleset, type Ruleset } from "./ruleset.js";

/**
 * A ruleset that is about to be given arrays of heaps. One whose positions are numbers would seem to take them,
 * since JavaScript makes 4 of [5] - 1, but it also makes "51" of [5] + 1. So that is refused.
 * @param remedy Ends the refusal.
 */
export function onHeaps(ruleset: Ruleset<Position>, remedy: string): Ruleset<Position> {
  const rules = new Rules(ruleset);
  if (rules.facts.unordered || rules.facts.isUnorderedSoFar?.()) return ruleset;
  return {
    ...copyOf(ruleset),
    *moves(heaps, player) {
      for (const move of rules.moves(heaps, player)) {
        if (typeof move?.to === "number" || typeof move?.to === "string") {
          throw invalidRuleset(
            `The game was given the heaps ${show(heaps)}, but it moves to ${show(move.to)}, which is no array. ${remedy}`,
          );
        }
        yield move;
      }
    },
  };
}
