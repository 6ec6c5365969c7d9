import type { Content } from "../dom.js";
import type { Played } from "../problem.js";

/** How a game's positions are drawn and its moves are picked. What can be picked has a number in `data-square`. */
export interface Look {
  /** A position, and the moves that led to it. They tell whose each piece is, and the last is marked. */
  draw(position: string, played: readonly Played[]): Element;
  /** A move, in words or as a small picture. */
  describe(move: Played): Content;
  readonly picking?: Picking;
}

export interface Picking {
  readonly hint: string;
  /** The squares that are picked for a move, in each order that will do. */
  orders(move: Played): number[][];
  /** Whether `longer` begins as `move` does and goes on, so that picking the squares of `move` may mean either. */
  continues?(longer: Played, move: Played): boolean;
}
