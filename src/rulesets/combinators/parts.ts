// What the combinators share: handing on a move, and making keys.
import { contentKey, keyText, refuseContent } from "../../solver/content.js";
import { trustedMethod } from "../../solver/facts.js";
import { listFields } from "../../solver/fields.js";
import type { Rules } from "../../solver/rules.js";
import type { Key, Player, Ruleset, RulesetMove } from "../../solver/ruleset.js";

/** How many phases a conjoined game has. It describes the positions and not the moves, so a copy keeps it. */
export const PHASES: unique symbol = Symbol.for("scoring-nim.phases");

/** A part's moves, checked, and each with all its fields but those that `change` gives. */
export function* forward<P, Q>(
  part: Rules<P>,
  position: P,
  player: Player,
  change: (move: RulesetMove<P>) => Partial<RulesetMove<Q>> & { to: Q },
): Generator<RulesetMove<Q>> {
  for (const move of part.moves(position, player)) {
    part.points(position, move);
    const own = plainMove(move);
    yield { ...own, ...change(own) };
  }
}

/** A move with all its fields its own, since a spread leaves out the getters and methods of a class. */
function plainMove<P>(move: RulesetMove<P>): RulesetMove<P> {
  if (Object.getPrototypeOf(move) === Object.prototype) return move;
  const plain = { ...move };
  for (const name of listFields(move)) {
    const field = Reflect.get(move, name);
    Reflect.set(plain, name, typeof field === "function" ? field.bind(move) : field);
  }
  return plain;
}

/**
 * The key of a part's position, where other rules or a user's function will read it. They may tell apart positions
 * that the part's own key merges, such as (1,3) and (3,1).
 */
export function wholeKey<P>(part: Rules<P>, position: P): Key {
  const content = contentKey(position, "counts") ?? refuseContent(part.name(position), OWN_KEY);
  // A user's key may know positions by their identity.
  const mayKnowMore = typeof position === "object" && part.ruleset.key && !part.facts.takesArrays;
  return mayKnowMore ? keyText(part.key(position)) + keyText(content) : content;
}

const OWN_KEY =
  "the combined game a key that tells apart all that its rules and your function can: { ...game, key }";

/** What a refusal adds where positions have a `wholeKey`. */
export const ORDER_REMEDY =
  "A scoring or a second game can read the positions, so each order of the heaps is solved apart. If the order never matters, say { ...game, unordered: true }, or else give a key of your own: { ...game, key }.";

/** True if any part is partizan, false if all say that they are not, and otherwise left for the solver to find. */
export function partizanOf(parts: readonly Rules<unknown>[]): boolean | undefined {
  if (parts.some(({ ruleset }) => ruleset.partizan)) return true;
  return parts.every(({ ruleset }) => ruleset.partizan === false) ? false : undefined;
}

/** A plain object with the same rules, whatever class the ruleset is of. */
export function copyRuleset<P>(ruleset: Ruleset<P>): Ruleset<P> {
  return {
    ...("start" in ruleset && { start: ruleset.start }),
    ...(PHASES in ruleset && { [PHASES]: ruleset[PHASES] }),
    partizan: ruleset.partizan,
    unordered: ruleset.unordered,
    moves: ruleset.moves.bind(ruleset),
    key: trustedMethod(ruleset, "key"),
    terminalPayoff: ruleset.terminalPayoff?.bind(ruleset),
    components: trustedMethod(ruleset, "components"),
    normalize: ruleset.normalize?.bind(ruleset),
    parse: ruleset.parse?.bind(ruleset),
    format: ruleset.format?.bind(ruleset),
  };
}
