import { invalidPosition, show } from "../../errors.js";
import { boardGame, groupsOf, put, readBoard, rookSteps } from "../boards.js";
import type { TextRuleset } from "../ruleset.js";

const SYMBOLS = ".xo#";

/** Whether each group of stones of one colour touches a free point. */
function allBreathe(board: string): boolean {
  const steps = rookSteps(board);
  const hasLiberty = (stone: number): boolean => steps.some((step) => board[stone + step] === ".");
  return ["x", "o"].every((colour) =>
    groupsOf(board, colour, steps).every((group) => group.some(hasLiberty)),
  );
}

function read(text: string): string {
  const board = readBoard(text, SYMBOLS);
  if (allBreathe(board)) return board;
  throw invalidPosition(
    `In NoGo every group of stones touches a free point, but in ${show(board)} one does not.`,
  );
}

/**
 * NoGo: place a stone on a free point, for 1 point, so that every group of either colour still touches a
 * free point. On a board such as `"x..|.#o"`, `x` is Left, `o` is Right, a dot is free and `#` is blocked.
 */
export function noGo(): TextRuleset<string> {
  const game = boardGame(SYMBOLS, function* (board, player) {
    for (let point = 0; point < board.length; point++) {
      if (board[point] !== ".") continue;
      const to = put(board, point, player === "left" ? "x" : "o");
      if (allBreathe(to)) yield { points: 1, to };
    }
  });
  return { ...game, normalize: read, parse: read };
}
