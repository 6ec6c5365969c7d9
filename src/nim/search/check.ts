// Proves guesses for every position that has the same cut: "The check" in docs/proofs/many-piles.md.

import { CheapMoves } from "./cheap-moves.js";
import { Byte, type CutPositions } from "./cut-positions.js";
import type { Guess } from "./guess.js";

/** Once it has failed or been stopped, its positions hold unproved claims, and must not be used again. */
export class Check {
  /** The claims yet to be checked, each as a position and a budget. */
  private readonly waiting: number[] = [];
  private readonly moves: CheapMoves;

  constructor(
    private readonly positions: CutPositions,
    private readonly guess: Guess,
  ) {
    this.moves = new CheapMoves(positions);
  }

  /** The guess at whether the mover wins, which is claimed unless an earlier claim implies it. */
  claim(position: number, budget: number): boolean {
    const wins = this.guess.wins(position, budget);
    const { bytes } = this.positions;
    if (wins ? budget >= bytes[position + Byte.ClaimedFrom] : budget < bytes[position + Byte.ClaimedBelow])
      return wins;
    if (wins) bytes[position + Byte.ClaimedFrom] = budget;
    else bytes[position + Byte.ClaimedBelow] = budget + 1;
    this.waiting.push(budget, position);
    return wins;
  }

  /** Whether all claims are proved. Each rests on more claims, which are checked in their turn. */
  passes(): boolean {
    const { waiting } = this;
    while (waiting.length > 0) {
      const position = waiting.pop() as number;
      const budget = waiting.pop() as number;
      const { bytes } = this.positions;
      // If it is neither of these, a stronger claim has replaced it.
      if (budget === bytes[position + Byte.ClaimedFrom] && !this.someRunWins(position, budget)) return false;
      if (budget + 1 === bytes[position + Byte.ClaimedBelow] && !this.everyMoveLoses(position, budget))
        return false;
    }
    return true;
  }

  /** Whether every cheap move loses, whatever the length of its run. */
  private everyMoveLoses(position: number, budget: number): boolean {
    const { moves } = this;
    const { cut } = this.positions;
    moves.start(position, budget);
    while (moves.nextRun()) {
      for (
        let length = moves.length, longest = length < cut ? length : 2 * cut;
        length <= longest;
        length++
      ) {
        for (moves.suppose(length); moves.next(); ) {
          // A part that passes the cut gives the same option as at a shorter length.
          if (moves.above > cut || moves.below > cut) continue;
          if (!this.claim(moves.option(), moves.replyBudget)) return false;
        }
      }
    }
    return true;
  }

  /** Whether some run holds a winning move, whatever its length. */
  private someRunWins(position: number, budget: number): boolean {
    const { moves } = this;
    const { cut } = this.positions;
    moves.start(position, budget);
    while (moves.nextRun()) {
      const isExact = moves.length < cut;
      while (this.claimWinningMove()) {
        // If a part reaches the cut, it can take up any more length.
        if (isExact || moves.above >= cut || moves.below >= cut) return true;
        moves.suppose(moves.length + 1);
      }
    }
    return false;
  }

  private claimWinningMove(): boolean {
    const { moves } = this;
    while (moves.next()) {
      const option = moves.option();
      if (!this.guess.wins(option, moves.replyBudget) && !this.claim(option, moves.replyBudget)) return true;
    }
    return false;
  }
}
