import { refuseOptions } from "../../base/options.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, put } from "../boards.js";

function movesOf(slidesBack: boolean): (board: string, player: Player) => Generator<RulesetMove<string>> {
  return function* (board, player) {
    const [own, other, step] = player === "left" ? ["T", "F", 1] : ["F", "T", -1];
    const move = (from: number, to: number): RulesetMove<string> => ({
      points: 1,
      to: put(put(board, from, "."), to, own),
    });
    for (let square = 0; square < board.length; square++) {
      if (board[square] !== own) continue;
      const landing = square + (board[square + step] === other ? 2 * step : step);
      if (board[landing] === ".") yield move(square, landing);
      if (slidesBack && board[square - step] === ".") yield move(square, square - step);
    }
  };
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
  return boardGame(".TF", movesOf(false), { components });
}

/** {@link toadsAndFrogs} in which an animal may also step back to a free square, so that play can repeat. */
export function backslidingToadsAndFrogs(...rest: []): TextRuleset<string> {
  refuseOptions("backslidingToadsAndFrogs", rest);
  return boardGame(".TF", movesOf(true));
}
