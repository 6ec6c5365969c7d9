// The moves that a budget can pay for: "Cheap moves" in docs/proofs/many-piles.md.

import { Byte, type CutPositions } from "./cut-positions.js";

/**
 * Steps through the cheap moves of a position, run by run from the lowest. A move costs the odd columns that it
 * misses. Runs are counted from 0 here, so those of odd columns have even numbers.
 */
export class CheapMoves {
  position = 0;
  budget = 0;
  /** The run in which the move ends, and the length that it is taken to have. */
  run = 0;
  length = 0;
  /** The pile that is lowered, and how many columns of the run it keeps. */
  pile = 0;
  below = 0;
  /** The odd columns under the run, and those together with the ones over the pile. */
  private under = 0;
  private outside = 0;

  constructor(private readonly positions: CutPositions) {}

  /** Goes to just before the first run. */
  start(position: number, budget: number): void {
    this.position = position;
    this.budget = budget;
    this.run = this.positions.pileCount(position);
    this.under = 0;
    // No move is left in the present run.
    this.pile = this.run + 1;
  }

  /** Goes to just before the first move of the next run, if a cheap move can end there. */
  nextRun(): boolean {
    if (this.run < this.positions.pileCount(this.position)) this.under += this.oddColumns(this.run);
    do this.run--;
    while (this.run >= 0 && this.gap(this.run) === 0);
    if (this.run < 0 || this.under > this.budget) return false;
    this.suppose(this.gap(this.run));
    return true;
  }

  /** Starts the present run again, as if it had this length. */
  suppose(length: number): void {
    this.length = length;
    this.pile = 0;
    this.below = -1;
    this.outside = this.under;
  }

  /** Goes to the next move that ends in the present run, if there is one. */
  next(): boolean {
    while (this.pile <= this.run && this.outside <= this.budget) {
      // Of equal piles only the last is lowered.
      if (++this.below < this.length && this.gap(this.pile) > 0 && this.cost <= this.budget) return true;
      this.outside += this.oddColumns(this.pile++);
      this.below = -1;
    }
    return false;
  }

  /** The columns of the run that the move lowers. */
  get above(): number {
    return this.length - this.below;
  }

  /** The opponent's budget after the move. The two players have n - 1 between them, and he is paid its cost. */
  get replyBudget(): number {
    return this.positions.n - 1 - this.budget + this.cost;
  }

  option(): number {
    const { positions, above, below } = this;
    const { cut } = positions;
    return positions.option(this.position, this.pile, this.run, Math.min(above, cut), Math.min(below, cut));
  }

  private get cost(): number {
    return this.run & 1 ? this.outside : this.outside + this.below;
  }

  private gap(i: number): number {
    return this.positions.bytes[this.position + Byte.Gaps + i];
  }

  private oddColumns(i: number): number {
    return i & 1 ? 0 : this.gap(i);
  }
}
