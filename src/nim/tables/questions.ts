// What a table may ask of its positions: the whole function, or the payoff at one bonus.

import type { Limits } from "../../base/limits.js";
import { clamp, type Fraction, floor, frozen } from "../../piecewise/fraction.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import type { Position } from "../../piles/position.js";
import { payoffAt } from "../best-play/moves.js";
import { bonusWork } from "../bonus-work.js";
import { lowerPair } from "../closed/thresholds.js";
import { functionWork } from "../methods.js";
import { payoffFunction } from "../payoff.js";
import { joinStrips, stripCount, stripStart } from "../sweep/strips.js";

/** The strips of N that answer a question. */
export interface Span<Answer> {
  /** Where the first strip starts. */
  readonly first: number;
  readonly strips: number;
  /** The answer for a position that has payoff `start` at `first`, and then these slopes in each strip. */
  read(start: number, slopes: Int32Array): Answer;
}

/** A question that can be answered for one position alone, or read off a sweep of many. */
export interface Question<Answer> {
  /** Ascending piles with the same answer as these. */
  reduce(piles: Position): Position;
  /** The steps that ascending piles take alone, or nothing if even to read a table would be no quicker. */
  work(piles: Position): number | undefined;
  alone(position: Position, options: Limits | undefined): Answer;
  /** What to sweep for positions of at most so many stones. */
  span(stones: number): Span<Answer>;
  /** The answer for a payoff that lies `shift` higher. */
  shifted(answer: Answer, shift: number): Answer;
}

export const WHOLE_FUNCTION: Question<PiecewiseLinear> = {
  reduce: (piles) => piles,
  work: functionWork,
  alone: payoffFunction,
  span(stones) {
    const strips = stripCount(stones);
    return { first: stripStart(0, strips), strips, read: joinStrips };
  },
  shifted: (payoff, shift) => payoff.shift(shift),
};

export function atBonus(bonus: Fraction): Question<Fraction> {
  return {
    reduce: (piles) => lowerPair(piles, bonus),
    work: (piles) => bonusWork(piles, bonus) || undefined,
    alone: (position, options) => payoffAt(position, bonus, options),
    span(stones) {
      // A payoff is straight between neighbouring integers, and beyond ±stones.
      const first = clamp(floor(bonus), BigInt(-stones - 1), BigInt(stones));
      const up = bonus.sub(first);
      const down = up.neg();
      const read = (start: number, slopes: Int32Array): Fraction =>
        frozen((slopes[0] & 1 ? up : down).add(BigInt(start)));
      return { first: Number(first), strips: 1, read };
    },
    shifted: (payoff, shift) => frozen(payoff.add(BigInt(shift))),
  };
}
