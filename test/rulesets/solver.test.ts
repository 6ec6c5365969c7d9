import { expect, test } from "vitest";
import { Meter } from "../../src/base/meter.js";
import { formatInterval, LimitError, PiecewiseLinear, payoffFunction } from "../../src/index.js";
import {
  CycleError,
  createSolver,
  domineering,
  kayles,
  nim,
  subtraction,
  ticTacToe,
} from "../../src/rulesets/index.js";
import { factsOf } from "../../src/solver/facts.js";
import { FunctionAlgebra } from "../../src/solver/payoffs/functions.js";
import { expectRefusal, expectSame, expectValue, thrownBy } from "../support/assertions.js";
import { descendingTuples, minimax, range } from "../support/minimax.js";

const graphGame = (graph) => ({
  moves: (at) => (graph[at] ?? []).map((to) => ({ points: 1, to })),
  key: String,
});

test("a game 100,000 moves deep", () => {
  const solver = createSolver(subtraction([1]));
  expect(`${solver.payoff([100_001])}`).toBe("N + 1");
  expect(solver.outcome([100_000])).toBe("P");
});

test("a cycle is reported with its positions, and spoils nothing", () => {
  const solver = createSolver(graphGame({ s: ["x", "a"], a: ["b"], b: ["c"], c: ["a"], x: ["y"] }));
  for (const ask of [solver.payoff, solver.outcome, solver.strategy, solver.payoff]) {
    const error = expectRefusal(() => ask("s"), "CYCLE", '"a" → "b" → "c" → "a"');
    expect(error).toBeInstanceOf(CycleError);
    expect(error.message).toMatch("loopyOutcome");
    expect(error.positions).toEqual(["a", "b", "c"]);
  }
  expect(`${solver.payoff("x")}`).toBe("N + 1");
});

test("a position that returns with the other player to move is no cycle in a partizan game", () => {
  const passOnce = {
    partizan: true,
    moves: (at, player) => (player === "left" ? [{ points: "1/3", to: at }] : []),
    key: String,
  };
  expect(`${createSolver(passOnce).payoff(0, "left")}`).toBe("N + 1/3");
});

test("a runaway game is stopped, spoils nothing, and does not swell the cache", () => {
  const falling = {
    moves: (n) =>
      n === 0
        ? []
        : [
            { points: 1, to: 0 },
            { points: 1, to: n - 1 },
          ],
    key: Number,
  };
  const solver = createSolver(falling, { maxPositions: 100 });
  expect(thrownBy(() => solver.payoff(-1))).toMatchObject({
    code: "LIMIT_EXCEEDED",
    option: "maxPositions",
    limit: 100,
  });
  expect(`${solver.payoff(1)}`).toBe("N + 1");

  const islands = createSolver({ moves: () => [], key: Number }, { maxPositions: 100 });
  for (let n = 0; n < 1000; n++) islands.payoff(n);
  expect(islands.cacheSize).toBeLessThanOrEqual(200);
});

test("so are endless moves and ever longer positions", () => {
  expect(thrownBy(() => createSolver({ ...nim() }, { maxMoves: 1000 }).payoff([1e15])).option).toBe(
    "maxMoves",
  );
  const growing = { moves: (text) => [{ points: 0, to: `${text}x` }], key: String };
  expect(thrownBy(() => createSolver(growing).payoff(""))).toBeInstanceOf(LimitError);
});

test("an error from the user's own code passes through, and spoils nothing", () => {
  let isBroken = true;
  const flaky = {
    ...nim(),
    moves: (heaps) => (isBroken && nim().key(heaps) === "1,2" ? JSON.parse("{") : nim().moves(heaps)),
  };
  const solver = createSolver(flaky);
  expect(() => solver.payoff([5, 4, 2])).toThrow(SyntaxError);
  isBroken = false;
  expectSame(solver.payoff([5, 4, 2]), payoffFunction([5, 4, 2]));
});

