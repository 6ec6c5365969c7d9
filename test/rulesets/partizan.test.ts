import { expect, test } from "vitest";
import { createSolver, nim, sum, withPoints } from "../../src/rulesets/index.js";
import { expectRefusal, expectValue } from "../support/assertions.js";

const takeOne = (n, worth) => (n > 0 ? [{ points: worth, to: n - 1 }] : []);
const worthTo = (player) => (player === "left" ? 1 : 5);

// In each, the players take a stone by turns, and Left's scores 1 and Right's 5.
test.each([
  ["a default", { moves: (n, player = "left") => takeOne(n, worthTo(player)), key: Number }],
  ["a rest parameter", { moves: (...args) => takeOne(args[0], worthTo(args[1])), key: Number }],
  ["a plain parameter", { moves: (n, player) => takeOne(n, worthTo(player)), key: Number }],
  [
    "a wrong partizan: false",
    { partizan: false, moves: (n, player) => takeOne(n, worthTo(player)), key: Number },
  ],
  ["new points", withPoints({ moves: (n) => takeOne(n, 0), key: Number }, (...args) => worthTo(args[2]))],
])("the players are told apart behind %s", (_, ruleset) => {
  const solver = createSolver(ruleset);
  expect(["left", "right"].map((player) => Number(solver.payoffAt(3, 0, player)))).toEqual([-3, 9]);
  expect(`${createSolver(sum(ruleset)).payoff([3], "left")}`).toBe("N - 3");
  expectRefusal(() => solver.payoff(3), "INVALID_OPTION", /first player.*different moves from 3/);
  expectValue(solver.payoffAt(0, 7), -7);
});

test("Nim in which Right's stones score five times as much", () => {
  const game = withPoints(nim(), (move, _, player = "left") => move.points.mul(worthTo(player)));
  expectValue(createSolver(game).payoff([2, 1], "left").at(0), -3);
});

test.each([
  ["the points", (n, player) => takeOne(n, n === 1 && player === "right" ? 3 : 1), "-N - 2"],
  [
    "a move that Left lacks",
    (n, player) => (n === 0 && player === "right" ? [{ points: 4, to: -1 }] : takeOne(n, 1)),
    "-N",
  ],
  ["a move that Right lacks", (n, player) => (n === 1 && player === "right" ? [] : takeOne(n, 1)), "N + 1"],
  [
    "an extra turn",
    (n, player) => takeOne(n, 1).map((move) => ({ ...move, again: n === 3 && player === "right" })),
    "N",
  ],
])("the players first differ 1,000 moves down, in %s", (_, moves, expected) => {
  const solver = createSolver({ moves, key: Number });
  expect(`${solver.payoff(1000, "left")}`).toBe(expected);
  expectRefusal(() => solver.payoff(1000), "INVALID_OPTION", /partizan/);
});

test("they may differ only in what the end pays", () => {
  const solver = createSolver({
    moves: (n) => takeOne(n, 0),
    terminalPayoff: (_, player) => worthTo(player),
    key: Number,
  });
  expect([`${solver.payoff(2, "left")}`, `${solver.payoff(2, "right")}`]).toEqual(["1", "5"]);
  expectRefusal(() => solver.payoff(2), "INVALID_OPTION", /different end payoffs at 0/);
});

test("the same moves in another order, or twice, make an impartial game", () => {
  const moves = (heaps, player) => {
    const all = [...nim().moves(heaps)];
    return player === "left" ? all : [...all.toReversed(), ...all];
  };
  expectValue(
    createSolver({ ...nim(), moves })
      .payoff([5, 4, 2])
      .at(3),
    2,
  );
});
