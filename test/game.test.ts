import { expect, test } from "vitest";
import { createGame } from "../src/game.js";
import { rational } from "../src/index.js";
import { createSolver, dotsAndBoxes, nim } from "../src/rulesets/index.js";
import { expectValue } from "./support/assertions.js";
import { minimax } from "./support/minimax.js";

test.each([undefined, nim()])(
  "Scoring Nim plays alike by its own methods and as a ruleset: %#",
  (ruleset) => {
    const game = createGame({ ruleset });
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
  const game = createGame({ ruleset: dotsAndBoxes({ rows: 1, columns: 2 }) });
  const keepsTurn = (board) => Array.from(game.moves(board), (move) => game.after(move).keepsTurn);
  expect(keepsTurn("o#o#o|#_._.|o#o#o")).toEqual([true, false]);
  expect(keepsTurn("o#o#o|#_#_.|o#o#o")).toEqual([false]);
});

test("a move that scores a bonus says so", () => {
  const game = createGame({
    ruleset: { moves: (n) => (n > 0 ? [{ points: 4, bonuses: 2, to: 0 }] : []), key: String },
  });
  const [move] = game.moves(1);
  expect(game.describe(move)).toBe("score 2N + 4, leaving 0");
  expectValue(game.after(move).bonuses, 2);
});

test.each([undefined, nim()])(
  "where the best moves cannot all be given, one is, with the reason: %#",
  (ruleset) => {
    const game = createGame({ ruleset });
    const leaves = ({ moves, shortfall }) => [moves.map(({ to }) => `${to}`), shortfall];
    // From (2,1) at N = 0, both moves in the larger pile earn 1.
    expect(leaves(game.bestMoves([2, 1], 0))).toEqual([["0,1", "1,1"], undefined]);
    expect(game.bestMoves([2, 1], 0, 1)).toMatchObject({ moves: [{ pile: 0 }], shortfall: "many" });
    expect(game.bestMoves([1e9, 1e9], "Infinity")).toMatchObject({ moves: [{}], shortfall: "many" });
    expect(game.bestMoves([0], 0)).toEqual({ moves: [] });
  },
);

test("a solver of plain Nim has a best move where they are too many to list", () => {
  // The winner of normal Nim copies each move, so every move is as good as any other.
  const { to, points, take } = createSolver(nim()).bestMove([1e9, 1e9], Infinity);
  expect(to[0] + to[1] + take).toBe(2e9);
  expectValue(points, take);
});

test("plain Nim as a ruleset finds a part of the strategy of huge piles", () => {
  const [{ moves }] = createGame({ ruleset: nim() }).strategy([1e6 + 1, 1e6, 3], { from: -4, to: -2 });
  expect(moves).toMatchObject([{ to: [0, 1e6, 3] }]);
});
