import { shorten, show } from "../base/errors.js";
import { isIterable, oneOf } from "../base/options.js";
import { PiecewiseLinear, toFunction } from "../piecewise/piecewise-linear.js";
import { type Rational, rational } from "../piecewise/rational.js";
import { descending, isPiles } from "../piles/position.js";
import { MINUS_N } from "../play/bonus.js";
import type { Points } from "./algebra.js";
import { contentKey, keyText, refuseContent } from "./content.js";
import { type Facts, factsOf, isOurs, trustedMethod } from "./facts.js";
import { checkRuleset, MoveFields } from "./fields.js";
import { KeyCheck } from "./key-check.js";
import { invalidRuleset, type Key, PLAYERS, type Player, type Ruleset, type RulesetMove } from "./ruleset.js";

export function pointsOf(value: Rational): Points {
  if (Number.isSafeInteger(value)) return value as number;
  const { s, n, d } = rational(value, "The value");
  return d === 1n && n <= Number.MAX_SAFE_INTEGER ? Number(s * n) : `${s * n}/${d}`;
}

const NO_FUNCTION =
  "They must be a number, not a function. A move that scores 2 + N is { points: 2, bonuses: 1, to }.";

const PLUS_N = MINUS_N.negate();

/** The payoff at the end of a game whose rules name a winner, who scores N. */
export const bonusIf = (hasWon: boolean): PiecewiseLinear => (hasWon ? PLUS_N : MINUS_N);

/** The check of a key compares only so many of a player's moves, since a list may have no end. */
const MOST_COMPARED: number = 2 ** 14;

const BY_CONTENT =
  "Positions that differ at all are solved apart. If the order of heaps never matters, say unordered: true, or else give a key that merges equal games.";

/** A user's ruleset, with each of its answers checked. Nothing else calls a ruleset's methods. */
export class Rules<P> {
  readonly facts: Facts<P>;
  /** Whether some move is known to have `bonuses`. It becomes true when one is first checked. */
  hasBonuses: boolean;
  private readonly split: Ruleset<P>["components"];
  private readonly ownKey: Ruleset<P>["key"];
  /** Whether it is the user who says that the heaps are unordered, so that they are sorted before they are keyed. */
  private readonly sortsHeaps: boolean;
  private readonly keyCheck: KeyCheck<P> | undefined;
  private readonly moveFields: MoveFields | undefined;

  constructor(readonly ruleset: Ruleset<P>) {
    checkRuleset(ruleset);
    this.facts = factsOf(ruleset);
    this.hasBonuses = this.facts.hasBonuses === true;
    this.split = trustedMethod(ruleset, "components");
    this.ownKey = trustedMethod(ruleset, "key");
    this.sortsHeaps = ruleset.unordered === true;
    if (isOurs(ruleset) && !this.sortsHeaps) return;
    this.moveFields = new MoveFields();
    this.keyCheck = new KeyCheck({
      key: (position) => this.uncheckedKey(position),
      name: (position) => this.name(position),
      describe: (position) => this.describe(position),
    });
  }

  /** What a refusal for too many positions should add. */
  remedy(position: P): string | undefined {
    const couldMerge = !this.ownKey && !this.sortsHeaps && typeof position === "object";
    return couldMerge ? BY_CONTENT : this.facts.remedy;
  }

  /** A caller's position, checked and in the form that `moves` expects. */
  normalize(position: P): P {
    this.keyCheck?.startQuestion();
    return this.ruleset.normalize ? this.ruleset.normalize(position) : position;
  }

  /** A caller's first player. Only a game that may be impartial can do without. */
  firstPlayer(player: Player | undefined): Player | undefined {
    return player === undefined && !this.ruleset.partizan
      ? undefined
      : oneOf("The first player", player, PLAYERS);
  }

  format(position: P): string {
    return this.ruleset.format ? this.ruleset.format(position) : show(position);
  }

  /** A position, for a message. */
  name(position: P): string {
    return shorten(this.format(position));
  }

  key(position: P): Key {
    if (!this.keyCheck) return (this.ruleset as Required<Ruleset<P>>).key(position);
    if (this.ownKey || this.sortsHeaps) return this.keyCheck.key(position);
    // Content leaves out only the order in which members were added. Where none can be, there is nothing to check.
    const isFlat = typeof position !== "object" || isPiles(position);
    return isFlat ? this.uncheckedKey(position) : this.keyCheck.key(position);
  }

