import type { Position } from "../../heaps/position.js";
import { heapGame, readSet, replaced } from "../heaps.js";
import type { Player, TextRuleset } from "../ruleset.js";

/**
 * A subtraction game: take from one heap a number of stones that is in the set, for a point each.
 * With `{ left, right }` each player has a set of their own.
 */
export function subtraction(
  set: readonly number[] | Readonly<Record<Player, readonly number[]>>,
): TextRuleset<Position> {
  const partizan = typeof set === "object" && set !== null && ("left" in set || "right" in set);
  const sets = partizan ? set : { left: set, right: set };
  const takes = {
    left: readSet(partizan ? "Left's set" : "The subtraction set", sets.left),
    right: readSet("Right's set", sets.right),
  };
  return heapGame(function* (heaps, player) {
    for (const [i, heap] of heaps.entries()) {
      for (const take of takes[player])
        if (take <= heap) yield { points: take, to: replaced(heaps, i, heap - take) };
    }
  }, partizan);
}
