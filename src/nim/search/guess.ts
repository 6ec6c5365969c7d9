// Who wins if every gap is cut after every move. That is only a guess about the real game, until check.ts has passed it.

import { CheapMoves } from "./cheap-moves.js";
import { Byte, type CutPositions } from "./cut-positions.js";

export class Guess {
  /** The moves being tried at each depth. It may be deeper than the call stack. */
  private readonly path: CheapMoves[] = [];

  constructor(private readonly positions: CutPositions) {}

  /** The mover wins if some cheap move leaves the opponent a loss. */
  wins(position: number, budget: number): boolean {
    // What is known of the latest position reached.
    let wins = this.known(position, budget);
    if (wins !== undefined) return wins;
    this.enter(0, position, budget);
    for (let depth = 0; depth >= 0; ) {
      const moves = this.path[depth];
      if (wins === false) {
        this.positions.bytes[moves.position + Byte.WinsFrom] = moves.budget;
        wins = true;
        depth--;
      } else if (advance(moves)) {
        const option = moves.option();
        wins = this.known(option, moves.replyBudget);
        if (wins === undefined) this.enter(++depth, option, moves.replyBudget);
      } else {
        this.positions.bytes[moves.position + Byte.LosesBelow] = moves.budget + 1;
        wins = false;
        depth--;
      }
    }
    return wins === true;
  }

  private known(position: number, budget: number): boolean | undefined {
    const { bytes } = this.positions;
    if (budget >= bytes[position + Byte.WinsFrom]) return true;
    return budget < bytes[position + Byte.LosesBelow] ? false : undefined;
  }

  private enter(depth: number, position: number, budget: number): void {
    if (depth === this.path.length) this.path.push(new CheapMoves(this.positions));
    this.path[depth].start(position, budget);
  }
}

function advance(moves: CheapMoves): boolean {
  while (!moves.next()) if (!moves.nextRun()) return false;
  return true;
}
