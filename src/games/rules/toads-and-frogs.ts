import { withFacts } from "../../solver/facts.js";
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
 * The stretches between animals that can never move, as in `TTFF`. Nothing jumps over such an animal either, since
 * the square that it faces is held by another.
 */
function components(board: string): string[] {
  // All are taken to be stuck, until they are seen to face a square that may become free.
  const isStuck = Array.from(board, (symbol) => symbol !== ".");
  const mayMove = (square: number): boolean => {
    const [other, step] = board[square] === "T" ? ["F", 1] : ["T", -1];
    return (
      isStuck[square + step] === false ||
      (board[square + step] === other && isStuck[square + 2 * step] === false)
    );
  };
  const free = isStuck.flatMap((stuck, square) => (stuck ? [] : [square]));
  for (const square of free) {
    for (const near of [square - 2, square - 1, square + 1, square + 2]) {
      if (!isStuck[near] || board[near] === "|" || !mayMove(near)) continue;
      isStuck[near] = false;
      free.push(near);
    }
  }
  const stretches = Array.from(board, (symbol, square) => (isStuck[square] ? "|" : symbol))
    .join("")
    .split("|");
  return stretches.filter((stretch) => /[TF]/.test(stretch));
}

/**
 * Toads and Frogs on rows such as `"TT.FF"`, for 1 point a move. Left moves a toad to the right, and Right
 * a frog to the left: one step to a free square, or over one animal of the other kind to a free square.
 */
export function toadsAndFrogs(): TextRuleset<string> {
  return withFacts(boardGame(".TF", movesOf(false), { components }), {});
}

/** {@link toadsAndFrogs} in which an animal may also step back to a free square, so that play can repeat. */
export function backslidingToadsAndFrogs(): TextRuleset<string> {
  return boardGame(".TF", movesOf(true));
}
