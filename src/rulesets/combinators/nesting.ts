// A combined game calls its parts, so one that is nested thousands deep can exhaust the call stack. How deep is
// too deep depends on the engine and on the question, so it is found by trying.
import { type Facts, withFacts } from "../../solver/facts.js";
import type { Rules } from "../../solver/rules.js";
import { invalidRuleset, type Ruleset } from "../../solver/ruleset.js";

/** A guard takes stack too, so only one level in so many has one. */
const LEVELS_A_GUARD = 100;

/** Attaches its facts to a game that is made of `parts`, and sees that it is refused if it proves too deep. */
export function combined<P>(
  ruleset: Ruleset<P>,
  parts: readonly Rules<unknown>[],
  facts: Facts<P>,
): Ruleset<P> {
  const depth = 1 + parts.reduce((most, part) => Math.max(most, part.facts.depth ?? 0), 0);
  if (depth % LEVELS_A_GUARD !== 0) return withFacts(ruleset, { ...facts, depth });

  const refuse = (error: unknown): never => {
    if (!isStackOverflow(error)) throw error;
    const fault = `Combined games, at least ${depth} of them, are nested too deep for the call stack.`;
    throw invalidRuleset(`${fault} Nest fewer, as by writing sum(a, b, c) for sum(sum(a, b), c).`, error);
  };
  const guardedMoves: Ruleset<P>["moves"] = function* (position, player) {
    try {
      yield* ruleset.moves(position, player);
    } catch (error) {
      refuse(error);
    }
  };
  return withFacts(
    { ...guarded(ruleset, refuse), moves: guardedMoves },
    { ...guarded(facts, refuse), depth },
  );
}

/** Firefox has an error of its own for it. */
function isStackOverflow(error: unknown): boolean {
  return (
    error instanceof Error && /^(Maximum call stack size exceeded|too much recursion)/.test(error.message)
  );
}

/** A copy whose methods hand their errors to `refuse`. */
function guarded<T extends object>(methods: T, refuse: (error: unknown) => never): T {
  const copy = { ...methods };
  for (const [name, method] of Object.entries(methods)) {
    if (typeof method !== "function") continue;
    Reflect.set(copy, name, (...values: unknown[]) => {
      try {
        return method(...values);
      } catch (error) {
        return refuse(error);
      }
    });
  }
  return copy;
}
