// What we know of our own rulesets, and may use as a shortcut.
// A user who copies one as `{ ...kayles(), moves }` has another game, so the copy must inherit none of it.

import type { Meter } from "../base/meter.js";
import { descending, isPiles } from "../piles/position.js";
import type { Algebra, Valuation } from "./algebra.js";
import type { Key, Ruleset } from "./ruleset.js";

export interface Facts<P> {
  /** Both players have the same moves and end payoffs everywhere, which then needs no check. */
  readonly impartial?: boolean;
  /** A position is an array of heaps whose order does not matter. */
  readonly unordered?: boolean;
  /** The same, of every position that has been solved so far and all that can follow it. */
  readonly isUnorderedSoFar?: () => boolean;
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
  /** Finds what `Negamax` would, without trying each move. */
  sweep?<Value>(algebra: Algebra<Value>, meter: Meter): Valuation<P, Value>;
  /** The rulesets of which this is the disjunctive sum, points aside. */
  readonly summands?: readonly Ruleset<unknown>[];
  /** The same game, points aside, on positions that are quicker to split and to key. */
  recoded?(position: P): { ruleset: Ruleset<unknown>; position: unknown } | undefined;
  /** Whether a component stands for the negative of the game that its key and moves describe. */
  isNegated?(part: P): boolean;
  /** How many combinators deep the game is. */
  readonly depth?: number;
  /**
   * A proved lower bound on the positions that a walk from this one must remember.
   * @param isSplit Whether the walk remembers only components.
   */
  fewestPositions?(position: P, isSplit: boolean): number;
  /** What a refusal for too many positions should add. */
  remedy?(): string | undefined;
  /** A key for a memo only, which is quicker than `key` or merges more positions. It may change as play is seen. */
  memoKey?(position: P): Key;
}

const FACTS: unique symbol = Symbol.for("scoring-nim.facts");

/** The facts, and the rules as they were when the facts were true. */
type WithFacts<P> = Ruleset<P> & { readonly [FACTS]?: { facts: Facts<P>; rules: Ruleset<P> } };

/** Attaches facts to a ruleset, and hides both them and its `components` from a copy. */
export function withFacts<P, R = Ruleset<P>>(ruleset: R & Ruleset<P>, facts: Facts<P>): R {
  Object.defineProperty(ruleset, FACTS, { value: { facts, rules: { ...ruleset } } });
  if (ruleset.components) Object.defineProperty(ruleset, "components", { enumerable: false });
  return ruleset;
}

function isAltered<P>(ruleset: WithFacts<P>): boolean {
  const rules = ruleset[FACTS]?.rules ?? ruleset;
  return (["partizan", "moves", "key", "terminalPayoff"] as const).some(
    (name) => ruleset[name] !== rules[name],
  );
}

export function factsOf<P>(ruleset: WithFacts<P>): Facts<P> {
  const facts = isAltered(ruleset) ? {} : (ruleset[FACTS]?.facts ?? {});
  if (ruleset.unordered !== true || facts.unordered) return facts;
  const memoKey = (heaps: P): Key => ruleset.key(isPiles(heaps) ? (descending(heaps) as P) : heaps);
  return { ...facts, unordered: true, remedy: undefined, memoKey };
}

/** A ruleset's `components`, unless they were ours and its moves no longer are. */
export function componentsOf<P>(ruleset: WithFacts<P>): Ruleset<P>["components"] {
  const isStale = isAltered(ruleset) && ruleset.components === ruleset[FACTS]?.rules.components;
  return isStale ? undefined : ruleset.components?.bind(ruleset);
}
