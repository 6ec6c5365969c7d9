import { expect, test } from "vitest";
import { grid } from "../../src/experiments/index.js";
import { createGame } from "../../src/game.js";
import { payoffAt, rational } from "../../src/index.js";
import { listFamily, readFamily } from "../../src/piles/family.js";
import { nim } from "../../src/rulesets/index.js";
import { expectRefusal, expectValue } from "../support/assertions.js";
import { printed } from "../support/cli.js";
import { minimax } from "../support/minimax.js";

/** What an action gives, and how many strips it sweeps for tables. */
function watched(action) {
  let strips = 0;
  const result = action(({ done }) => {
    if (done > 0) strips++;
  });
  return { result, strips };
}

const BONUSES = [3, -4, 0, "5/2", "-7/3", 1000, "-2001/2"];

test.each(BONUSES)("a family at N = %s is read off one strip", (bonus) => {
  const [bounds, n, oracle] = [
    readFamily({ piles: 4, maxPile: 7 }),
    rational(bonus),
    minimax(...`${bonus}`.split("/").map(Number)),
  ];
  const { strips } = watched((onProgress) => {
    const game = createGame({ onProgress }).among(bounds, n);
    for (const position of listFamily(bounds))
      expectValue(game.payoffAt(position, n), oracle.payoff(position));
    expectValue(game.payoffAt([5, 4, 2], 1), minimax(1).payoff([5, 4, 2]));
  });
  expect(strips).toBe(1);
});

test.each([
  ["small piles", [0, 24], [0, 24], (x, y) => [x, y, 6], 1],
  ["a dominant pile", [0, 9], [0, 9], (x, y) => [1e9 + x, y, x, 3], 1],
  ["two huge piles", [1e6, 1e6 + 20], [1e6, 1e6 + 20], (x, y) => [x, y, 5], 1],
  ["many huge piles", [0, 2], [0, 2], (x, y) => [9e9 + x, 7e9 + y, 5e9, 3e9, 1e9, 5], 0],
  ["many piles that are searched", [24, 26], [21, 23], (x, y) => [x, y, 20, 17, 13, 11, 9], 0],
  ["closed forms", [0, 300], [0, 0], (x) => [x + 1, x, 1], 0],
  ["a few wide bands", [3000, 3001], [3000, 3001], (x, y) => [x, y, 3, 2], 0],
])("a grid of %s at one N sweeps only if that is cheaper", (_, x, y, position, sweeps) => {
  const { result, strips } = watched((onProgress) => grid({ x, y, position, bonus: "7/2", onProgress }));
  const { xs, ys, cells } = result;
  expect(cells).toEqual(xs.map((x) => ys.map((y) => payoffAt(position(x, y), "7/2"))));
  expect(strips).toBe(sweeps);
});

test.each([undefined, nim()])("with a bonus, a cell's value gets the number: %#", (ruleset) => {
  const value = (payoff, position, { x, bestOptions }) => [payoff.toFraction(), position, x, bestOptions(3)];
  const { cells } = grid({ x: [5, 5], y: [4, 4], position: (x, y) => [x, y, 2], bonus: 3, value, ruleset });
  expect(cells).toEqual([[["2", [5, 4, 2], 5, [[1, 4, 2]]]]]);
});

test("a grid's bonus is finite", () => {
  const options = { x: [0, 0], y: [0, 0], position: () => [1], bonus: Infinity };
  expectRefusal(() => grid(options), "INVALID_NUMBER", /finite/);
});

test("a family too large to list is swept at one N, or asked member by member, or refused", () => {
  const n = rational(3);
  const ask = (family, position) =>
    watched((onProgress) => createGame({ onProgress }).among(readFamily(family), n).payoffAt(position, n));
  expect(ask({ piles: 3, maxPile: 120 }, [120, 77, 9])).toEqual({
    result: payoffAt([120, 77, 9], 3),
    strips: 1,
  });
  expect(ask({ piles: 3, maxPile: 120, beside: [1e6] }, [5, 4, 2, 1e6])).toEqual({
    result: payoffAt([5, 4, 2, 1e6], 3),
    strips: 0,
  });
  expectRefusal(() => ask({ piles: 3, maxPile: 1e5 }, []), "LIMIT_EXCEEDED", /would fit/);
});

test("grid, sequence and table answer at one N what no function could", async () => {
  const json = async (args) => (await printed(`${args} -n 3 -f json`)).trim().split("\n").map(JSON.parse);
  const at = (...position) => payoffAt(position, 3).toFraction();
  const [a, b] = [1e6, 1e6 + 1];
  const [{ cells }] = await json(`grid x,y,5 --x ${a}..${b} --y ${a}..${b}`);
  expect(cells).toEqual([a, b].map((x) => [a, b].map((y) => at(x, y, 5))));
  const [{ terms }] = await json(`sequence x+1,x,1 --x ${a}00000..${a}00001`);
  expect(terms).toEqual([1e11, 1e11 + 1].map((x) => at(x + 1, x, 1)));
  const rows = await json(`table --above ${a},${a} --below ${b},${b} --beside 5`);
  expect(rows.map(({ payoff }) => payoff)).toEqual([at(a, a, 5), at(b, a, 5), at(b, b, 5)]);
  const many = await json(`table --piles 1 --max-pile 2 --beside ${a},700,60,50,4`);
  expect(many.map(({ payoff }) => payoff)).toEqual([0, 1, 2].map((x) => at(x, a, 700, 60, 50, 4)));
});

test("a grid names a best move where they are too many to list", async () => {
  const { cells } = JSON.parse(
    await printed("grid x,y --x 1000000000 --y 999999999 -n 0 --value move -f json"),
  );
  expect(cells).toEqual([[[0, 999999999]]]);
});
