import { show } from "../base/errors.js";
import { parsePosition } from "../piles/parse.js";
import { formatPosition, type Position, pilesKey, readPosition } from "../piles/position.js";
import { type Facts, withFacts } from "../solver/facts.js";
import {
  invalidRuleset,
  type Key,
  type Player,
  type Ruleset,
  type RulesetMove,
  type TextRuleset,
} from "../solver/ruleset.js";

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

const BITS = 53;
const POWERS: Float64Array = Float64Array.from({ length: BITS }, (_, i) => 2 ** i);
const ascending: Int32Array = new Int32Array(BITS);

/**
 * A key for a memo: a number wherever one fits, since making and hashing text is most of the cost of a move.
 * With the heaps in ascending order, the i-th sets the bit heap + i. Those bits differ, and give the heaps back.
 */
function compactKey(heaps: Position): Key {
  let count = 0;
  let largest = 0;
  for (let i = 0; i < heaps.length; i++) {
    if (heaps[i] > 0) count++;
    if (heaps[i] > largest) largest = heaps[i];
  }
  if (count === 1) return -largest;
  if (largest + count > BITS) return pilesKey(heaps);

  // A split puts the larger part first, so from the end the heaps are nearly in order.
  for (let i = heaps.length - 1, sorted = 0; i >= 0; i--) {
    if (heaps[i] === 0) continue;
    let slot = sorted++;
    for (; slot > 0 && ascending[slot - 1] > heaps[i]; slot--) ascending[slot] = ascending[slot - 1];
    ascending[slot] = heaps[i];
  }
  let key = 0;
  for (let i = 0; i < count; i++) key += POWERS[ascending[i] + i];
  return key;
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
