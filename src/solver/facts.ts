// What we know of our own rulesets, and may use as a shortcut.
// A user who copies one as `{ ...kayles(), moves }` has another game, so the copy must inherit none of it.

import type { Limits } from "../base/limits.js";
import type { Meter } from "../base/meter.js";
import type { Algebra, Valuation } from "./algebra.js";
import type { Methods } from "./methods.js";
import type { Key, Ruleset } from "./ruleset.js";

export interface Facts<P> {
  /** Both players have the same moves and end payoffs everywhere, which then needs no check. */
  readonly impartial?: boolean;
  /** A position is an array of heaps whose order does not matter. */
  readonly unordered?: boolean;
  /** A position may be an array of numbers. */
  readonly takesArrays?: boolean;
  /** The octal digit of each number of beans that may be taken: 1 to leave no heap, 2 one, and 4 two. */
  readonly octalDigits?: ReadonlyMap<number, number>;
  /** Any number of beans may be taken from one heap, as in Nim. */
  readonly takesAny?: boolean;
  /** The only move is to split a heap into two unequal ones, as in Grundy's game. */
  readonly splitsUnequally?: boolean;
  /** Some move scores a multiple of N. */
  readonly hasBonuses?: boolean;
  /** A position is an array of piles, and each move has a `pile` and a `take`, which a solver hands on. */
  readonly namesPiles?: boolean;
  /** Answers every question of a solver, by the game's own theory. */
  methods?(limits: Limits): Methods<P>;
  /** Finds what `Negamax` would, without trying each move. */
  sweep?<Value>(algebra: Algebra<Value>, meter: Meter): Valuation<P, Value>;
  /** The rulesets of which this is the disjunctive sum, points aside. */
  readonly summands?: readonly Ruleset<unknown>[];
  /** The same game, points aside, on positions that are quicker to split and to key. */
  recoded?(position: P): { ruleset: Ruleset<unknown>; position: unknown } | undefined;
  /** Whether a component stands for the negative of the game that its key and moves describe. */
  isNegated?(part: P): boolean;
  /**
   * A proved lower bound on the positions that a walk from this one must remember.
   * @param isSplit Whether the walk remembers only components.
   */
  fewestPositions?(position: P, isSplit: boolean): number;
  /** What a refusal for too many positions should add. */
  readonly remedy?: string;
  /** A key for a memo only, which is quicker than `key` or merges more positions. */
  memoKey?(position: P): Key;
}

// Each holds a function, since a proxy such as Vue's wraps every object that is read through it.
const FACTS: unique symbol = Symbol.for("scoring-nim.facts");
const ORIGINAL: unique symbol = Symbol.for("scoring-nim.original");

type WithFacts<P> = Ruleset<P> & {
  readonly [FACTS]?: () => Facts<P>;
  readonly [ORIGINAL]?: () => Ruleset<P>;
};

/** Marks a ruleset as ours. A copy gets neither the facts nor the `components`, but can tell what it has changed. */
export function withFacts<P, R = Ruleset<P>>(ruleset: R & Ruleset<P>, facts: Facts<P>): R {
  const original = { ...ruleset };
  Object.defineProperty(ruleset, FACTS, { value: () => facts });
  Object.defineProperty(ruleset, ORIGINAL, { value: () => original, enumerable: true });
  if (ruleset.components) Object.defineProperty(ruleset, "components", { enumerable: false });
  return ruleset;
}

/** The ruleset of ours that this one is or was copied from, as it was made. */
export function originalOf<P>(ruleset: WithFacts<P>): Ruleset<P> | undefined {
  return ruleset[ORIGINAL]?.();
}

/** Whether a ruleset is ours, or a copy that has the original's own of all these. */
function keeps<P>(ruleset: Ruleset<P>, ...names: (keyof Ruleset<P>)[]): boolean {
  const original = originalOf(ruleset);
  return original !== undefined && names.every((name) => ruleset[name] === original[name]);
}

/** Whether the moves, the ends and the key are all as we made them, and so need no check. */
export function isOurs<P>(ruleset: Ruleset<P>): boolean {
  return keeps(ruleset, "moves", "terminalPayoff", "key");
}

export function factsOf<P>(ruleset: WithFacts<P>): Facts<P> {
  const facts = (isOurs(ruleset) && keeps(ruleset, "partizan") && ruleset[FACTS]?.()) || {};
  if (ruleset.unordered !== true || facts.unordered) return facts;
  return { ...facts, unordered: true, remedy: undefined, memoKey: undefined };
}

/** A ruleset's `key` or `components`, unless that was ours and the game no longer is. */
export function trustedMethod<P, Name extends "key" | "components">(
  ruleset: Ruleset<P>,
  name: Name,
): Ruleset<P>[Name] {
  return (
    keeps(ruleset, name) && !isOurs(ruleset) ? undefined : ruleset[name]?.bind(ruleset)
  ) as Ruleset<P>[Name];
}
