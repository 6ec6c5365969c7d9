import { invalidPosition, show } from "../../base/errors.js";
import { refuseOptions } from "../../base/options.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import {
  allHaveLiberties,
  boardGame,
  cutOut,
  findCaptives,
  findGroups,
  findSquares,
  PIECES,
  put,
  rookSteps,
} from "../boards.js";

function check(board: string): string {
  if (allHaveLiberties(board)) return board;
  throw invalidPosition(
    `In NoGo every group of stones touches a free point, but in ${show(board)} one does not.`,
  );
}

function* moves(board: string, player: Player): Generator<RulesetMove<string>> {
  const [own, enemy] = PIECES[player];
  const steps = rookSteps(board);
  for (const point of findSquares(board, ".")) {
    const to = put(board, point, own);
    const isCaptive = (stone: number): boolean => findCaptives(to, stone, steps).length > 0;
    const captures = (step: number): boolean => to[point + step] === enemy && isCaptive(point + step);
    if (!isCaptive(point) && !steps.some(captures)) yield { points: 1, to };
  }
}

/** No stone is ever removed, so an x beside an o is to it as the edge of the board. */
function components(board: string): string[] {
  const joins = (a: number, b: number): boolean =>
    board[a] === board[b] || board[a] === "." || board[b] === ".";
  return findGroups(board, ".xo", rookSteps(board), joins).map((part) => cutOut(board, part, "#"));
}

/**
 * NoGo: place a stone on a free point, for 1 point, so that every group of either colour still touches a
 * free point. On a board such as `"x..|.#o"`, `x` is Left, `o` is Right, a dot is free and `#` is blocked.
 */
export function noGo(...rest: []): TextRuleset<string> {
  refuseOptions("noGo", rest);
  return boardGame(".xo#", moves, { check, components });
}
