import { invalidPosition } from "../../errors.js";
import { parsePosition } from "../../heaps/parse.js";
import { type Position, readPosition, showPosition } from "../../heaps/position.js";
import { heapGame, nimMoves } from "../heaps.js";
import type { TextRuleset } from "../ruleset.js";

function readPair(position: Position): Position {
  const heaps = readPosition(position);
  if (heaps.length === 2) return heaps;
  throw invalidPosition(`Wythoff's game has two heaps, but ${showPosition(heaps)} has ${heaps.length}.`);
}

/** Wythoff's game on two heaps: take any number from one, or the same number from both, for a point a stone. */
export function wythoff(): TextRuleset<Position> {
  const game = heapGame(function* ([a, b]) {
    yield* nimMoves([a, b]);
    for (let take = Math.min(a, b); take > 0; take--) yield { points: 2 * take, to: [a - take, b - take] };
  });
  return { ...game, normalize: readPair, parse: (text) => readPair(parsePosition(text)) };
}
