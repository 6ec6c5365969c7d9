import { boardGame, put, rowStride } from "../boards.js";
import type { TextRuleset } from "../ruleset.js";

/**
 * Domineering: Left places upright dominoes and Right level ones, for 1 point each.
 * On a board such as `"..|.#"`, a dot is a free square and `#` is a covered one.
 */
export function domineering(): TextRuleset<string> {
  return boardGame(".#", function* (board, player) {
    const step = player === "left" ? rowStride(board) : 1;
    for (let square = 0; square + step < board.length; square++) {
      if (board[square] !== "." || board[square + step] !== ".") continue;
      yield { points: 1, to: put(put(board, square, "#"), square + step, "#") };
    }
  });
}
