// The search at any small rational bonus, within the limits: docs/limits.md.

import type { Meter } from "../../base/meter.js";
import { ceiling, type Fraction, floor } from "../../piecewise/fraction.js";
import type { Position } from "../../piles/position.js";
import { LONGEST_CUT, type Spend } from "./cut-positions.js";
import { Search, type SearchQuestion } from "./search.js";
import { GaveUp, Trials } from "./trials.js";

/** A search is first forecast after this many steps, and again whenever they have grown this many times. */
const FIRST_FORECAST: number = 2 ** 28;
const FORECAST_GROWTH = 4;

/** Whether the search takes these piles at |N| = n. For three, other methods reach further. */
export function isSearchable(piles: Position, n: number): boolean {
  return piles.length > 3 && n < LONGEST_CUT;
}

/** Keeps its latest searches, for the positions that follow in play. */
export class Searcher {
  private readonly searches = new Map<bigint, Search>();
  private spend: Spend | undefined;

  constructor(private readonly meter: Meter) {}

  /** The answers at the integers next to the bonus, or nothing if they take more than `patience` steps. */
  answer<Answer>(
    question: SearchQuestion<Answer>,
    bonus: Fraction,
    patience: number,
  ): ((n: bigint) => Answer) | undefined {
    const { meter, searches } = this;
    const integers = new Set([floor(bonus), ceiling(bonus)]);
    for (const [n, { size }] of searches)
      if (!integers.has(n) || size > meter.limits.maxMemory / 8) searches.delete(n);

    const answers = new Map<bigint, Answer>();
    let [spent, nextForecast] = [0, FIRST_FORECAST];
    try {
      for (const n of integers) {
        const search = searches.get(n) ?? new Search(Number(n), (steps, bytes) => this.spend?.(steps, bytes));
        // It is put back only if it does not throw.
        searches.delete(n);
        const held = [...searches.values()].reduce((bytes, { size }) => bytes + size, 0);
        const trials = new Trials(question, n < 0n ? -1 : 1, meter);
        this.spend = (steps, bytes) => {
          spent += steps;
          if (spent > patience) throw new GaveUp();
          this.require(spent, held + bytes, "or more");
          if (spent < nextForecast) return;
          nextForecast *= FORECAST_GROWTH;
          const target = Math.abs(Number(n));
          trials.climb(target, spent);
          this.require(trials.forecast(target, "steps"), trials.forecast(target, "bytes"), "by a forecast");
        };
        answers.set(n, search.answer(question));
        searches.set(n, search);
      }
    } catch (error) {
      if (error instanceof GaveUp) return undefined;
      throw error;
    }
    return (n) => answers.get(n) as Answer;
  }

  private require(steps: number, bytes: number, caveat: string): void {
    this.meter.require("maxWork", steps, `steps of searching, ${caveat}`);
    this.meter.requireMemory(bytes, `its search, ${caveat}`);
  }
}
