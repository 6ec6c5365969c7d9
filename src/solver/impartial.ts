// Whether a game is impartial cannot be read off its ruleset: the players' moves may first differ far below
// the start. So whoever treats a game as impartial takes its moves and ends from here, where they are compared.
import { ScoringNimError } from "../base/errors.js";
import type { Meter } from "../base/meter.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { isCopy } from "./content.js";
import type { Rules } from "./rules.js";
import type { Player, RulesetMove } from "./ruleset.js";

/** A game that was taken for impartial is not. */
export class PartizanError extends ScoringNimError {
  constructor(
    /** How the players differ, as a clause. */
    readonly difference: string,
  ) {
    super("INVALID_RULESET", `The game must be impartial, but ${difference}.`);
  }
}

/** The moves that both players have. It throws a {@link PartizanError} on coming to one that they do not share. */
export function commonMoves<P>(rules: Rules<P>, meter: Meter, position: P): Iterable<RulesetMove<P>> {
  const lefts = rules.moves(position, "left");
  if (rules.facts.impartial) return lefts;
  const rights = rules.moves(position, "right");
  if (!Array.isArray(lefts) || !Array.isArray(rights))
    return comparedMoves(rules, meter, position, lefts, rights);
  // Arrays are compared at once, so that a deep walk holds only one of them for each position.
  const isAlike =
    lefts.length === rights.length && lefts.every((left, i) => isSameMove(rules, position, left, rights[i]));
  if (!isAlike) requireSameSet(rules, meter, position);
  return lefts;
}

/** The payoff at an end, which must be the same for both players. */
export function commonTerminalPayoff<P>(rules: Rules<P>, position: P): PiecewiseLinear {
  const [left, right] = [rules.terminalPayoff(position, "left"), rules.terminalPayoff(position, "right")];
  if (left === right || left.equals(right)) return left;
  throw new PartizanError(`Left and Right have different end payoffs at ${rules.name(position)}`);
}

/** The two lists are read side by side, since one may be too long to hold. */
function* comparedMoves<P>(
  rules: Rules<P>,
  meter: Meter,
  position: P,
  lefts: Iterable<RulesetMove<P>>,
  others: Iterable<RulesetMove<P>>,
): Generator<RulesetMove<P>> {
  const rights = others[Symbol.iterator]();
  let isSettled = false;
  for (const left of lefts) {
    if (!isSettled) {
      const right = rights.next();
      isSettled = right.done || !isSameMove(rules, position, left, right.value);
      if (isSettled) requireSameSet(rules, meter, position);
    }
    yield left;
  }
  if (!isSettled && !rights.next().done) requireSameSet(rules, meter, position);
}

/** By the ruleset's own key: a memo key may merge mirror images, which one player can reach and not the other. */
function isSameMove<P>(rules: Rules<P>, from: P, a: RulesetMove<P>, b: RulesetMove<P>): boolean {
  if (rules.points(from, a) !== rules.points(from, b) || Boolean(a.again) !== Boolean(b.again)) return false;
  if (rules.bonuses(from, a) !== rules.bonuses(from, b)) return false;
  return isCopy(a.to, b.to) || rules.key(a.to) === rules.key(b.to);
}

/** The lists differ, but perhaps only in their order. */
function requireSameSet<P>(rules: Rules<P>, meter: Meter, position: P): void {
  const setOf = (player: Player): string[] => {
    const texts = Array.from(rules.moves(position, player), (move) => {
      meter.countSteps(SORTING_STEPS);
      return rules.writeMove(position, move);
    });
    return texts.sort().filter((text, i) => text !== texts[i - 1]);
  };
  if (isCopy(setOf("left"), setOf("right"))) return;
  throw new PartizanError(`Left and Right have different moves from ${rules.name(position)}`);
}

/** What it costs to put one move into a sorted list. */
const SORTING_STEPS = 100;
