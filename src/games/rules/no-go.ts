import { invalidPosition, show } from "../../base/errors.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, groupsOf, put, rookSteps } from "../boards.js";

/** Whether each group of stones of one colour touches a free point. */
function allBreathe(board: string): boolean {
  const steps = rookSteps(board);
  const hasLiberty = (stone: number): boolean => steps.some((step) => board[stone + step] === ".");
  return ["x", "o"].every((colour) =>
    groupsOf(board, colour, steps).every((group) => group.some(hasLiberty)),
  );
}

function check(board: string): string {
  if (allBreathe(board)) return board;
  throw invalidPosition(
    `In NoGo every group of stones touches a free point, but in ${show(board)} one does not.`,
  );
}

function* moves(board: string, player: Player): Generator<RulesetMove<string>> {
  for (let point = board.indexOf("."); point >= 0; point = board.indexOf(".", point + 1)) {
    const to = put(board, point, player === "left" ? "x" : "o");
    if (allBreathe(to)) yield { points: 1, to };
  }
}

/**
 * NoGo: place a stone on a free point, for 1 point, so that every group of either colour still touches a
 * free point. On a board such as `"x..|.#o"`, `x` is Left, `o` is Right, a dot is free and `#` is blocked.
 */
export function noGo(): TextRuleset<string> {
  return boardGame(".xo#", moves, { check });
}
