import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { census } from "../../src/experiments/index.js";
import { PiecewiseLinear } from "../../src/index.js";
import { domineering, kayles } from "../../src/rulesets/index.js";
import reference from "../fixtures/scoring-nim.json";
import { expectRefusal, expectSame } from "../support/assertions.js";
import { literalPayoff } from "../support/literal.js";
import { range } from "../support/minimax.js";

const stones = (p) => p.reduce((a, b) => a + b, 0);

/** A game with no moves, whose position i pays the i-th function. */
const paying = (functions) => ({
  ruleset: { moves: () => [], key: String, terminalPayoff: (i) => functions[i] },
});

test("in another game, tells apart bends with equal numerators", () => {
  // [d] may score 2/d and end the game, or score nothing and let the opponent end it: it bends at -1/d.
  const moves = ([d]) => {
    if (d === 0) return [];
    return d === 1
      ? [{ points: 0, to: [0] }]
      : [
          { points: `2/${d}`, to: [0] },
          { points: 0, to: [1] },
        ];
  };
  const { classes } = census([[2], [3]], { ruleset: { moves, key: String } });
  expect(classes.map(({ axis }) => axis.toFraction())).toEqual(["-1/2", "-1/3"]);
});

test("of two piles up to 3, from the closed forms", () => {
  const { size, counts, classes, symmetries } = JSON.parse(JSON.stringify(census({ piles: 2, maxPile: 3 })));
  expect(size).toBe(10);
  expect(counts.map(Object.values)).toEqual([
    [0, 3],
    [1, 6],
    [3, 1],
  ]);
  expect(classes.map(({ positions }) => positions.join(" "))).toEqual([
    "0,0 1,1",
    "2,0 3,0",
    "2,1 3,1",
    "2,2 3,3",
    "1,0",
    "3,2",
  ]);
  expect(symmetries.map(({ axis, positions }) => [axis, positions.length])).toEqual([
    ["-1", 5],
    [null, 3],
    ["0", 2],
  ]);
});

test("of the reference positions", () => {
  const { records, symmetries } = census(reference.map(({ position }) => position));
  for (const record of records) {
    const rivals = reference.filter(({ position }) => stones(position) === record.stones);
    const most = Math.max(...rivals.map(({ breakpoints }) => breakpoints.length));
    const holders = rivals.filter(({ breakpoints }) => breakpoints.length === most);
    expect(record).toMatchObject({ breakpoints: most, positions: holders.map(({ position }) => position) });
  }
  const isMirrored = ({ breakpoints: b }) =>
    b.length % 2 === 1 && b.every(([x], i) => x + b.at(-1 - i)[0] === b[0][0] + b.at(-1)[0]);
  const asymmetric = reference.filter((entry) => !isMirrored(entry)).map(({ position }) => position);
  expect(symmetries.find(({ axis }) => axis === null).positions).toEqual(asymmetric);
});

test("of nothing is refused", () => {
  expectRefusal(() => census([]), "EMPTY_FAMILY", /no cases/);
});

test("puts each position in the class of its own function", () => {
  for (const { shape, positions } of census({ below: [10, 6, 2] }).classes) {
    for (const position of positions) {
      const f = literalPayoff(position);
      expectSame(shape, f.shift(f.atZero.neg()));
    }
  }
});

test("tells shapes and axes apart whatever their slopes", () => {
  const heights = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 4, maxLength: 4 });
  const functions = fc
    .tuple(heights, fc.constantFrom(1, 2))
    .map(([ys, d]) => PiecewiseLinear.fromPoints([...ys, ys[0]].map((y, x) => [`${x - 1}/${d}`, y])));
  const all = fc.sample(functions, 150);
  const { classes } = census(all.keys(), paying(all));
  expect(classes).toHaveLength(new Set(all.map((f) => `${f.shift(f.atZero.neg())}`)).size);
  for (const { shape, axis, positions } of classes) {
    for (const i of positions) expectSame(shape.shift(all[i].atZero), all[i]);
    const axes = range(-4, 12).filter(
      (k) => shape.breakpoints.length > 0 && shape.reflect(k / 4).equals(shape),
    );
    expect(axis ? [axis.valueOf() * 4] : []).toEqual(axes);
  }
});

test("gives the shape of every class, however many", () => {
  const all = range(1, 300).map((i) => PiecewiseLinear.line(10n ** 500n + BigInt(i), 0));
  const { classes } = JSON.parse(JSON.stringify(census(all.keys(), paying(all))));
  expect(classes.at(-1)).toEqual({ shape: all.at(-1).toJSON(), axis: null, positions: [299] });
});

test("of a list of boards keeps its records by size", () => {
  const boards = ["..", ".|.", "..|..", "#.|.."];
  const game = { ruleset: domineering(), player: "left" };
  expect(census(boards, game).records.map((record) => record.stones)).toEqual([2, 3, 5]);
  const size = (board) => board.split(".").length - 1;
  expect(
    census(boards, { ...game, size }).records.map((record) => [record.stones, ...record.positions]),
  ).toEqual([
    [2, "..", ".|."],
    [3, "#.|.."],
    [4, "..|.."],
  ]);
});

test("counts only what where keeps, and takes null for no options", () => {
  expect(census({ piles: 3, maxPile: 7 }, { where: ([x, y, z]) => (x ^ y ^ z) === 0 }).size).toBe(15);
  expect(census({ piles: 2, maxPile: 3 }, null).size).toBe(10);
  const diagonal = { where: ([x, y]) => x === y, maxMemory: 1e5 };
  expect(census({ piles: 2, maxPile: 100 }, diagonal).size).toBe(101);
});

test.each([
  [{ piles: 2, maxPile: 1e5 }, {}, /5000150001 or more positions.*maxMemory/],
  [{ piles: 2, maxPile: 1e5 }, { ruleset: kayles() }, /or more positions.*maxMemory/],
  [{ piles: 1, maxPile: 1e15 }, {}, /maxMemory/],
  [{ maxStones: 200 }, { ruleset: kayles() }, /maxMemory/],
  [{ piles: 2, maxPile: 1e5 }, { where: () => false }, /maxWork/],
  [{ piles: 2, maxPile: 100 }, { where: () => true, maxMemory: 1e5 }, /its first \d+ positions.*maxMemory/],
  [{ piles: 1, maxPile: 1e6 }, { maxMemory: 2e8 }, /its 1000001 positions/],
  [{ piles: 3, maxPile: 12 }, { maxMemory: 80_000 }, /its first \d+ positions/],
])("of %j is refused as too large: %#", (family, options, message) => {
  expectRefusal(() => census(family, options), "LIMIT_EXCEEDED", message);
});

test("by default it may fill the heap, whatever size that has", () => {
  const program = `
    import { census } from "scoring-nim/experiments";
    try {
      census({ piles: 2, maxPile: 1e5 });
    } catch (error) {
      console.log(error.limit / 2 ** 20);
    }`;
  const limitIn = (megabytes) =>
    Number(
      execFileSync(process.execPath, [
        `--max-old-space-size=${megabytes}`,
        "--input-type=module",
        "-e",
        program,
      ]),
    );
  expect(limitIn(2048) - limitIn(256)).toBe(2048 - 256);
});
