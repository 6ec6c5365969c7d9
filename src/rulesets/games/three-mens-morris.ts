import { put } from "../boards.js";
import type { Player, RulesetMove, TextRuleset } from "../ruleset.js";
import { hasLine, LINES, MEN, menOf, placings, threeInARow } from "./three-in-a-row.js";
import { bonusIf } from "./winner.js";

const STEPS = LINES.flatMap(([first, middle, last]) =>
  [first, last].flatMap((end) => [
    [end, middle],
    [middle, end],
  ]),
);

function* slides(board: string, player: Player): Generator<RulesetMove<string>> {
  for (const [from, to] of STEPS) {
    if (board[from] !== MEN[player] || board[to] !== ".") continue;
    yield { points: 0, to: put(put(board, from, "."), to, MEN[player]) };
  }
}

/**
 * Three Men's Morris, on a board such as `"x..|.o.|..."`, where `x` is Left and `o` is Right. Its lines are
 * the rows, the columns and the two long diagonals. A player with fewer than three men on the board places one
 * on any free point. After that they slide a man along a line to the next point, if it is free. Three men on
 * a line win, and a player who is blocked loses. The winner scores N, and moves score nothing. Play can repeat.
 */
export function threeMensMorris(): TextRuleset<string> {
  return {
    ...threeInARow(3, (board, player) => (menOf(board, player) < 3 ? placings : slides)(board, player)),
    terminalPayoff: (board, player) => bonusIf(hasLine(board, player)),
  };
}