test.each([
  [
    { moves: (n) => [{ points: n === 2 ? Number.NaN : 1, to: n - 1 }], key: String },
    /from 2 has bad points.*NaN/,
  ],
  [{ moves: (n) => [{ to: n - 1 }], key: String }, /from 3 has bad points.*undefined/],
  [{ moves: (n) => [n - 1], key: String }, /from 3 is 2.*\{ points, to \}/],
  [{ moves: () => undefined, key: String }, /moves of 3 .*iterable/],
  [
    { moves: (n) => [{ points: 1, to: n - 1 }], key: (n) => (n === 2 ? undefined : n) },
    /key of 2 is undefined/,
  ],
  [{ moves: () => [], key: (n) => [n] }, /key of 3/],
  [{ moves: () => [], key: (n) => String({ n }) }, /key of 3 is "\[object Object\]"/],
  [{ key: String }, /needs the function moves/],
  [{ moves: (n) => [{ points: 1, to: n - 1, again: "yes" }], key: String }, /again must be true or false/],
  [{ moves: () => [], key: String, terminalPayoff: 0 }, /terminalPayoff must be a function/],
  [{ moves: () => [], key: String, terminalPayoff: () => undefined }, /terminalPayoff of 3 must be a number/],
])("a faulty ruleset is named: %#", (ruleset, message) => {
  expectRefusal(() => createSolver(ruleset).payoff(3), "INVALID_RULESET", message);
});

test("a partizan game needs its first player, and a convention must be known", () => {
  expectRefusal(() => createSolver(domineering()).payoff(".."), "INVALID_OPTION", /first player/);
  expectRefusal(() => createSolver(nim()).outcome([1], "misère"), "INVALID_OPTION", /"misere"/);
});

test("the cache is the solver's own, and can be cleared", () => {
  const ruleset = kayles();
  const [solver, other] = [createSolver(ruleset), createSolver(ruleset)];
  const f = solver.payoff([1, 1, 5]);
  expect([solver.cacheSize > 0, other.cacheSize]).toEqual([true, 0]);
  solver.clear();
  expect(solver.cacheSize).toBe(0);
  expectSame(solver.payoff([1, 1, 5]), f);
});

test("short functions are interned, however they were reached", () => {
  const algebra = new FunctionAlgebra(new Meter(undefined));
  const end = algebra.of(PiecewiseLinear.line(-1, 0));
  expect(algebra.gain(algebra.gain(end, 1, false), 1, false)).toBe(end);
});

test("a question at one bonus builds no function, and reads one that is already known", () => {
  const solver = createSolver({ ...nim() });
  const { payoff, bestMoves } = minimax(-3, 2);
  expectValue(solver.payoffAt([5, 4, 2], "-3/2"), payoff([5, 4, 2]));
  expectValue(solver.bestLine([5, 4, 2], "-3/2").payoff, payoff([5, 4, 2]));
  expect(solver.optimalMoves([5, 4, 2], "-3/2")).toHaveLength(bestMoves([5, 4, 2]).length);
  expect(solver.optimalMoves([5, 4, 2], Infinity)[0].to).toEqual([5, 4, 1]);

  // The function of a long heap has many pieces, and only those cost steps.
  const bounded = () => createSolver(subtraction([1, 2, 3]), { maxSteps: 1000 });
  expectRefusal(() => bounded().payoff([500]), "LIMIT_EXCEEDED", /maxSteps/);
  const atOne = bounded().payoffAt([500], "-3/2");
  expectValue(
    atOne,
    createSolver(subtraction([1, 2, 3]))
      .payoff([500])
      .at("-3/2"),
  );
  expectValue(bounded().bestLine([500], "-3/2").payoff, atOne);
  expect(bounded().optimalMoves([500], "-3/2")).not.toHaveLength(0);
  expect(
    bounded()
      .optimalMoves([501], Infinity)
      .map(({ to }) => to),
  ).toEqual([[500]]);

  solver.clear();
  solver.payoff([5, 4, 2]);
  const size = solver.cacheSize;
  expectValue(solver.payoffAt([5, 4, 2], 3), 2);
  expect(solver.cacheSize).toBe(size);
});

