import { pastFixedLimit, show } from "../../base/errors.js";
import { type OptionsOrIndex, readFields, refuseOptions } from "../../base/options.js";
import type { Position } from "../../piles/position.js";
import {
  invalidRuleset,
  PLAYERS,
  type Player,
  type RulesetMove,
  type TextRuleset,
} from "../../solver/ruleset.js";
import { heapGame, readSet, replaced } from "../heaps.js";

/** The numbers that may be taken: a list, or a rule that says of each positive number whether it may. */
export type SubtractionSet = readonly number[] | ((take: number) => boolean);

/** A rule is asked of every number up to the heap, and that must end in good time. */
const LARGEST_FOR_A_RULE = 1e8;

/** Gives the member of a set at an index, counting up from 0, or Infinity if that is more than `most`. */
type SetMembers = (index: number, most: number) => number;

function readMembers(name: string, set: SubtractionSet): SetMembers {
  const found = typeof set === "function" ? [] : readSet(name, set);
  let asked = 0;
  return (index, most) => {
    for (; typeof set === "function" && index >= found.length && asked < most; asked++) {
      const isMember = set(asked + 1);
      if (typeof isMember !== "boolean") {
        throw invalidRuleset(
          `${name} is a rule, so it must give true or false, but for ${asked + 1} it gives ${show(isMember)}.`,
        );
      }
      if (isMember) found.push(asked + 1);
    }
    return index < found.length ? found[index] : Infinity;
  };
}

function requireSmallHeaps(heaps: Position): void {
  const huge = heaps.find((heap) => heap > LARGEST_FOR_A_RULE);
  if (huge === undefined) return;
  throw pastFixedLimit(
    `With a rule for its set, a subtraction game has heaps of at most 10^8, not ${huge}`,
    huge,
    LARGEST_FOR_A_RULE,
  );
}

/**
 * A subtraction game: take from one heap a number of stones that is in the set, for a point each.
 * With `{ left, right }` each player has a set of their own. With a rule for a set, a heap holds at most 10^8.
 *
 * @example
 * ```ts
 * subtraction([2, 3, 7]);
 * subtraction((take) => Number.isInteger(Math.sqrt(take))); // subtract a square
 * ```
 */
export function subtraction(
  set: SubtractionSet | Readonly<Record<Player, SubtractionSet>>,
  ...rest: OptionsOrIndex<never>
): TextRuleset<Position> {
  refuseOptions("subtraction", rest);
  const partizan = typeof set === "object" && set !== null && ("left" in set || "right" in set);
  if (partizan) readFields("The sets", set, PLAYERS);
  const sets = partizan ? set : { left: set, right: set };
  const left = readMembers(partizan ? "Left's set" : "The subtraction set", sets.left);
  const right = partizan ? readMembers("Right's set", sets.right) : left;

  function* moves(heaps: Position, player: Player): Generator<RulesetMove<Position>> {
    const member = player === "right" ? right : left;
    for (let i = 0; i < heaps.length; i++) {
      for (let j = 0, take = member(0, heaps[i]); take <= heaps[i]; take = member(++j, heaps[i])) {
        yield { points: take, to: replaced(heaps, i, heaps[i] - take) };
      }
    }
  }
  return heapGame(moves, {
    partizan,
    splits: true,
    check: [sets.left, sets.right].every(Array.isArray) ? undefined : requireSmallHeaps,
    octalDigits: Array.isArray(set) ? new Map(readSet("The set", set).map((take) => [take, 3])) : undefined,
  });
}
