import { describe, expect, test } from "vitest";
import { census, checkConjecture, checkTails, grid } from "../../src/experiments/index.js";
import { payoffFunction } from "../../src/index.js";
import { CATALOGUE, lookUp } from "../../src/rulesets/catalogue.js";
import * as exported from "../../src/rulesets/index.js";
import { gameValue, loopyOutcome } from "../../src/values/index.js";
import { expectRefusal, expectValue } from "../support/assertions.js";

const games = { ...exported };
const { createSolver, nim } = games;
const edges = [[0, 1]];
const ARGUMENTS = {
  nim: {},
  subtraction: { left: [1], right: [2] },
  octal: ".77",
  chromaticNim: [2],
  kotzig: { cells: 3, steps: [1] },
  dotsAndBoxes: { rows: 1, columns: 1 },
  go: { komi: 1 },
  ...Object.fromEntries(["geography", "col", "snort", "slidingTokens"].map((name) => [name, { edges }])),
};

const constructors = CATALOGUE.map(({ name }) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));

test.each(constructors)("%s refuses what it would not read", (name) => {
  const given = name in ARGUMENTS ? [ARGUMENTS[name]] : [];
  expect(games[name](...given).moves).toBeTypeOf("function");
  expectRefusal(() => games[name](...given, { misere: true }), "INVALID_OPTION", "misere");
  expectRefusal(() => games[name](...given, 3), "INVALID_OPTION", "3");
  if (given[0]?.constructor === Object)
    expectRefusal(() => games[name]({ ...given[0], misere: true }), "INVALID_OPTION", "misere");
});

const family = { piles: 1, maxPile: 1 };
test.each([
  ['"weights"', () => createSolver(nim(), { weights: [1, 2] })],
  ['"convention"', () => createSolver(nim(), { convention: "misere" })],
  ['mean "maxPositions"', () => createSolver(nim(), { maxPosition: 5 })],
  ["it is 3", () => createSolver(nim(), 3)],
  ["misere", () => createSolver(nim()).payoff([1], "left", { misere: true })],
  ["maxTake", () => createSolver(nim()).payoffAt([7], 10, { maxTake: 3 })],
  ["maxTake", () => createSolver(nim()).bestMove([7], 10, undefined, { maxTake: 3 })],
  ["right", () => createSolver(nim()).outcome([1], "normal", "right")],
  ["further arguments", () => [[1], [2]].map(createSolver(nim()).payoff)],
  ["first player", () => [[1], [2]].map(createSolver(nim()).payoffAt)],
  ["unordered", () => games.withPoints(nim(), () => 1, { unordered: true })],
  ["misere", () => games.conjoin(nim(), nim(), undefined, { misere: true })],
  ['mean "vertices"', () => games.col({ edges, vertice: 3 })],
  ['mean "steps"', () => games.kotzig({ cells: 3, step: [1] })],
  ['mean "value"', () => games.coinSliding().normalize([{ owner: "left", square: 0, valeu: 2 }])],
  ['mean "maxPile"', () => census({ piles: 2, maxpile: 2 })],
  ["it is 3", () => census(family, 3)],
  ["checkConjecture takes no", () => checkConjecture({ family, holds: () => true }, { ruleset: nim() })],
  ["bonus", () => grid({ x: [0, 0], y: [0, 0], position: () => [] }, { bonus: 3 })],
  ["loopy", () => checkTails(payoffFunction([2]), { normal: true, misere: true, loopy: true })],
])("a stray key or argument is refused: %s", (message, call) => {
  expectRefusal(call, "INVALID_OPTION", message);
});

test("the index that map passes is no option", () => {
  const solvers = [".77", ".07"].map(games.octal).map(createSolver);
  expect(solvers.map((solver) => solver.outcome([1]))).toEqual(["N", "P"]);
  expect([family].map(census)[0].size).toBe(2);
});

describe("the fields of a ruleset and its moves", () => {
  const withMove = (fields) => ({ moves: (n) => (n > 0 ? [{ points: 1, to: 0, ...fields }] : []) });
  class Move {
    points = 1;
    to = 0;
    get bonus() {
      return 1;
    }
  }
  class Game {
    moves = () => [];
    terminalpayoff() {
      return 1;
    }
  }

  test.each([
    ["bonuses", withMove({ bonus: 1 })],
    ["bonuses", withMove({ bonuses: 0, Bonuses: 1 })],
    ["again", withMove({ agian: true })],
    ["bonuses", { moves: (n) => (n > 0 ? [new Move()] : []) }],
    ["terminalPayoff", { ...withMove(), terminalpayoff: () => 0 }],
    ["terminalPayoff", { ...withMove(), terminal_payoff: 0 }],
    ["terminalPayoff", new Game()],
    ["partizan", { ...withMove(), partisan: true }],
    ["normalize", { ...withMove(), normalise: Number }],
    ["components", { ...withMove(), component: () => [] }],
    ["moves", { ...nim(), move: () => [] }],
  ])("a near miss of %s is named: %#", (meant, ruleset) => {
    for (const ask of [
      () => createSolver(ruleset).payoff(1),
      () => createSolver(games.withPoints(ruleset, () => 1)).payoff(1),
      () => gameValue(ruleset, 1),
      () => loopyOutcome(ruleset, 1),
    ])
      expectRefusal(ask, "INVALID_RULESET", `Did you mean "${meant}"?`);
  });

  test("the user's own are welcome", () => {
    const names = [
      "from",
      "top",
      "id",
      "gain",
      "name",
      "start",
      "t",
      "too",
      "point",
      "keys",
      "sparse",
      "parser",
      "ordered",
    ];
    const own = Object.fromEntries(names.map((name) => [name, 1]));
    expectValue(createSolver({ ...withMove(own), ...own, move() {} }).payoffAt(1, 2), 3);
  });
});

test.each(["col", "snort"])("%s adds no vertex that was not typed", (name) => {
  for (const make of [
    () =>
      games[name]({
        edges: [
          [1, 2],
          [2, 3],
        ],
      }),
    () => lookUp(`${name}:1-2,2-3`),
  ])
    expectRefusal(make, "INVALID_RULESET", /Vertex 0 is in no edge.*0-0/);
  // A lone vertex is * in both games.
  for (const ruleset of [games[name]({ vertices: 3, edges: [[1, 2]] }), lookUp(`${name}:0-0,1-2`).ruleset])
    expect(`${gameValue(ruleset, ".##")}`).toBe("*");
});

test.each([
  ["|", /is empty: it has no squares/],
  ["|...|", /Row 1 of the board is empty/],
  ["..|", /Row 2 of the board is empty/],
  ["..|.", /Row 2 of the board has length 1, but row 1 has length 2/],
])("the board %s is refused for its true fault", (board, message) => {
  expectRefusal(() => games.domineering().parse(board), "INVALID_POSITION", message);
});
