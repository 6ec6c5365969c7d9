import type { TextRuleset } from "../../solver/ruleset.js";
import { boardGame, put, rookSteps } from "../boards.js";

/**
 * Konane, for a point a stone captured. Jump a neighbouring enemy stone to the free square behind it and
 * remove it, going on in the same straight line if you wish. `x` is Left, `o` is Right, a dot is free,
 * and `#` is a hole on which no stone may land.
 */
export function konane(): TextRuleset<string> {
  return boardGame(".xo#", function* (board, player) {
    const [own, enemy] = player === "left" ? "xo" : "ox";
    const steps = rookSteps(board);
    for (let square = 0; square < board.length; square++) {
      if (board[square] !== own) continue;
      for (const step of steps) {
        let [to, at] = [board, square];
        for (let points = 1; to[at + step] === enemy && to[at + 2 * step] === "."; points++) {
          to = put(put(put(to, at, "."), at + step, "."), at + 2 * step, own);
          at += 2 * step;
          yield { points, to };
        }
      }
    }
  });
}
