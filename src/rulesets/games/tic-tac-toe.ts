import { opponent, type TextRuleset } from "../ruleset.js";
import { hasLine, placings, threeInARow } from "./three-in-a-row.js";

/**
 * Tic-tac-toe: mark a free square of a board such as `"...|.x.|..o"`, where `x` is Left and `o` is Right.
 * Three marks in a row, column or diagonal end the game. The payoff is 1 for the player who made them and -1
 * for the other, or 0 on a full board with no line. Moves score nothing, and N plays no part.
 */
export function ticTacToe(): TextRuleset<string> {
  return {
    ...threeInARow(9, placings),
    terminalPayoff: (board, player) =>
      Number(hasLine(board, player)) - Number(hasLine(board, opponent(player))),
  };
}
