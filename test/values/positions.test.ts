import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  amazons,
  clobber,
  col,
  cram,
  createSolver,
  domineering,
  kayles,
  nim,
  noGo,
  snort,
  subtraction,
  sum,
  toadsAndFrogs,
} from "../../src/rulesets/index.js";
import { gameValue, nimValue } from "../../src/values/index.js";
import reference from "../fixtures/cgsuite-values.json";
import { expectRefusal, expectSame } from "../support/assertions.js";

const MAKERS = { amazons, clobber, col, domineering, snort, toadsAndFrogs };

const boards = (symbols, rows, columns) =>
  fc
    .tuple(fc.integer({ min: 1, max: rows }), fc.integer({ min: 1, max: columns }))
    .chain(([height, width]) => {
      const row = fc.string({ unit: fc.constantFrom(...symbols), minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height });
    })
    .map((lines) => lines.join("|"));

const transposed = (board) =>
  Array.from(board.split("|")[0], (_, x) =>
    board
      .split("|")
      .map((row) => row[x])
      .join(""),
  ).join("|");

test.each(reference.positions)("$game $position is CGSuite's $value", ({ game, edges, position, value }) => {
  expect(`${gameValue(MAKERS[game]({ edges }), position)}`).toBe(value);
});

test.each([
  ["Domineering", domineering(), boards("...#", 4, 4)],
  ["Cram", cram(), boards("...#", 3, 4)],
  ["Toads and Frogs", toadsAndFrogs(), boards("TF.", 1, 8)],
  ["Clobber", clobber(), boards("xxoo.", 2, 4)],
  ["Amazons", amazons(), boards("xo..#", 2, 3)],
  [
    "partizan subtraction",
    subtraction({ left: [1, 4], right: [2, 3] }),
    fc.array(fc.nat(9), { maxLength: 3 }),
  ],
  ["a sum", sum(kayles(), domineering()), fc.tuple(fc.tuple(fc.nat(5)), boards("...#", 2, 3))],
])("in %s, the sign of a value is that of the payoff's tail", (_, ruleset, positions) => {
  const solver = createSolver(ruleset);
  const law = (position) => {
    const [left, right] = ["left", "right"].map((player) =>
      solver.payoff(position, player).slopes.at(-1).gt(0),
    );
    const outcomes = left ? ["L", "N"] : ["P", "R"];
    expect(gameValue(ruleset, position).outcome).toBe(outcomes[Number(right)]);
  };
  fc.assert(fc.property(positions, law), { numRuns: 60 });
});

// A copy of a ruleset has only its moves and its key: no regions, no components and no symmetry.
describe.each([
  ["Domineering", domineering()],
  ["Cram", cram()],
])("%s on regions agrees with its plain moves", (_, ruleset) => {
  const plain = { ...ruleset };
  const expectAgreement = (board) => {
    const expected = `${gameValue(plain, board)}`;
    expect(`${gameValue(ruleset, board)}`).toBe(expected);
    expect(`${gameValue({ ...plain, components: ruleset.components }, board)}`).toBe(expected);
  };

  test("on small boards", () => {
    fc.assert(fc.property(boards("..#", 5, 5), expectAgreement), { numRuns: 120 });
  });

  test("in its payoffs", () => {
    const [quick, slow] = [createSolver(ruleset), createSolver(plain)];
    const law = (board) => {
      for (const player of ["left", "right"])
        expectSame(quick.payoff(board, player), slow.payoff(board, player));
    };
    fc.assert(fc.property(boards("...#", 4, 4), law), { numRuns: 80 });
  });

  test.each([
    ["a hook that is filled from below", "#.#.|#.#.|#.#.|....|.###"],
    ["a spiral", "...#.|.#.#.|.###.|....."],
    ["a wide board", `${"#".repeat(29)}.....|..${"#".repeat(28)}..#.`],
    [
      "a board too large for bits",
      [...Array(29).fill("#".repeat(31)), ...Array(2).fill(`${"#".repeat(28)}...`)].join("|"),
    ],
  ])("on %s", (_, board) => {
    expectAgreement(board);
    expectAgreement(transposed(board));
  });

  test("on winding corridors, whose keys are text", () => {
    // The plain game is too large, so its components stand in.
    const split = { ...plain, components: ruleset.components };
    const corridor = (turns) => {
      const cells = Array.from({ length: 21 }, () => Array(21).fill("#"));
      let [x, y] = [0, 0];
      for (const isDown of turns) cells[isDown ? y++ : y][isDown ? x : x++] = ".";
      return cells.map((row) => row.join("")).join("|");
    };
    const law = (board) => {
      expect(`${gameValue(ruleset, board)}`).toBe(`${gameValue(split, board)}`);
    };
    fc.assert(fc.property(fc.array(fc.boolean(), { minLength: 20, maxLength: 20 }).map(corridor), law), {
      numRuns: 15,
    });
  });
});

