// What tic-tac-toe and Three Men's Morris share: a board of 3 by 3, on which a line of three ends the game.
import { invalidPosition, show } from "../../errors.js";
import { boardGame, put, readBoard } from "../boards.js";
import type { Player, RulesetMove, TextRuleset } from "../ruleset.js";

export const MEN: Readonly<Record<Player, string>> = { left: "x", right: "o" };

/** The rows, columns and diagonals, as places in the board's text. */
export const LINES: readonly (readonly [number, number, number])[] = [
  [0, 1, 2],
  [4, 5, 6],
  [8, 9, 10],
  [0, 4, 8],
  [1, 5, 9],
  [2, 6, 10],
  [0, 5, 10],
  [2, 5, 8],
];

export function hasLine(board: string, player: Player): boolean {
  return LINES.some((line) => line.every((square) => board[square] === MEN[player]));
}

export function menOf(board: string, player: Player): number {
  return board.split(MEN[player]).length - 1;
}

export function* placings(board: string, player: Player): Generator<RulesetMove<string>> {
  for (let square = 0; square < board.length; square++) {
    if (board[square] === ".") yield { points: 0, to: put(board, square, MEN[player]) };
  }
}

/** The game with these moves until there is a line, in which each player owns so many `men`. */
export function threeInARow(
  men: number,
  moves: (board: string, player: Player) => Iterable<RulesetMove<string>>,
): TextRuleset<string> {
  const read = (text: string): string => {
    const board = readBoard(text, ".xo");
    const refuse = (fault: string): never => {
      throw invalidPosition(`The board ${show(board)} ${fault}.`);
    };
    if (!/^[^|]{3}\|[^|]{3}\|[^|]{3}$/.test(board)) refuse("must have 3 rows of 3 squares");
    if (hasLine(board, "left") && hasLine(board, "right")) refuse("has a line for both players");
    if (menOf(board, "left") > men || menOf(board, "right") > men)
      refuse(`has over ${men} men of one player`);
    return board;
  };
  const game = boardGame(".xo", (board, player) =>
    hasLine(board, "left") || hasLine(board, "right") ? [] : moves(board, player),
  );
  return { ...game, normalize: read, parse: read };
}
