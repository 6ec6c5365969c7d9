// Tic-tac-toe and Three Men's Morris: a board of 3 by 3, on which a line of three ends the game.

import { invalidPosition, show } from "../../base/errors.js";
import { refuseOptions } from "../../base/options.js";
import { bonusIf } from "../../solver/rules.js";
import {
  opponent,
  PLAYERS,
  type Player,
  type Ruleset,
  type RulesetMove,
  type TextRuleset,
} from "../../solver/ruleset.js";
import { boardGame, findSquares, PIECES, put, slide } from "../boards.js";

/** The rows, columns and diagonals, as places in the board's text. */
const LINES: readonly (readonly [number, number, number])[] = [
  [0, 1, 2],
  [4, 5, 6],
  [8, 9, 10],
  [0, 4, 8],
  [1, 5, 9],
  [2, 6, 10],
  [0, 5, 10],
  [2, 5, 8],
];

function hasLine(board: string, player: Player): boolean {
  return LINES.some((line) => line.every((square) => board[square] === PIECES[player][0]));
}

function countMen(board: string, player: Player): number {
  return findSquares(board, PIECES[player][0]).length;
}

function* placings(board: string, player: Player): Generator<RulesetMove<string>> {
  for (const square of findSquares(board, "."))
    yield { points: 0, to: put(board, square, PIECES[player][0]) };
}

/** The game with these moves until there is a line, in which each player owns so many `men`. */
function threeInARow(
  men: number,
  moves: Ruleset<string>["moves"],
  terminalPayoff: Ruleset<string>["terminalPayoff"],
): TextRuleset<string> {
  const check = (board: string): string => {
    const refuse = (fault: string): never => {
      throw invalidPosition(`The board ${show(board)} ${fault}.`);
    };
    if (!/^[^|]{3}\|[^|]{3}\|[^|]{3}$/.test(board)) refuse("must have 3 rows of 3 squares");
    if (hasLine(board, "left") && hasLine(board, "right")) refuse("has a line for both players");
    if (PLAYERS.some((player) => countMen(board, player) > men)) refuse(`has over ${men} men of one player`);
    return board;
  };
  const isOver = (board: string): boolean => PLAYERS.some((player) => hasLine(board, player));
  return boardGame(".xo", (board, player) => (isOver(board) ? [] : moves(board, player)), {
    check,
    terminalPayoff,
  });
}

/**
 * Tic-tac-toe: mark a free square of a board such as `"...|.x.|..o"`, where `x` is Left and `o` is Right.
 * Three marks in a row, column or diagonal end the game. The payoff is 1 for the player who made them and -1
 * for the other, or 0 on a full board with no line. Moves score nothing, and N plays no part.
 */
export function ticTacToe(...rest: []): TextRuleset<string> {
  refuseOptions("ticTacToe", rest);
  return threeInARow(
    9,
    placings,
    (board, player) => Number(hasLine(board, player)) - Number(hasLine(board, opponent(player))),
  );
}

function* slides(board: string, player: Player): Generator<RulesetMove<string>> {
  const man = PIECES[player][0];
  for (const [first, middle, last] of LINES) {
    for (const end of [first, last]) {
      if (board[end] === man && board[middle] === ".") yield { points: 0, to: slide(board, end, middle) };
      if (board[middle] === man && board[end] === ".") yield { points: 0, to: slide(board, middle, end) };
    }
  }
}

/**
 * Three Men's Morris, on a board such as `"x..|.o.|..."`, where `x` is Left and `o` is Right. Its lines are
 * the rows, the columns and the two long diagonals. A player with fewer than three men on the board places one
 * on any free point. After that they slide a man along a line to the next point, if it is free. Three men on
 * a line win, and a player who is blocked loses. The winner scores N, and moves score nothing. Play can repeat.
 */
export function threeMensMorris(...rest: []): TextRuleset<string> {
  refuseOptions("threeMensMorris", rest);
  return threeInARow(
    3,
    (board, player) => (countMen(board, player) < 3 ? placings : slides)(board, player),
    (board, player) => bonusIf(hasLine(board, player)),
  );
}
