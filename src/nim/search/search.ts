// The payoff and best moves of any position at one small integer bonus: docs/proofs/many-piles.md.

import { pastFixedLimit } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { alternatingSum, type Position, sortedPiles } from "../../piles/position.js";
import { cancelPairs } from "../closed/pairs.js";
import { appendRun, type Best, type Run } from "../runs.js";
import { CheapMoves } from "./cheap-moves.js";
import { Check } from "./check.js";
import { CutPositions, LONGEST_CUT } from "./cut-positions.js";
import { Guess } from "./guess.js";

/** The search with one cut. Its answers are guesses until `check` passes. Piles are ascending. */
export class CutSearch {
  readonly positions: CutPositions;
  readonly check: Check;
  private readonly guess: Guess;

  /** @param cut The check is a proof only if this is over |N|, or for a payoff at least |N|. */
  constructor(
    private readonly bonus: number,
    cut: number,
    meter: Meter,
  ) {
    this.positions = new CutPositions(bonus, cut, meter);
    this.guess = new Guess(this.positions);
    this.check = new Check(this.positions, this.guess);
  }

  /** f = A + n - 2b, where b is the least budget that wins. */
  payoff(piles: Position): bigint {
    return BigInt(alternatingSum(piles)) + BigInt(this.positions.n - 2 * this.leastBudget(piles));
  }

  /** The best moves are those that win with the least budget. */
  best(piles: Position): Best {
    const { positions } = this;
    const { cut } = positions;
    const moves = new CheapMoves(positions);
    const found: Run[] = [];
    moves.start(positions.of(piles), this.leastBudget(piles));
    while (moves.nextRun()) {
      const top = piles.length - 1 - moves.run;
      const floor = piles[top - 1] ?? 0;
      for (moves.suppose(Math.min(piles[top] - floor, 2 * cut)); moves.next(); ) {
        // The middle of a run of twice the cut stands for all of a longer one that is that far from both ends.
        const [fromFloor, fromTop] = [floor + moves.below, piles[top] - moves.above];
        const [least, most] = [
          moves.below > cut ? fromTop : fromFloor,
          moves.below < cut ? fromFloor : fromTop,
        ];
        const index = piles.length - 1 - moves.pile;
        const option = this.cutOf(sortedPiles(piles.map((pile, i) => (i === index ? least : pile))));
        if (!this.check.claim(option, moves.replyBudget)) found.push({ size: piles[index], least, most });
      }
    }
    const runs: Run[] = [];
    for (const run of found.sort((a, b) => a.size - b.size || a.least - b.least)) appendRun(runs, run);
    return { runs, payoff: this.payoff(piles) };
  }

  private leastBudget(piles: Position): number {
    const position = this.cutOf(piles);
    // With many piles f is usually near A.
    let budget = this.positions.n >> 1;
    while (!this.guess.wins(position, budget)) budget++;
    while (this.guess.wins(position, budget - 1)) budget--;
    this.check.claim(position, budget);
    this.check.claim(position, budget - 1);
    return budget;
  }

  private cutOf(piles: Position): number {
    return this.positions.of(cancelPairs(piles, this.bonus));
  }
}

/** What to ask of the search at one integer bonus. */
export type SearchQuestion<Answer> = (search: CutSearch) => Answer;

/** Gives checked answers only, and keeps what it has proved for the next question. It is of no use once it has thrown. */
export class Search {
  private current: CutSearch;

  constructor(
    private readonly bonus: number,
    meter: Meter,
    cut: number = Math.abs(bonus) + 1,
  ) {
    this.current = new CutSearch(bonus, cut, meter);
  }

  /** The bytes that it holds. */
  get size(): number {
    return this.current.positions.size;
  }

  /** Counts its further work on another meter. */
  chargeTo(meter: Meter): void {
    this.current.positions.meter = meter;
  }

  answer<Answer>(question: SearchQuestion<Answer>): Answer {
    for (;;) {
      const { check, positions } = this.current;
      const answer = question(this.current);
      const isProved = check.passes();
      positions.report();
      if (isProved) return answer;
      const cut = positions.cut + 1 + (positions.cut >> 2);
      if (cut > LONGEST_CUT) throw pastFixedLimit("The search needs a longer cut", cut, LONGEST_CUT);
      this.current = new CutSearch(this.bonus, cut, positions.meter);
    }
  }
}
