import { invalidPosition, show } from "../../base/errors.js";
import { refuseOptions } from "../../base/options.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, cutOut, groupsOf, put, rookSteps } from "../boards.js";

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

/** Whether the group of one stone touches a free point. It is searched only until one is found. */
function breathes(board: string, stone: number, steps: readonly number[]): boolean {
  const group = new Set([stone]);
  for (const member of group) {
    for (const step of steps) {
      if (board[member + step] === ".") return true;
      if (board[member + step] === board[stone]) group.add(member + step);
    }
  }
  return false;
}

function* moves(board: string, player: Player): Generator<RulesetMove<string>> {
  const [own, enemy] = player === "left" ? "xo" : "ox";
  const steps = rookSteps(board);
  for (let point = board.indexOf("."); point >= 0; point = board.indexOf(".", point + 1)) {
    const to = put(board, point, own);
    const spares = (step: number): boolean => to[point + step] !== enemy || breathes(to, point + step, steps);
    if (breathes(to, point, steps) && steps.every(spares)) yield { points: 1, to };
  }
}

/** No stone is ever removed, so an x beside an o is to it as the edge of the board. */
function components(board: string): string[] {
  const joins = (a: number, b: number): boolean =>
    board[a] === board[b] || board[a] === "." || board[b] === ".";
  return groupsOf(board, ".xo", rookSteps(board), joins).map((part) => cutOut(board, part, "#"));
}

/**
 * NoGo: place a stone on a free point, for 1 point, so that every group of either colour still touches a
 * free point. On a board such as `"x..|.#o"`, `x` is Left, `o` is Right, a dot is free and `#` is blocked.
 */
export function noGo(...rest: []): TextRuleset<string> {
  refuseOptions("noGo", rest);
  return boardGame(".xo#", moves, { check, components });
}