test("Cram, from its rules", () => {
  expect([...cram().moves("..|.#", "right")]).toEqual([
    { points: 1, to: "#.|##" },
    { points: 1, to: "##|.#" },
  ]);
  // The second player mirrors every move on a board of even sides, and the first takes the centre of 2 × 3.
  expect(nimValue(cram(), "....|....|....|....")).toBe(0);
  expect(gameValue(cram(), "...|...").outcome).toBe("N");
  expect(`${createSolver(cram()).payoff("..|..")}`).toBe(`${createSolver(subtraction([1])).payoff([2])}`);
});

test("the value of a sum is the sum of the values, each found by itself", () => {
  const both = sum(domineering(), toadsAndFrogs(), kayles());
  const position = ["...|...", "T.TFF", [2]];
  expect(`${gameValue(both, position)}`).toBe(`${gameValue({ ...both }, position)}`);
  // From 71 pins on, a row of 12k + 5 is *4.
  expect(`${gameValue(both, ["..|..", "T", [10 ** 15 + 1]], { maxPositions: 20 })}`).toBe("+-(1*4)");
});

test("a user's game may be deep", () => {
  const solitaire = {
    key: (n) => n,
    moves: (n, player) => (n > 0 && player === "left" ? [{ points: 0, to: n - 1 }] : []),
  };
  expect(`${gameValue(solitaire, 50_000)}`).toBe("50000");
});

const countdown = { key: (n) => n, moves: (n) => (n > 0 ? [{ points: 1, to: n - 1 }] : []) };
const twice = { ...countdown, moves: (n) => (n > 0 ? [{ points: 1, to: n - 1, again: n === 2 }] : []) };
const circle = { ...countdown, moves: (n) => [{ points: 0, to: (n + 1) % 3 }] };

describe.each([gameValue, nimValue])("%o", (value) => {
  test.each([
    [() => value(twice, 5), "INVALID_RULESET", /a move from 2 earns an extra turn/],
    [() => value({ ...countdown, terminalPayoff: () => 0 }, 5), "INVALID_RULESET", /terminalPayoff/],
    [() => value(sum(kayles(), twice), [[1], 5]), "INVALID_RULESET", /extra turn/],
    [() => value(circle, 0), "CYCLE", /0 → 1 → 2 → 0/],
    [() => value(countdown, 100, { maxPositions: 50 }), "LIMIT_EXCEEDED", /maxPositions/],
    [() => value(cram(), "....|....", { maxMoves: 20 }), "LIMIT_EXCEEDED", /\.\.\.\.\|\.\.\.\. takes/],
    [() => value(noGo(), "?"), "INVALID_POSITION", /Row 1/],
    [() => value(countdown, 1, { player: "left" }), "INVALID_OPTION", /player/],
  ])("refuses %s", expectRefusal);
});

test("the arithmetic of values counts towards a question's steps", () => {
  const action = () => gameValue(sum(nim(), domineering()), [[500], "..|.."], { maxSteps: 100_000 });
  expectRefusal(action, "LIMIT_EXCEEDED", /Finding the value of .* steps/);
});
