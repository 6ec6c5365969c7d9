import { show } from "../errors.js";
import { parsePosition } from "../heaps/parse.js";
import { formatPosition, type Position, readPosition, sortedPiles } from "../heaps/position.js";
import { invalidRuleset, type Player, type RulesetMove, type TextRuleset } from "./ruleset.js";

/** A game on an array of heaps, in which their order and empty heaps do not matter. */
export function heapGame(
  moves: (heaps: Position, player: Player) => Iterable<RulesetMove<Position>>,
  partizan = false,
): TextRuleset<Position> {
  const key = (heaps: Position): string => sortedPiles(heaps).join();
  return { partizan, moves, key, normalize: readPosition, parse: parsePosition, format: formatPosition };
}

/** The heaps, with the one at `index` replaced by any number of others. */
export function replaced(heaps: Position, index: number, ...parts: number[]): Position {
  const result = [...heaps];
  result.splice(index, 1, ...parts);
  return result;
}

/** Any number of beans from one heap, for a point each. */
export function* nimMoves(heaps: Position): Generator<RulesetMove<Position>> {
  for (const [i, heap] of heaps.entries()) {
    for (let leave = 0; leave < heap; leave++) yield { points: heap - leave, to: replaced(heaps, i, leave) };
  }
}

/** A caller's set of positive integers, ascending and without repeats. */
export function readSet(name: string, set: readonly number[]): number[] {
  if (!Array.isArray(set)) throw invalidRuleset(`${name} must be an array of numbers, not ${show(set)}.`);
  for (const member of set) {
    if (!Number.isSafeInteger(member) || member < 1) {
      throw invalidRuleset(`${name} holds ${show(member)}, but its members must be positive whole numbers.`);
    }
  }
  return [...new Set(set)].sort((a, b) => a - b);
}
