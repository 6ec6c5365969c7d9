// The members of a family under a ruleset, in which the order of the piles may matter.
// If the key of (1,2) differs from that of (2,1), the family { piles: 2, maxPile: 2 } holds both. If not, it holds (2,1).

import { LimitError, raising, showAmount, worded } from "../base/errors.js";
import type { Limits } from "../base/limits.js";
import { guardedMeter } from "../base/memory-guard.js";
import { listArrangements } from "../piles/arrangements.js";
import { type FamilyBounds, listFamily } from "../piles/family.js";
import { Odometer } from "../piles/odometer.js";
import type { Position } from "../piles/position.js";
import { Rules } from "../solver/rules.js";
import type { Key, Ruleset } from "../solver/ruleset.js";

/** So many arrangements are always tried, however low `maxPositions` is. */
const MOST_ARRANGEMENTS = 1e6;

const UNORDERED =
  "If the order of the piles never matters, say so with { ...ruleset, unordered: true }, and only one is tried.";

/** Tells the arrangements of a family's piles apart, by a ruleset's key. */
export class Orders {
  private readonly rules: Rules<Position>;
  /** Why the ruleset refused an arrangement, the first time that it did. */
  private refusal: unknown;

  constructor(
    ruleset: Ruleset<Position>,
    private readonly bounds: FamilyBounds,
  ) {
    this.rules = new Rules(ruleset);
  }

  /** For each descending member in turn, one arrangement for each game that they are. */
  *members(limits: Limits): Generator<Position> {
    if (this.rules.facts.unordered) return yield* listFamily(this.bounds);
    const { ordered } = this.bounds;
    const limit = Math.max(MOST_ARRANGEMENTS, guardedMeter(limits).limits.maxPositions);
    // As with the solver's keys, long arrangements count for more.
    const weight = 1 + (ordered.tops.length >> 5);
    const estimate = weight * new Odometer(ordered, false).count(limit / weight);
    if (estimate > limit) {
      const need = `The family has at least ${showAmount(estimate)} arrangements`;
      const excess = { option: "maxPositions", estimate, limit };
      throw new LimitError(need, excess, (spell) => `${worded(raising(excess.option), spell)} ${UNORDERED}`);
    }
    let isEmpty = true;
    for (const member of listFamily({ ...this.bounds, beside: [] })) {
      const own = this.keyIfAccepted(member, member);
      const seen = new Set<Key | undefined>([undefined]);
      for (const arrangement of listArrangements(member, ordered)) {
        const key = this.keyIfAccepted(arrangement, member);
        if (seen.has(key)) continue;
        seen.add(key);
        isEmpty = false;
        yield this.whole(key === own ? member : arrangement);
      }
    }
    if (isEmpty && this.refusal) throw this.refusal;
  }

  /** The position that stands for one arrangement of a descending member, unless the ruleset refuses it. */
  standIn(member: Position, arrangement: Position): Position | undefined {
    if (this.rules.facts.unordered) return this.whole(member);
    const [own, key] = [member, arrangement].map((piles) => this.keyIfAccepted(piles, member));
    return key === undefined ? undefined : this.whole(key === own ? member : arrangement);
  }

  private whole(piles: Position): Position {
    return piles.concat(this.bounds.beside);
  }

  /** The key of an arrangement of a descending member, unless the ruleset refuses it. */
  private keyIfAccepted(arrangement: Position, member: Position): Key | undefined {
    let position = this.whole(arrangement);
    try {
      position = this.rules.normalize(position);
    } catch (error) {
      // A slip in the ruleset's code must not shrink the family unseen.
      if (error instanceof TypeError || error instanceof ReferenceError) throw error;
      // A RangeError may be either. The descending member is kept, so that solving it shows the error.
      const mayBeSlip = error instanceof RangeError || error instanceof SyntaxError;
      if (!mayBeSlip || arrangement.some((pile, i) => pile !== member[i])) {
        this.refusal ??= error;
        return undefined;
      }
    }
    return this.rules.key(position);
  }
}
