import { refuseOptions } from "../../base/options.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, cutOut, findGroups, findSquares, kingSteps, PIECES, put, slide } from "../boards.js";

/** The free squares that a chess queen can reach. */
function queenMoves(board: string, from: number): number[] {
  const squares: number[] = [];
  for (const step of kingSteps(board)) {
    for (let square = from + step; board[square] === "."; square += step) squares.push(square);
  }
  return squares;
}

function* moves(board: string, player: Player): Generator<RulesetMove<string>> {
  for (const square of findSquares(board, PIECES[player][0])) {
    for (const landing of queenMoves(board, square)) {
      const moved = slide(board, square, landing);
      for (const target of queenMoves(moved, landing)) yield { points: 1, to: put(moved, target, "#") };
    }
  }
}

/** The rooms that blocked squares wall off. */
function components(board: string): string[] {
  return findGroups(board, ".xo", kingSteps(board)).map((room) => cutOut(board, room, "#"));
}

/**
 * Amazons, for 1 point a move. Move one of your amazons as a chess queen, without capturing. From there it
 * shoots an arrow in the same way, which blocks the square that it lands on. On a board such as
 * `"xo.|.#o"`, `x` is Left, `o` is Right, a dot is free and `#` is blocked.
 */
export function amazons(...rest: []): TextRuleset<string> {
  refuseOptions("amazons", rest);
  return boardGame(".xo#", moves, { components });
}
