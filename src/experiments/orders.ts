// The members of a family under a ruleset, in which the order of the piles may matter.
// If the key of (1,2) differs from that of (2,1), the family { piles: 2, maxPile: 2 } holds both. If not, it holds (2,1).

import { type Excess, LimitError, showAmount } from "../base/errors.js";
import type { Limits } from "../base/limits.js";
import { Meter } from "../base/meter.js";
import type { Game } from "../game.js";
import { arrangementsOf } from "../piles/arrangements.js";
import { type FamilyBounds, membersOf } from "../piles/family.js";
import { Odometer } from "../piles/odometer.js";
import { type Position, showPosition } from "../piles/position.js";
import { Rules } from "../solver/rules.js";
import type { Key } from "../solver/ruleset.js";
import { survivesExchanges } from "./exchange-test.js";

/** Which cases are wanted, and what is learnt in listing them. */
export interface Selection<P> {
  admits(position: P): boolean;
  /** Set if only one order of some member was taken, on the evidence of the exchange test. */
  assumesUnordered?: true;
}

/** So many arrangements are always tried, however low `maxPositions` is. */
const MOST_ARRANGEMENTS = 1e6;

const SAME: unique symbol = Symbol("the same game as the descending member");
const REFUSED: unique symbol = Symbol("no position of the ruleset");

/** Says which game an arrangement of one member is. */
type Identify = (arrangement: Position) => Key | typeof SAME | typeof REFUSED;

/** Tells the arrangements of a family's piles apart, by a ruleset's key. */
export class Orders {
  private readonly rules: Rules<Position>;
  /** Why the ruleset refused an arrangement, the first time that it did. */
  private refusal: unknown;

  constructor(
    private readonly game: Game<Position>,
    private readonly bounds: FamilyBounds,
    private readonly selection: Selection<Position> = { admits: () => true },
  ) {
    this.rules = new Rules(game.ruleset);
  }

  /** For each descending member in turn, one arrangement for each game that they are. */
  *members(limits: Limits): Generator<Position> {
    if (this.rules.facts.unordered) return yield* membersOf(this.bounds);
    const { ordered } = this.bounds;
    const limit = Math.max(MOST_ARRANGEMENTS, new Meter(limits).limits.maxPositions);
    // As with the solver's keys, long arrangements count for more.
    const weight = 1 + (ordered.tops.length >> 5);
    const estimate = weight * new Odometer(ordered, false).count(limit / weight);
    let isEmpty = true;
    for (const member of membersOf({ ...this.bounds, beside: [] })) {
      const found =
        estimate <= limit
          ? this.everyOrder(member)
          : [this.oneOrder(member, { option: "maxPositions", estimate, limit })];
      for (const position of found) {
        isEmpty = false;
        yield position;
      }
    }
    if (isEmpty && this.refusal) throw this.refusal;
  }

  /** The position that stands for one arrangement of a descending member, unless the ruleset refuses it. */
  standIn(member: Position, arrangement: Position): Position | undefined {
    const game = this.identifier(member)?.(arrangement) ?? SAME;
    return game === REFUSED ? undefined : this.whole(game === SAME ? member : arrangement);
  }

  private *everyOrder(member: Position): Generator<Position> {
    const identify = this.identifier(member);
    if (!identify) return yield this.whole(member);
    const seen = new Set<ReturnType<Identify>>([REFUSED]);
    for (const arrangement of arrangementsOf(member, this.bounds.ordered)) {
      const game = identify(arrangement);
      if (!seen.has(game)) yield this.whole(game === SAME ? member : arrangement);
      seen.add(game);
    }
  }

  /** Where the arrangements are too many, the member stands for them all, or the family is refused. */
  private oneOrder(member: Position, excess: Excess): Position {
    const identify = this.identifier(member);
    if (!identify || (this.rules.facts.isUnorderedSoFar?.() && this.accepted(member, true)))
      return this.whole(member);
    if (!survivesExchanges(member, (arrangement) => identify(arrangement) === SAME)) {
      const need = `The order of ${showPosition(member)} matters, and the family has at least ${showAmount(excess.estimate)} arrangements`;
      throw new LimitError(need, excess);
    }
    this.selection.assumesUnordered = true;
    return this.whole(member);
  }

  /** Nothing, if every arrangement of the member is known to be the same game. */
  private identifier(member: Position): Identify | undefined {
    const { rules } = this;
    if (rules.facts.unordered) return undefined;
    const own = this.accepted(member, true);
    const merging = own === undefined ? "by key" : this.merging(member, own);
    if (merging === "all") return undefined;
    const keyOf = (position: Position): Key =>
      merging === "by key" ? rules.key(position) : rules.memoKey(position);
    const ownKey = own === undefined ? undefined : keyOf(own);
    return (arrangement) => {
      const isDescending = arrangement.every((pile, i) => pile === member[i]);
      const position = this.accepted(arrangement, isDescending);
      if (position === undefined) return REFUSED;
      const key = keyOf(position);
      if (key === ownKey) return SAME;
      return merging === "by key" ? key : rules.key(position);
    };
  }

  /**
   * Which arrangements of a member are known to be its own game. A combinator's key tells all orders apart, in case
   * a user's function reads them. Whether it does shows only in play, so this takes the member's payoff, but only if
   * that is wanted anyway. After it, all that share the member's memo key are the same game.
   */
  private merging(member: Position, normalized: Position): "all" | "by memo key" | "by key" {
    const { facts } = this.rules;
    if (!facts.memoKey || !this.selection.admits(this.whole(member))) return "by key";
    this.game.payoff(normalized);
    return facts.isUnorderedSoFar?.() ? "all" : "by memo key";
  }

  private whole(piles: Position): Position {
    return piles.concat(this.bounds.beside);
  }

  /** An arrangement in the ruleset's own form, unless it is refused. */
  private accepted(piles: Position, isDescending: boolean): Position | undefined {
    try {
      return this.rules.normalize(this.whole(piles));
    } catch (error) {
      // A slip in the ruleset's code must not shrink the family unseen.
      if (error instanceof TypeError || error instanceof ReferenceError) throw error;
      // A RangeError may be either. The descending member is kept, so that solving it shows the error.
      if (isDescending && (error instanceof RangeError || error instanceof SyntaxError))
        return this.whole(piles);
      this.refusal ??= error;
      return undefined;
    }
  }
}
