import type { TextRuleset } from "../../solver/ruleset.js";
import { boardGame, put } from "../boards.js";

/**
 * Toads and Frogs on rows such as `"TT.FF"`, for 1 point a move. Left moves a toad to the right, and Right
 * a frog to the left: one step to a free square, or over one animal of the other kind to a free square.
 */
export function toadsAndFrogs(): TextRuleset<string> {
  return boardGame(".TF", function* (board, player) {
    const [own, other, step] = player === "left" ? ["T", "F", 1] : ["F", "T", -1];
    for (let square = 0; square < board.length; square++) {
      if (board[square] !== own) continue;
      const landing = square + (board[square + step] === other ? 2 * step : step);
      if (board[landing] === ".") yield { points: 1, to: put(put(board, square, "."), landing, own) };
    }
  });
}
