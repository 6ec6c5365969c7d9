import { invalidPosition, show } from "../../base/errors.js";
import { refuseOptions } from "../../base/options.js";
import { bonusIf } from "../../solver/rules.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, findSquares, kingSteps, put, rowStride } from "../boards.js";

function winnerOf(board: string): Player | undefined {
  const ball = board.indexOf("o");
  const stride = rowStride(board);
  if (ball < stride) return "left";
  return ball + stride > board.length ? "right" : undefined;
}

/** The boards that one jump leaves, each with whether the ball is still on the field. */
function* jumps(board: string): Generator<[string, boolean]> {
  const ball = board.indexOf("o");
  const stride = rowStride(board);
  for (const step of kingSteps(board)) {
    if (board[ball + step] !== "x") continue;
    let cleared = board;
    let at = ball;
    do {
      cleared = put(cleared, at, ".");
      at += step;
    } while (board[at] === "x");
    // Beyond either side is the column of the "|", and that holds one row above and below the board too.
    const column = (at + 2 * stride) % stride;
    if (column === stride - 1) continue;
    if (0 <= at && at < board.length) {
      yield [put(cleared, at, "o"), true];
    } else {
      const beyond = put(".".repeat(stride - 1), column, "o");
      yield [at < 0 ? `${beyond}|${cleared}` : `${cleared}|${beyond}`, false];
    }
  }
}

function* moves(board: string): Generator<RulesetMove<string>> {
  if (winnerOf(board)) return;
  for (const point of findSquares(board, ".")) yield { points: 0, to: put(board, point, "x") };
  const reached = new Set<string>();
  const unfinished = [board];
  for (const from of unfinished) {
    for (const [to, isOnField] of jumps(from)) {
      if (reached.has(to)) continue;
      reached.add(to);
      if (isOnField) unfinished.push(to);
      yield { points: 0, to };
    }
  }
}

function check(board: string): string {
  const balls = findSquares(board, "o").length;
  if (balls !== 1)
    throw invalidPosition(`The board ${show(board)} must have one ball, o, but it has ${balls}.`);
  if (board.includes("|")) return board;
  const column = show([...board].join("|"));
  throw invalidPosition(
    `The goals are the top and bottom rows, so a line is written as a column: ${column}.`,
  );
}

/**
 * Philosopher's Football, on a board such as `"...|.x.|.o.|...|..."`, or `".|x|o|.|."` in one dimension. The
 * ball is `o` and a man is `x`. A move places a man on any empty point, or makes one or more jumps. A jump takes
 * the ball in one of eight directions over an unbroken run of men to the point just past it, and removes them at
 * once. The ball may land one row beyond the top or bottom, which ends the move and adds that row to the
 * board's text. It may never land beyond a side, corners included.
 *
 * If a move ends with the ball on or beyond the top row, Left has won, and likewise Right at the bottom,
 * whoever moved it. The winner scores N, and moves score nothing. Play can repeat.
 */
export function phutball(...rest: []): TextRuleset<string> {
  refuseOptions("phutball", rest);
  return boardGame(".xo", moves, {
    check,
    terminalPayoff: (board, player) => bonusIf(winnerOf(board) === player),
    key: (board) => winnerOf(board) ?? board,
  });
}
