import { invalidPosition } from "../../base/errors.js";
import { refuseOptions } from "../../base/options.js";
import { type Position, showPosition } from "../../piles/position.js";
import type { RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { heapGame, nimMoves } from "../heaps.js";

function requirePair(heaps: Position): void {
  if (heaps.length === 2) return;
  throw invalidPosition(`Wythoff's game has two heaps, but ${showPosition(heaps)} has ${heaps.length}.`);
}

function* moves([a, b]: Position): Generator<RulesetMove<Position>> {
  yield* nimMoves([a, b]);
  for (let take = Math.min(a, b); take > 0; take--) yield { points: 2 * take, to: [a - take, b - take] };
}

/** Wythoff's game on two heaps: take any number from one, or the same number from both, for a point a stone. */
export function wythoff(...rest: []): TextRuleset<Position> {
  refuseOptions("wythoff", rest);
  return heapGame(moves, { check: requirePair });
}
