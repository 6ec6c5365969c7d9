// What a refusal at one bonus says about smaller bonuses: docs/limits.md.

import { LimitError } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import type { Fraction } from "../../piecewise/fraction.js";
import type { Position } from "../../piles/position.js";
import { cancelPairs } from "../closed/pairs.js";
import { largeReach, magnitude } from "../closed/thresholds.js";
import type { SearchQuestion } from "./search.js";
import { isSearchable } from "./searcher.js";
import { Trials } from "./trials.js";

/** A refusal should not keep its caller waiting, so each trial has a small part of the default `maxWork`. */
const TRIAL_STEPS: number = 2 ** 29;

/** A question about ascending piles at one bonus. */
export interface Asked {
  readonly wanted: "payoff" | "move" | "moves" | "line";
  readonly piles: Position;
  readonly bonus: Fraction;
}

/** The answer, or else its refusal together with the bonuses that would fit. */
export function sayingWhatFits<Answer>(asked: Asked, meter: Meter, answer: () => Answer): Answer {
  try {
    return answer();
  } catch (error) {
    const fit = error instanceof LimitError && fittingBonuses(asked, meter);
    if (!fit) throw error;
    const isList = asked.wanted === "moves" || asked.wanted === "line";
    throw error.orFitting(isList ? `${fit} (if the moves are few enough to list)` : fit);
  }
}

function fittingBonuses({ wanted, piles, bonus }: Asked, meter: Meter): string | undefined {
  const question: SearchQuestion<unknown> = (search) =>
    wanted === "payoff" ? search.payoff(piles) : search.best(piles);
  const reach = (sign: number, target: number): number => {
    let closed = -1;
    if (wanted === "payoff" || wanted === "move") closed = largeReach(cancelPairs(piles, sign * Infinity));
    else if (wanted === "line" && piles.length === 3) closed = largeReach(piles);
    if (!isSearchable(piles, closed + 1)) return closed;
    return Math.max(closed, new Trials(question, sign, meter).climb(target, TRIAL_STEPS).reach);
  };
  // Equal piles cancel above 0, which makes that side the cheaper.
  const below = reach(-1, magnitude(bonus));
  const above = reach(1, bonus.s > 0n ? magnitude(bonus) : below + 1);
  const both = Math.min(below, above);
  if (both < 0) return undefined;
  const fit = both === 0 ? "N = 0" : `|N| ≤ ${both}`;
  return bonus.s > 0n && above > both ? `${fit}, or N from 0 to ${above}` : fit;
}
