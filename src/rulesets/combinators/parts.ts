// What the combinators share: handing on a move, and making keys from the keys of their parts.
import { componentsOf } from "../../solver/facts.js";
import type { Rules } from "../../solver/rules.js";
import type { Key, Player, Ruleset, RulesetMove } from "../../solver/ruleset.js";
import { phasesOf } from "./phases.js";

/** A part's moves, checked, and each with all its fields but those that `change` gives. */
export function* forward<P, Q>(
  part: Rules<P>,
  position: P,
  player: Player,
  change: (move: RulesetMove<P>) => Partial<RulesetMove<Q>> & { to: Q },
): Generator<RulesetMove<Q>> {
  for (const move of part.moves(position, player)) {
    part.points(position, move);
    // A move's fields may be getters, which a spread leaves out.
    const { points, bonuses, to, again } = move;
    const own = { ...move, points, to, ...(bonuses !== undefined && { bonuses }), ...(again && { again }) };
    yield { ...own, ...change(own) };
  }
}

/** True if any part is partizan, false if all say that they are not, and otherwise left for the solver to find. */
export function partizanOf(parts: readonly Rules<unknown>[]): boolean | undefined {
  if (parts.some(({ ruleset }) => ruleset.partizan)) return true;
  return parts.every(({ ruleset }) => ruleset.partizan === false) ? false : undefined;
}

/** The `start` of a ruleset that has one, to be spread into another. */
export function startOf<P>(ruleset: Ruleset<P>): { start?: P } {
  return "start" in ruleset ? { start: ruleset.start as P } : {};
}

/** A plain object with the same rules, whatever class the ruleset is of. */
export function copyOf<P>(ruleset: Ruleset<P>): Ruleset<P> {
  return {
    ...startOf(ruleset),
    ...phasesOf(ruleset),
    partizan: ruleset.partizan,
    unordered: ruleset.unordered,
    moves: ruleset.moves.bind(ruleset),
    key: ruleset.key.bind(ruleset),
    terminalPayoff: ruleset.terminalPayoff?.bind(ruleset),
    components: componentsOf(ruleset),
    normalize: ruleset.normalize?.bind(ruleset),
    parse: ruleset.parse?.bind(ruleset),
    format: ruleset.format?.bind(ruleset),
  };
}

/** Text from which a key can be told, whatever stands beside it. */
export function keyText(key: Key): string {
  return typeof key === "string" ? `${key.length}:${key}` : `${typeof key === "bigint" ? "n" : "#"}${key};`;
}
