import type { Position } from "../piles/position.js";

/** A move of Scoring Nim. */
export interface Move {
  /** The index of the pile in the caller's array. */
  readonly pile: number;
  /** How many stones are taken. */
  readonly take: number;
  /** The position that is left, with its piles in the caller's order. */
  readonly to: Position;
}

export function moveLeaving(position: Position, pile: number, leave: number): Move {
  const to = [...position];
  to[pile] = leave;
  return { pile, take: position[pile] - leave, to };
}

/** Every move: by pile, and within a pile the largest take first. */
export function* movesFrom(position: Position): Generator<Move> {
  for (const [pile, stones] of position.entries()) {
    for (let leave = 0; leave < stones; leave++) yield moveLeaving(position, pile, leave);
  }
}
