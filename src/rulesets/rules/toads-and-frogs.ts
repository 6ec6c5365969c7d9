import { refuseOptions } from "../../base/options.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, findSquares, slide } from "../boards.js";

function* moves(board: string, player: Player, slidesBack: boolean): Generator<RulesetMove<string>> {
  const [own, other, step] = player === "left" ? ["T", "F", 1] : ["F", "T", -1];
  for (const square of findSquares(board, own)) {
    const landing = square + (board[square + step] === other ? 2 * step : step);
    if (board[landing] === ".") yield { points: 1, to: slide(board, square, landing) };
    if (slidesBack && board[square - step] === ".")
      yield { points: 1, to: slide(board, square, square - step) };
  }
}

/**
 * Animals that can never move. A toad needs the square ahead, or with a frog there the next. So a run is stuck if it
 * starts with two toads and ends with two frogs, and an end of the row does as well as either pair. So is an animal
 * that faces an end. Nothing jumps over any of these, since there is nowhere to land or to start from.
 */
const STUCK = /(?:^|(?<!T)TT)[TF]*(?:FF|$)|^F|T$/;

function components(board: string): string[] {
  return board
    .split("|")
    .flatMap((row) => row.split(STUCK))
    .filter((stretch) => stretch !== "");
}

/**
 * Toads and Frogs on rows such as `"TT.FF"`, for 1 point a move. Left moves a toad to the right, and Right
 * a frog to the left: one step to a free square, or over one animal of the other kind to a free square.
 */
export function toadsAndFrogs(...rest: []): TextRuleset<string> {
  refuseOptions("toadsAndFrogs", rest);
  return boardGame(".TF", (board, player) => moves(board, player, false), { components });
}

/** {@link toadsAndFrogs} in which an animal may also step back to a free square, so that play can repeat. */
export function backslidingToadsAndFrogs(...rest: []): TextRuleset<string> {
  refuseOptions("backslidingToadsAndFrogs", rest);
  return boardGame(".TF", (board, player) => moves(board, player, true));
}
