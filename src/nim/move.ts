import type { Position } from "../heaps/position.js";

/** A move of Scoring Nim. */
export interface Move {
  /** The index of the pile in the caller's array. */
  readonly pile: number;
  /** How many stones are taken. */
  readonly take: number;
  /** The position that is left, with its piles in the caller's order. */
  readonly to: Position;
}
