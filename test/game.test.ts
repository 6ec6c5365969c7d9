import { expect, test } from "vitest";
import { gameOf } from "../src/game.js";
import { rational } from "../src/index.js";
import { dotsAndBoxes, nim } from "../src/rulesets/index.js";
import { expectValue } from "./support/assertions.js";
import { minimax } from "./support/minimax.js";

test.each([undefined, nim()])(
  "Scoring Nim plays alike by its own methods and as a ruleset: %#",
  (ruleset) => {
    const game = gameOf({ ruleset });
    const { payoff } = minimax(3);
    const start = game.parse("5 4 2");
    const gainOf = (move) => game.after(move).points.sub(payoff(move.to));
    const gains = Array.from(game.moves(start), gainOf);
    expect(gains).toHaveLength(11);
    expectValue(gains.sort((a, b) => b.compare(a))[0], payoff(start));
    expectValue(gainOf(game.bestMove(start, 3)), payoff(start));
    expectValue(game.terminalPayoff([0, 0, 0]).at(3), -3);
    for (const asked of [game, game.among([start, [5, 4, 3]], rational(3))])
      expectValue(asked.payoffAt(start, 3), payoff(start));
  },
);

test("closing a box keeps the turn, unless no move is left", () => {
  const game = gameOf({ ruleset: dotsAndBoxes({ rows: 1, columns: 2 }) });
  const keepsTurn = (board) => Array.from(game.moves(board), (move) => game.after(move).keepsTurn);
  expect(keepsTurn("o#o#o|#_._.|o#o#o")).toEqual([true, false]);
  expect(keepsTurn("o#o#o|#_#_.|o#o#o")).toEqual([false]);
});

test("a move that scores a bonus says so", () => {
  const game = gameOf({
    ruleset: { moves: (n) => (n > 0 ? [{ points: 4, bonuses: 2, to: 0 }] : []), key: String },
  });
  const [move] = game.moves(1);
  expect(game.describe(move)).toBe("score 2N + 4, leaving 0");
  expectValue(game.after(move).bonuses, 2);
});
