import type { Position } from "../../piles/position.js";
import type { TextRuleset } from "../../solver/ruleset.js";
import { heapGame, nimMoves } from "../heaps.js";

/** Nim: take any number of stones from one heap, for a point each. `payoffFunction` solves it far faster. */
export function nim(): TextRuleset<Position> {
  return heapGame(nimMoves, { splits: true, takesAny: true });
}
