import { refuseOptions } from "../../base/options.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, cutOut, findGroups, findSquares, PIECES, rookSteps, slide } from "../boards.js";

function* moves(board: string, player: Player): Generator<RulesetMove<string>> {
  const [own, enemy] = PIECES[player];
  const steps = rookSteps(board);
  for (const square of findSquares(board, own)) {
    for (const step of steps) {
      if (board[square + step] === enemy) yield { points: 1, to: slide(board, square, square + step) };
    }
  }
}

/** No stone ever moves to an empty square, so stones that are not joined never meet. */
function components(board: string): string[] {
  return findGroups(board, "xo", rookSteps(board)).map((group) => cutOut(board, group, "."));
}

/**
 * Clobber: move one of your stones onto an enemy stone beside, above or below it, and remove that, for 1 point.
 * On a board such as `"xo.|.#o"`, `x` is Left, `o` is Right, a dot is empty and `#` is blocked.
 */
export function clobber(...rest: []): TextRuleset<string> {
  refuseOptions("clobber", rest);
  return boardGame(".xo#", moves, { components });
}