  private uncheckedKey(given: P): Key {
    const position = this.sortsHeaps && isPiles(given) ? (descending(given) as P) : given;
    const key = this.ownKey ? this.ownKey(position) : contentKey(position, "ignored");
    if (!this.ownKey) return key ?? refuseContent(this.name(position), "the ruleset a key");
    // "[object Object]" is what String makes of any object, so it would merge different positions.
    const isKey =
      typeof key === "string" ? !key.includes("[object ") : typeof key === "bigint" || Number.isFinite(key);
    if (isKey) return key as Key;
    const rule = "it must be a string, a finite number or a bigint that tells positions apart";
    throw invalidRuleset(`The key of ${this.name(position)} is ${show(key)}, but ${rule}.`);
  }

  /** A move as text, which equal moves share. */
  writeMove(position: P, move: RulesetMove<P>): string {
    const score = `${this.points(position, move)} ${this.bonuses(position, move)}`;
    return `${score} ${Boolean(move.again)} ${keyText(this.key(move.to))}`;
  }

  /** Text that two positions share if each player has equal moves from both, or with none equal end payoffs. */
  private describe(position: P): string | undefined {
    let description = "";
    for (const player of PLAYERS) {
      const texts: string[] = [];
      for (const move of this.moves(position, player))
        if (texts.push(this.writeMove(position, move)) > MOST_COMPARED) return undefined;
      const isEnd = texts.length === 0 && this.ruleset.terminalPayoff;
      description += `|${isEnd ? JSON.stringify(this.terminalPayoff(position, player)) : [...new Set(texts)].sort()}`;
    }
    return description;
  }

  /** A key under which to remember a finished result. A stored graph of positions needs `key`. */
  memoKey(position: P): Key {
    return this.facts.memoKey ? this.facts.memoKey(position) : this.key(position);
  }

  /** The moves as the ruleset gives them. `points` checks each one. */
  moves(position: P, player: Player): Iterable<RulesetMove<P>> {
    const moves = this.ruleset.moves(position, player);
    if (typeof moves?.[Symbol.iterator] === "function") return moves;
    throw invalidRuleset(
      `The moves of ${this.name(position)} are ${show(moves)}, but they must be iterable.`,
    );
  }

  /** Checks a move from `position`, and gives its points. */
  points(position: P, move: RulesetMove<P>): Points {
    if (move?.to === undefined || (move.again !== undefined && typeof move.again !== "boolean")) {
      const rule = "it must be { points, to }, and any again must be true or false";
      throw invalidRuleset(`A move from ${this.name(position)} is ${show(move)}, but ${rule}.`);
    }
    this.moveFields?.check(move);
    if (move.bonuses !== undefined) this.number(position, "bonuses", move.bonuses);
    return Number.isSafeInteger(move.points)
      ? (move.points as number)
      : this.number(position, "points", move.points);
  }

  /** How many times a move scores N. */
  bonuses(position: P, { bonuses }: RulesetMove<P>): Points {
    if (bonuses === undefined) return 0;
    // Even 0 counts, since a move in one component may score none where the same move in the whole does.
    this.hasBonuses = true;
    return this.number(position, "bonuses", bonuses);
  }

  private number(position: P, field: "points" | "bonuses", value: Rational): Points {
    try {
      return pointsOf(value);
    } catch (error) {
      const isFunction = typeof value === "function" || (value as unknown) instanceof PiecewiseLinear;
      const fault = isFunction ? NO_FUNCTION : (error as Error).message;
      throw invalidRuleset(`A move from ${this.name(position)} has bad ${field}. ${fault}`, error);
    }
  }

  hasMove(position: P, player: Player): boolean {
    for (const _ of this.moves(position, player)) return true;
    return false;
  }

  /** Whether the player who made a move is also the next to move. */
  keepsTurn(move: RulesetMove<P>, mover: Player): boolean {
    return move.again === true && this.hasMove(move.to, mover);
  }

  /** The payoff of a player who has no move. */
  terminalPayoff(position: P, player: Player): PiecewiseLinear {
    if (!this.ruleset.terminalPayoff) return MINUS_N;
    const payoff = this.ruleset.terminalPayoff(position, player);
    try {
      return toFunction(payoff, "It");
    } catch (error) {
      const fault = `The terminalPayoff of ${this.name(position)} must be a number or a PiecewiseLinear.`;
      throw invalidRuleset(`${fault} ${(error as Error).message}`, error);
    }
  }

  get hasComponents(): boolean {
    return this.split !== undefined;
  }

  /** The independent parts of a position, or else the position itself. */
  components(position: P): Iterable<P> {
    const parts = this.split ? this.split(position) : [position];
    if (isIterable<P>(parts)) return parts;
    throw invalidRuleset(
      `The components of ${this.name(position)} are ${show(parts)}, but they must be a list.`,
    );
  }
}