test("winning ranges of (5,4,1), whose payoff is 4 - |N| outside ±2", () => {
  const { wins, ties } = createSolver(nim()).winningRanges([5, 4, 1]);
  expect([wins.map(formatInterval), ties.map(formatInterval)]).toEqual([["(-4, 4)"], ["-4", "4"]]);
});

test("normal play of a game that splits costs a position for each heap", () => {
  const solver = createSolver(kayles());
  // Winning Ways gives Kayles the nim-values 1 at 49 and 2 at 50 and 7.
  expect([solver.outcome([50, 7]), solver.outcome([49, 7])]).toEqual(["P", "N"]);
  expect(solver.cacheSize).toBe(50);
});

test("a copy with other moves inherits nothing that we know of the original", () => {
  // With one move for the whole position, heaps no longer add: (1,1) is won by taking both.
  const moves = (heaps) => (heaps.length > 0 ? [{ points: 1, to: [] }] : []);
  for (const ruleset of [
    { ...nim(), moves },
    Object.assign(nim(), { moves }),
    Object.assign(Object.create(nim()), { moves }),
  ]) {
    expect(createSolver(ruleset).outcome([1, 1])).toBe("N");
  }
});

test("a user's components are not trusted with extra turns or unequal players", () => {
  const split = { ...nim(), components: (heaps) => heaps.map((heap) => [heap]) };
  // Whoever starts takes both stones, and so moves last.
  const again = {
    ...split,
    moves: (heaps) => Array.from(nim().moves(heaps), (move) => ({ ...move, again: true })),
  };
  expect(createSolver(again).outcome([1, 1])).toBe("N");
  const leftOnly = { ...split, moves: (heaps, player) => (player === "left" ? nim().moves(heaps) : []) };
  expect(createSolver(leftOnly).outcome([1, 1])).toBe("L");
});

test("a draw has no outcome class", () => {
  expectRefusal(
    () => createSolver(ticTacToe()).outcome("...|...|..."),
    "INVALID_RULESET",
    /draw.*loopyOutcome/,
  );
  expect(createSolver(ticTacToe()).outcome("xx.|oo.|...")).toBe("N");
});

test("heaps have one memo key exactly when they have one key", () => {
  const lists = [
    [1, 52],
    [2, 51],
    [1, 51],
    [52, 1, 0],
    [26, 26],
    [53],
    [1, 1, 50],
    [1, 1, 51],
    range(1, 8),
    [],
    [0],
  ];
  const { memoKey } = factsOf(nim());
  for (const a of lists) {
    for (const b of lists)
      expect([a, b, memoKey(a) === memoKey(b)]).toEqual([a, b, nim().key(a) === nim().key(b)]);
  }
  const small = descendingTuples(5, 7);
  expect(new Set(small.map((heaps) => memoKey(heaps))).size).toBe(small.length);
  expect(small.filter((heaps) => memoKey(heaps) !== memoKey(heaps.toReversed()))).toEqual([]);
});

test("components that are no list are refused", () => {
  const ruleset = { key: String, moves: () => [], components: () => 5 };
  expectRefusal(() => createSolver(ruleset).outcome(1), "INVALID_RULESET", /must be a list/);
});

test("nothing that a caller does to a payoff changes a later answer", () => {
  const solver = createSolver(kayles());
  solver.payoff([1]).lines.b[0] = 7;
  expectSame(solver.payoff([1]), PiecewiseLinear.line(1, 1));
});

test("a payoff at one bonus stays exact when its safe terms have an unsafe sum", () => {
  const most = Number.MAX_SAFE_INTEGER;
  const solver = createSolver({
    moves: (n) => (n > 0 ? [{ points: most, bonuses: 1, to: n - 1, again: true }] : []),
    terminalPayoff: () => 0,
  });
  expectValue(solver.payoffAt(3, 2), 3n * (BigInt(most) + 2n));
});
