import { refuseOptions } from "../../base/options.js";
import type { Position } from "../../piles/position.js";
import type { RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { heapGame, replaced } from "../heaps.js";
import { fewestInGrundysGame } from "../partitions.js";

function* moves(heaps: Position): Generator<RulesetMove<Position>> {
  for (let i = 0; i < heaps.length; i++) {
    for (let part = 1; 2 * part < heaps[i]; part++)
      yield { points: 1, to: replaced(heaps, i, heaps[i] - part, part) };
  }
}

/** Grundy's game: split a heap into two of unequal size, for 1 point. */
export function grundysGame(...rest: []): TextRuleset<Position> {
  refuseOptions("grundysGame", rest);
  return heapGame(moves, {
    splits: true,
    splitsUnequally: true,
    fewestPositions: (heaps, isSplit) => (isSplit ? 1 : fewestInGrundysGame(heaps)),
  });
}
