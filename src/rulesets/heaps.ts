import { show } from "../base/errors.js";
import { parsePosition } from "../piles/parse.js";
import { formatPosition, type Position, pilesKey, readPosition } from "../piles/position.js";
import { type Facts, withFacts } from "../solver/facts.js";
import {
  invalidRuleset,
  type Player,
  type Ruleset,
  type RulesetMove,
  type TextRuleset,
} from "../solver/ruleset.js";
import { compactKey } from "./heap-keys.js";

/** What there is to say of a game on heaps, beside its moves. */
interface HeapRules extends Facts<Position>, Pick<Ruleset<Position>, "partizan" | "terminalPayoff"> {
  /** Whether each heap has rules of its own, so that their order matters after all. */
  readonly isOrdered?: boolean;
  /** Whether a move changes one heap and minds no other, so that each heap is a game of its own. */
  readonly splits?: boolean;
  /** Refuses heaps that are no position of this game. */
  readonly check?: (heaps: Position) => void;
}

function eachHeap(heaps: Position): Position[] {
  return heaps.filter((heap) => heap > 0).map((heap) => [heap]);
}

function eachInPlace(heaps: Position): Position[] {
  return heaps.flatMap((heap, i) => (heap > 0 ? [heaps.map((_, j) => (j === i ? heap : 0))] : []));
}

/** A game on an array of heaps, in which their order and empty heaps do not matter. */
export function heapGame(
  moves: (heaps: Position, player: Player) => Iterable<RulesetMove<Position>>,
  { partizan = false, terminalPayoff, isOrdered, splits, check, ...facts }: HeapRules = {},
): TextRuleset<Position> {
  const normalize = (position: Position): Position => {
    const heaps = readPosition(position);
    check?.(heaps);
    return heaps;
  };
  const ruleset: TextRuleset<Position> = {
    ...{ partizan, moves, key: isOrdered ? String : pilesKey, normalize, format: formatPosition },
    ...(splits && { components: isOrdered ? eachInPlace : eachHeap }),
    ...(terminalPayoff && { terminalPayoff }),
    parse: (text) => normalize(parsePosition(text)),
  };
  const order = isOrdered ? {} : { unordered: true, memoKey: compactKey };
  return withFacts(ruleset, { ...facts, ...order, takesArrays: true, impartial: !partizan });
}

/** The heaps, with the one at `index` replaced by any number of others. */
export function replaced(heaps: Position, index: number, ...parts: number[]): Position {
  const result = new Array<number>(heaps.length - 1 + parts.length);
  for (let i = 0; i < index; i++) result[i] = heaps[i];
  for (let i = 0; i < parts.length; i++) result[index + i] = parts[i];
  for (let i = index + 1; i < heaps.length; i++) result[i - 1 + parts.length] = heaps[i];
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
