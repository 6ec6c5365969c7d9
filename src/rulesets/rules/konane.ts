import { refuseOptions } from "../../base/options.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import {
  boardGame,
  cutOut,
  findGroups,
  findSquares,
  PIECES,
  put,
  rookSteps,
  rowStride,
  slide,
} from "../boards.js";

function* moves(board: string, player: Player): Generator<RulesetMove<string>> {
  const [own, enemy] = PIECES[player];
  const steps = rookSteps(board);
  for (const square of findSquares(board, own)) {
    for (const step of steps) {
      let to = board;
      let at = square;
      for (let points = 1; to[at + step] === enemy && to[at + 2 * step] === "."; points++) {
        to = put(slide(to, at, at + 2 * step), at + step, ".");
        at += 2 * step;
        yield { points, to };
      }
    }
  }
}

const isStone = (symbol: string): boolean => symbol === "x" || symbol === "o";

/**
 * Where some stones may ever stand, if they meet no others. A jump lands beside the stone that it removes, so n
 * stones stay within n - 1 steps of where they began. Those of one colour never move.
 */
function findReach(board: string, stones: readonly number[], steps: readonly number[]): Set<number> {
  const reach = new Set(stones);
  const jumps = stones.some((stone) => board[stone] !== board[stones[0]]) ? stones.length - 1 : 0;
  for (let jump = 0, rim = stones; jump < jumps && rim.length > 0; jump++) {
    const beside = new Set(rim.flatMap((square) => steps.map((step) => square + step)));
    rim = [...beside].filter(
      (square) => !reach.has(square) && (board[square] === "." || isStone(board[square])),
    );
    for (const square of rim) reach.add(square);
  }
  return reach;
}

/** It is seldom worth looking for stones that cannot meet if they hold this share of the squares, or on so small a board. */
const CROWDED = 0.3;
const SMALL_PERIMETER = 20;

function isCrowded(board: string): boolean {
  const stride = rowStride(board);
  if (2 * (stride - 1 + (board.length + 1) / stride) <= SMALL_PERIMETER) return true;
  const stones = findSquares(board, "x").length + findSquares(board, "o").length;
  return stones > CROWDED * (stones + findSquares(board, ".").length);
}

/** Sets of stones are merged for as long as their reaches touch. What is left can never meet. */
function components(board: string): string[] {
  const steps = rookSteps(board);
  if (isCrowded(board)) {
    const rooms = board.includes("#") ? findGroups(board, ".xo", steps) : [];
    return rooms.length > 1 ? rooms.map((room) => cutOut(board, room, "#")) : [board];
  }
  for (let parts = findGroups(board, "xo", steps); ; ) {
    const reached = Array.from(board, () => "#");
    for (const part of parts) {
      const stones = part.filter((square) => isStone(board[square]));
      for (const square of findReach(board, stones, steps)) reached[square] = ".";
    }
    const merged = findGroups(reached.join(""), ".", steps);
    if (merged.length === parts.length) return merged.map((part) => cutOut(board, part, "#"));
    parts = merged;
  }
}

/**
 * Konane, for a point a stone captured. Jump a neighbouring enemy stone to the free square behind it and
 * remove it, going on in the same straight line if you wish. `x` is Left, `o` is Right, a dot is free,
 * and `#` is a hole on which no stone may land.
 */
export function konane(...rest: []): TextRuleset<string> {
  refuseOptions("konane", rest);
  return boardGame(".xo#", moves, { components });
}
