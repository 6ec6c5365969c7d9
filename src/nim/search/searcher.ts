// The search at any small rational bonus, within the limits: docs/limits.md.

import type { Meter } from "../../base/meter.js";
import { ceiling, type Fraction, floor } from "../../piecewise/fraction.js";
import type { Position } from "../../piles/position.js";
import { LONGEST_CUT } from "./cut-positions.js";
import { Search, type SearchQuestion } from "./search.js";
import { Trials } from "./trials.js";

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

  constructor(private readonly meter: Meter) {}

  /** The answers at the integers next to the bonus. It is refused once it has taken `patience` steps. */
  answer<Answer>(question: SearchQuestion<Answer>, bonus: Fraction, patience: number): (n: bigint) => Answer {
    const { searches } = this;
    const { maxWork, maxMemory } = this.meter.limits;
    const integers = new Set([floor(bonus), ceiling(bonus)]);
    for (const [n, { size }] of searches) if (!integers.has(n) || size > maxMemory / 8) searches.delete(n);

    const answers = new Map<bigint, Answer>();
    let spent = 0;
    for (const n of integers) {
      const meter = this.forecastingMeter(question, Number(n), Math.min(patience, maxWork));
      const search = searches.get(n) ?? new Search(Number(n), meter);
      search.chargeTo(meter);
      // It is put back only if it is not refused.
      searches.delete(n);
      meter.countWork(spent);
      for (const other of searches.values()) meter.countMemory(other.size);
      answers.set(n, search.answer(question));
      searches.set(n, search);
      spent = meter.work;
    }
    return (n) => answers.get(n) as Answer;
  }

  /** A meter that also refuses a search whose cost at smaller bonuses shows it to be hopeless. */
  private forecastingMeter(question: SearchQuestion<unknown>, n: number, maxWork: number): Meter {
    const trials = new Trials(question, n < 0 ? -1 : 1, this.meter);
    const target = Math.abs(n);
    let nextForecast = FIRST_FORECAST;
    const forecast = (): void => {
      if (meter.work < nextForecast) return;
      nextForecast *= FORECAST_GROWTH;
      trials.climb(target, meter.work);
      this.meter.require("maxWork", trials.forecast(target, "steps"), "steps of searching, by a forecast");
      this.meter.requireMemory(trials.forecast(target, "bytes"), "its search, by a forecast");
    };
    const meter = this.meter.attempt({ maxWork, onProgress: forecast });
    return meter;
  }
}
