import { describe, expect, test } from "vitest";
import { LimitError, PiecewiseLinear, payoffFunction } from "../../src/index.js";
import {
  CycleError,
  conjoin,
  createSolver,
  domineering,
  kayles,
  nim,
  subtraction,
  sum,
  withPoints,
} from "../../src/rulesets/index.js";
import { expectRefusal, expectSame, expectValue, thrownBy } from "../support/assertions.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";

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
  expect(thrownBy(() => createSolver(nim(), { maxMoves: 1000 }).payoff([1e15])).option).toBe("maxMoves");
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
  [{ moves: () => [] }, /moves and key/],
])("a faulty ruleset is named: %#", (ruleset, message) => {
  expectRefusal(() => createSolver(ruleset).payoff(3), "INVALID_RULESET", message);
});

test("a partizan game needs its first player, and a convention must be known", () => {
  expectRefusal(() => createSolver(domineering()).payoff(".."), "INVALID_OPTION", /first player/);
  expectRefusal(() => createSolver(nim()).outcome([1], "misère"), "INVALID_OPTION", /"misere"/);
});

test("the cache is the solver's own, can be cleared, and interns functions", () => {
  const ruleset = kayles();
  const [solver, other] = [createSolver(ruleset), createSolver(ruleset)];
  const f = solver.payoff([1, 1, 5]);
  expect(solver.payoff([1, 1])).toBe(solver.payoff([]));
  expect([solver.cacheSize > 0, other.cacheSize]).toEqual([true, 0]);
  solver.clear();
  expect(solver.cacheSize).toBe(0);
  expectSame(solver.payoff([1, 1, 5]), f);
});

describe("combinators", () => {
  test("withPoints: no points leaves the bonus alone, and doubled points stretch the function", () => {
    expect(`${createSolver(withPoints(nim(), () => 0)).payoff([3, 2, 1])}`).toBe(
      `${PiecewiseLinear.line(1, 0).abs().negate()}`,
    );
    const doubled = createSolver(withPoints(nim(), ({ points }) => points.mul(2))).payoff([5, 4, 2]);
    for (const n of [-9, -3, 0, 1, 6])
      expectValue(doubled.at(n), payoffFunction([5, 4, 2]).at(`${n}/2`).mul(2));
  });

  test("withPoints: points that depend on the player make the game partizan", () => {
    const solver = createSolver(withPoints(nim(), (_, __, player) => (player === "left" ? 5 : 1)));
    expect(["left", "right"].map((player) => `${solver.payoff([1, 1], player)}`)).toEqual([
      "-N + 4",
      "-N - 4",
    ]);
  });

  test("sum: Nim plus Nim is Nim, and not a sum of payoffs", () => {
    const f = createSolver(sum(nim(), nim())).payoff([[5, 4], [2]]);
    expectSame(f, payoffFunction([5, 4, 2]));
    expect(f.equals(payoffFunction([5, 4]).add(payoffFunction([2])))).toBe(false);
    expectRefusal(() => createSolver(sum(nim(), nim())).payoff([[1]]), "INVALID_POSITION", /array of 2/);
  });

  test("conjoin: take twos while you can, and then ones", () => {
    const solver = createSolver(conjoin(subtraction([2]), subtraction([1])));
    expect(solver.bestLine([5], 0).moves.map(({ points }) => Number(points))).toEqual([2, 2, 1]);
    expect(`${solver.payoff([5])}`).toBe("N + 1");
  });

  test("conjoin: there is no way back to the first game", () => {
    const game = conjoin(subtraction([3]), subtraction([1]), ([heap]) => [heap + 3]);
    expect(
      createSolver(game)
        .bestLine([4], 0)
        .moves.map(({ points }) => Number(points)),
    ).toEqual([3, 1, 1, 1, 1]);
  });

  test.each([
    [sum(kayles(), domineering()), [[4], "...|..."]],
    [conjoin(domineering(), nim(), (board) => [board.split(".").length, 2]), "...|..."],
    [conjoin(conjoin(subtraction([4]), subtraction([2])), nim(), () => [2, 1]), [7, 4]],
  ])("agrees with plain minimax: %#", (ruleset, position) => {
    for (const player of ["left", "right"]) {
      const f = createSolver(ruleset).payoff(position, player);
      for (const n of ["-7", "-1/2", "0", "2", "9"])
        expectValue(f.at(n), rulesetMinimax(ruleset, n).value(position, player));
    }
  });
});
