import { build } from "esbuild";
import { expect, test } from "vitest";
import { grid } from "../../src/experiments/index.js";
import { Fraction } from "../../src/index.js";
import { domineering } from "../../src/rulesets/index.js";
import { expectRefusal, expectSame } from "../support/assertions.js";
import { literalPayoff } from "../support/literal.js";
import { minimax, range } from "../support/minimax.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";

const square = { x: [0, 8], y: [2, 7], position: (x, y) => [x, y, 3] };
const byHand = (value) => range(0, 8).map((x) => range(2, 7).map((y) => value([x, y, 3])));

test("holds the value at xs[i] and ys[j], from one sweep", () => {
  let sweeps = 0;
  const onProgress = ({ done }) => (sweeps += Number(done === 0));
  const { xs, ys, cells } = grid({ ...square, value: (payoff) => payoff.at("3/2"), onProgress });
  expect([xs, ys, sweeps]).toEqual([range(0, 8), range(2, 7), 1]);
  expect(cells).toEqual(byHand((p) => new Fraction(minimax(3, 2).payoff(p))));
});

test("holds the functions by default", () => {
  expectSame(grid(square).cells[8][3], literalPayoff([8, 5, 3]));
});

test("gives each cell its own position, parameters and best moves", () => {
  const value = (_, position, { x, y, bestOptions }) => [position, [x, y, 3], bestOptions(-4)];
  const truth = minimax(-4);
  expect(grid({ ...square, value }).cells).toEqual(
    byHand((p) => [p, p, truth.bestMoves(p).map(({ to }) => to)]),
  );
});

test("leaves a cell empty that has no position or no value", () => {
  const position = (x, y) => (x < 0 ? null : x < y ? undefined : [x, y]);
  const { cells } = grid({ x: [-1, 1], y: [0, 1], position, value: (_, [x, y]) => (y > 0 ? null : x) });
  expect(cells).toStrictEqual([
    [undefined, undefined],
    [0, undefined],
    [1, undefined],
  ]);
});

test("takes a ruleset on any kind of position", () => {
  const ruleset = domineering();
  const position = (rows, columns) => Array(rows).fill(".".repeat(columns)).join("|");
  const value = (payoff, _, { bestOptions }) => [payoff.at(2), bestOptions(2)];
  const truth = rulesetMinimax(ruleset, 2);
  expect(grid({ x: [1, 3], y: [1, 3], position, value, ruleset, player: "right" }).cells).toEqual(
    range(1, 3).map((x) =>
      range(1, 3).map((y) => [
        truth.value(position(x, y), "right"),
        truth.bestOptions(position(x, y), "right"),
      ]),
    ),
  );
});

test.each([
  [null, "INVALID_OPTION", /x must be two integers/],
  [{ ...square, y: [3, 2] }, "INVALID_OPTION", /y must be two integers/],
  [{ ...square, x: [0, 1, 2] }, "INVALID_OPTION", /x must be two integers/],
  [{ ...square, position: undefined }, "INVALID_OPTION", /position must be a function/],
  [{ ...square, value: "payoff" }, "INVALID_OPTION", /value must be a function/],
  [{ ...square, bonuses: 3 }, "INVALID_OPTION", /"bonuses"/],
  [{ ...square, position: (x, y) => [x - y] }, "INVALID_POSITION", /negative/],
  [{ ...square, x: [0, 1e9] }, "LIMIT_EXCEEDED", /1000000001 × 6 cells.*maxMemory/],
  [
    { ...square, position: (x, y) => [x + 30, y + 20, 1], maxMemory: 1e5 },
    "LIMIT_EXCEEDED",
    /functions in its first/,
  ],
  [
    { ...square, position: (x, y) => [x + 5000, y + 4000, 3000] },
    "LIMIT_EXCEEDED",
    /A grid of 9 × 6.*maxWork/,
  ],
])("refuses %j", (options, code, message) => {
  expectRefusal(() => grid(options), code, message);
});

test("its module does not need fast-check", async () => {
  const entryPoints = ["src/experiments/grid.ts"];
  const { metafile } = await build({ entryPoints, bundle: true, write: false, metafile: true });
  expect(Object.keys(metafile.inputs).filter((file) => file.includes("fast-check"))).toEqual([]);
});
