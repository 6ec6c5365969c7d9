// The members of a family under a ruleset, in which the order of the piles may matter.
import { LimitError, showAmount } from "../errors.js";
import { arrangementsOf } from "../heaps/arrangements.js";
import { type FamilyBounds, membersOf } from "../heaps/family.js";
import { Odometer } from "../heaps/odometer.js";
import { type Position, showPosition } from "../heaps/position.js";
import { Meter, type SolverLimits } from "../rulesets/meter.js";
import { Rules } from "../rulesets/rules.js";
import type { Key, Ruleset } from "../rulesets/ruleset.js";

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

  /**
   * @param solve Finds a payoff, which is how a combinator learns whether the order of the piles is ever read.
   * @param isWanted Whether a position is to be solved anyway. No other is solved for that purpose.
   */
  constructor(
    ruleset: Ruleset<Position>,
    private readonly bounds: FamilyBounds,
    private readonly solve: (position: Position) => unknown,
    private readonly isWanted: (position: Position) => boolean = () => true,
  ) {
    this.rules = new Rules(ruleset);
  }

  /** For each descending member in turn, one arrangement for each game that they are. */
  *members(limits: SolverLimits): Generator<Position> {
    if (this.rules.facts.unordered) return yield* membersOf(this.bounds);
    const { ordered } = this.bounds;
    const limit = Math.max(MOST_ARRANGEMENTS, new Meter(limits).limits.maxPositions);
    // As with the solver's keys, long arrangements count for more.
    const weight = 1 + (ordered.tops.length >> 5);
    const estimate = weight * new Odometer(ordered, false).count(limit / weight);
    let isEmpty = true;
    for (const member of membersOf({ ...this.bounds, beside: [] })) {
      const identify = this.identifier(member, estimate > limit);
      if (identify && estimate > limit && !survivesExchanges(member, identify)) {
        const need = `The order of ${showPosition(member)} matters, and the family has at least ${showAmount(estimate)} arrangements`;
        throw new LimitError(need, { option: "maxPositions", estimate, limit });
      }
      const arrangements = identify && estimate <= limit ? arrangementsOf(member, ordered) : [member];
      for (const position of this.distinct(member, arrangements, identify)) {
        isEmpty = false;
        yield position;
      }
    }
    if (isEmpty && this.refusal) throw this.refusal;
  }

  /** The position that stands for one arrangement of a descending member, unless the ruleset refuses it. */
  standIn(member: Position, arrangement: Position): Position | undefined {
    const [position] = this.distinct(member, [arrangement], this.identifier(member));
    return position;
  }

  private *distinct(
    member: Position,
    arrangements: Iterable<Position>,
    identify: Identify = () => SAME,
  ): Generator<Position> {
    const seen = new Set<ReturnType<Identify>>([REFUSED]);
    for (const arrangement of arrangements) {
      const game = identify(arrangement);
      if (!seen.has(game)) yield (game === SAME ? member : arrangement).concat(this.bounds.beside);
      seen.add(game);
    }
  }

  /** Nothing, if every arrangement of the member is known to be the same game. */
  private identifier(member: Position, isTooMany = false): Identify | undefined {
    const { rules } = this;
    if (rules.facts.unordered) return undefined;
    const own = this.accepted(member, true);
    // Once a position is solved, all that share its memo key are the same game.
    const whole = member.concat(this.bounds.beside);
    const isSolved = own !== undefined && rules.facts.memoKey && this.isWanted(whole) && this.solve(whole);
    if (own !== undefined && rules.facts.isUnorderedSoFar?.() && (isSolved || isTooMany)) return undefined;
    const keyOf = (position: Position): Key => (isSolved ? rules.memoKey(position) : rules.key(position));
    const ownKey = own === undefined ? undefined : keyOf(own);
    return (arrangement) => {
      const position = this.accepted(
        arrangement,
        arrangement.every((pile, i) => pile === member[i]),
      );
      if (position === undefined) return REFUSED;
      const key = keyOf(position);
      if (key === ownKey) return SAME;
      return isSolved ? rules.key(position) : key;
    };
  }

  /** An arrangement in the ruleset's own form, unless it is refused. */
  private accepted(piles: Position, isDescending: boolean): Position | undefined {
    try {
      return this.rules.normalize(piles.concat(this.bounds.beside));
    } catch (error) {
      // A slip in the ruleset's code must not shrink the family unseen.
      if (error instanceof TypeError || error instanceof ReferenceError) throw error;
      // A RangeError may be either. The descending member is kept, so that solving it shows the error.
      if (isDescending && (error instanceof RangeError || error instanceof SyntaxError))
        return piles.concat(this.bounds.beside);
      this.refusal ??= error;
      return undefined;
    }
  }
}

/**
 * Whether a member stays the same game when any pile is exchanged with the first or with its neighbour.
 * That is evidence and no proof, so it is relied on only where the arrangements are too many to try.
 */
function survivesExchanges(member: Position, identify: Identify): boolean {
  const survives = (i: number, j: number): boolean => {
    if (member[i] === member[j]) return true;
    const exchanged = [...member];
    [exchanged[i], exchanged[j]] = [member[j], member[i]];
    return identify(exchanged) === SAME;
  };
  return (
    identify(member) === SAME && member.every((_, i) => i === 0 || (survives(0, i) && survives(i - 1, i)))
  );
}
