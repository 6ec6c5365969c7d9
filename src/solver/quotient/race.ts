// A search is quick for a small position, and hopeless for a large one. The quotient costs the same for both, but
// may be infinite. So the two run side by side, and whichever is first gives the outcome.
import { LimitError, unlessTooLarge } from "../../base/errors.js";
import { guardedMeter } from "../../base/memory-guard.js";
import type { Meter } from "../../base/meter.js";
import type { Position } from "../../piles/position.js";
import type { Rules } from "../rules.js";
import { imageOf } from "./monoid.js";
import { QuotientSearch } from "./search.js";

/** The search makes so many moves between two turns of the quotient, so a small position never waits for it. */
const MOVES_A_TURN = 2 ** 15;
/** The quotient's allowance, which is a small part of what a move costs the search. */
const STEPS_A_MOVE = 16;
/** The share of `maxSteps` that the quotient may take once the search is refused. */
const LAST_SHARE = 1 / 5;
const OVERTAKEN: Error = new Error("The quotient was found first.");

/** The misère outcomes of one of our games in which each heap is played apart. */
export class QuotientRace {
  private search: QuotientSearch;
  /** The largest heap of the open question, or 0 if the quotient has no part in it. */
  private goal = 0;
  private moves = 0;
  private credit = 0;

  private constructor(
    private readonly rules: Rules<Position>,
    private readonly meter: Meter,
  ) {
    this.search = this.freshSearch();
  }

  static of<P>(rules: Rules<P>, meter: Meter): QuotientRace | undefined {
    const { octalDigits, takesAny, splitsUnequally, impartial } = rules.facts;
    // A game with new points is not known to be impartial, and may score bonuses in positions that are never seen.
    const isPlain = impartial && !rules.hasBonuses && !rules.ruleset.terminalPayoff;
    const isOnHeaps = rules.hasComponents && (octalDigits || takesAny || splitsUnequally);
    return isPlain && isOnHeaps ? new QuotientRace(rules as unknown as Rules<Position>, meter) : undefined;
  }

  private freshSearch(): QuotientSearch {
    return new QuotientSearch((heap) => Array.from(this.rules.moves([heap], "left"), (move) => move.to));
  }

  /** How many heaps have their images. */
  get size(): number {
    return this.search.upTo;
  }

  clear(): void {
    this.search = this.freshSearch();
    this.credit = 0;
  }

  /** @param bySearch Finds the outcome by a walk that calls `countMove` at each move. */
  outcome<Searched>(heaps: Position, bySearch: () => Searched): Searched | "N" | "P" {
    const largest = heaps.reduce((a, b) => Math.max(a, b), 0);
    if (largest > this.search.upTo) {
      [this.goal, this.moves] = [largest, 0];
      try {
        return bySearch();
      } catch (error) {
        if (error !== OVERTAKEN && !(error instanceof LimitError && this.finishes())) throw error;
      } finally {
        this.goal = 0;
      }
    }
    const { times, isP } = this.search.quotient;
    return isP[imageOf(times, heaps)] ? "P" : "N";
  }

  /** The quotient's work is not charged to the search, which so gets as far as it would alone. */
  countMove(): void {
    if (++this.moves % MOVES_A_TURN !== 0 || this.goal === 0) return;
    this.credit += MOVES_A_TURN * STEPS_A_MOVE;
    const meter = this.ownMeter(Infinity);
    const isFound = this.advance(meter, this.credit);
    this.credit -= meter.steps;
    if (isFound) throw OVERTAKEN;
    if (isFound === undefined) this.goal = 0;
  }

  private finishes(): boolean {
    const { limits } = this.meter;
    const meter = this.ownMeter(LAST_SHARE * limits.maxSteps);
    return 0 < this.goal && this.goal <= limits.maxPositions && this.advance(meter, Infinity) === true;
  }

  private ownMeter(maxSteps: number): Meter {
    return guardedMeter({ ...this.meter.limits, maxSteps }, () => "The quotient");
  }

  /** Whether the quotient reaches the goal before it has used the credit. It is undefined at a limit. */
  private advance(meter: Meter, credit: number): boolean | undefined {
    return unlessTooLarge(() => {
      while (this.search.upTo < this.goal && meter.steps < credit) this.search.step(meter);
      return this.search.upTo >= this.goal;
    });
  }
}
