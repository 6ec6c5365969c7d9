import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { census, checkConjecture } from "../../src/experiments/index.js";
import { rational } from "../../src/index.js";
import {
  createSolver,
  domineering,
  kayles,
  nim,
  subtraction,
  sum,
  withPoints,
} from "../../src/rulesets/index.js";
import { contentKey, isCopy } from "../../src/solver/content.js";
import * as exported from "../../src/values/index.js";
import { expectRefusal, expectValue } from "../support/assertions.js";
import { descendingTuples, range } from "../support/minimax.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";

const values = { ...exported };
const ONE_KEY = /have one key, but they differ/;

/** Stacks of coins, of which a top one is taken and scored. */
const stacks = {
  moves: (all) =>
    all.flatMap((stack, i) =>
      stack.length > 0 ? [{ points: stack.at(-1), to: all.with(i, stack.slice(0, -1)) }] : [],
    ),
};

/** Take t ≤ 3 for t² points, but not as many as were last taken. */
const noRepeat = {
  moves: ({ n, used }) =>
    range(1, Math.min(n, 3))
      .filter((take) => !used.has(take))
      .map((take) => ({ points: take ** 2, to: { n: n - take, used: new Set([take]) } })),
};

describe("with no key", () => {
  test("positions are compared by content", () => {
    const solver = createSolver(stacks);
    expectValue(solver.payoffAt([[1, 9], [2]], 0), 8);
    expectValue(solver.payoffAt([[1], [9, 2]], 0), rulesetMinimax(stacks, 0).value([[1], [9, 2]], "left"));
    expectValue(createSolver(noRepeat).payoffAt({ n: 5, used: new Set() }, 0), 5);
  });

  test("a Set is the same in whatever order it was filled", () => {
    const free = (used) => range(1, 8).filter((n) => !used.has(n));
    const solver = createSolver({
      moves: (used) => free(used).map((n) => ({ points: n, to: new Set([...used, n]) })),
    });
    expectValue(solver.payoffAt(new Set(), 0), 4);
    expect(solver.cacheSize).toBe(2 ** 8);
  });

  test("unless the rules read that order, which is refused", () => {
    const solver = createSolver({
      moves: (queue) => [...queue].slice(0, 1).map((n) => ({ points: n, to: new Set([...queue].slice(1)) })),
    });
    expectValue(solver.payoffAt(new Set([1, 5]), 0), -4);
    expectRefusal(() => solver.payoffAt(new Set([5, 1]), 0), "INVALID_RULESET", ONE_KEY);
  });

  test("positions that look alike have different keys, and copies have equal ones", () => {
    const [a, b] = [Symbol("a"), Symbol("a")];
    const list = () => [
      ...[0, 1, -1, -257, 1.5, 1n, "1", "", "\0", "\0#-1;", "\0\0", null, undefined, "null", true, NaN, a, b],
      ...[
        [],
        [0],
        [0, 0],
        [1],
        ["1"],
        [1n],
        [256],
        [1, 0],
        [65536],
        [-1],
        [0.5],
        [null],
        [undefined],
        [[]],
        [[], []],
      ],
      ...[
        Array(6).fill(255),
        Array(7).fill(0),
        Array(8).fill(0),
        Array(5000).fill(1),
        [[1, 9], [2]],
        [[1], [9, 2]],
      ],
      ...[{}, { a: 1 }, { a: "1" }, { [a]: 1 }, { a: undefined }, { a: 1, b: 2 }, { a: 2, b: 1 }, { 0: 1 }],
      ...[new Set(), new Map(), new Set([1, 2]), new Map([[1, 2]]), new Map([[2, 1]]), new Map([[[1], [2]]])],
      ...[
        rational(1),
        rational("1/2"),
        rational("-1/2"),
        { s: 1n, n: 1n, d: 2n },
        { s: 1n, n: 1n, d: 2n, e: 1 },
      ],
    ];
    const keys = list().map((position) => contentKey(position, "ignored"));
    expect(new Set([...keys, undefined]).size).toBe(keys.length + 1);
    expect(list().map((position) => contentKey(position, "ignored"))).toEqual(keys);
    for (const [i, position] of list().entries())
      expect(list().filter((other, j) => i !== j && isCopy(position, other))).toEqual([]);
    expect(contentKey({ b: 2, a: 1 }, "ignored")).toBe(contentKey({ a: 1, b: 2 }, "ignored"));
  });

  test("random nested arrays share a key exactly when they are equal", () => {
    const leaf = fc.constantFrom(0, 1, 256, -1, "", "1", "A(", ")", "#1;", null);
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie("tree"), { maxLength: 3 })),
    }));
    const trees = fc.sample(tree, { seed: 1, numRuns: 5000 });
    const distinct = (name) => new Set(trees.map(name)).size;
    expect(distinct((found) => contentKey(found, "ignored"))).toBe(
      distinct((found) => JSON.stringify(found)),
    );
  });

  test("depth costs no call stack, and a part may be used twice", () => {
    const shared = [[1]];
    const deep = range(1, 50_000).reduce((inner) => [inner], [shared, shared]);
    expectValue(createSolver({ moves: () => [] }).payoffAt(deep, 3), -3);
  });

  const circle = { next: [] };
  circle.next.push(circle);
  test.each([
    ["a class", new (class Board {})()],
    ["a subclass of Array", class Row extends Array {}.of(1)],
    ["a subclass of Set", new (class Bag extends Set {})()],
    ["an array with a further field", Object.assign([1], { turn: 1 })],
    ["a Map with a further field", Object.assign(new Map(), { turn: 1 })],
    ["a function, deep inside", [{ next: () => 1 }]],
    ["a Date", new Date(0)],
    ["a cycle", circle],
    ["a graph whose tree is huge", range(1, 60).reduce((inner) => [inner, inner], [])],
  ])("%s is refused, with the advice to give a key", (_, position) => {
    const ruleset = { moves: () => [], format: () => "it" };
    expectRefusal(() => createSolver(ruleset).payoff(position), "INVALID_RULESET", /Give the ruleset a key/);
    expectValue(createSolver({ ...ruleset, key: () => 0 }).payoffAt(position, 3), -3);
  });

  test("every kind of question is answered", () => {
    const { moves } = subtraction([1, 2]);
    for (const ask of [
      values.gameValue,
      values.misereValue,
      values.scoringValue,
      values.loopyValue,
      values.richmanValue,
    ])
      expect(`${ask({ moves }, [3, 4])}`).toBe(`${ask(subtraction([1, 2]), [3, 4])}`);
    expect([...values.nimSequence({ moves }, 4)]).toEqual([0, 1, 2, 0, 1]);
    expect(census({ piles: 2, maxPile: 2 }, { ruleset: { moves } }).size).toBe(9);
  });
});

describe("a key that merges different games is refused", () => {
  test("between two questions, and from then on", () => {
    const solver = createSolver({ ...stacks, key: String });
    expectValue(solver.payoffAt([[1, 9], [2]], 0), 8);
    for (const position of [[[1], [9, 2]], [[7]]])
      expectRefusal(() => solver.payoffAt(position, 0), "INVALID_RULESET", ONE_KEY);
  });

  test.each([
    ["a solver", (game, start) => createSolver(game).payoffAt(start, 0)],
    ["an outcome", (game, start) => createSolver(game).outcome(start)],
    ["a sum", (game, start) => createSolver(sum(game, nim())).payoff([start, [1]])],
    ...[
      "gameValue",
      "nimValue",
      "misereValue",
      "scoringValue",
      "loopyValue",
      "loopyOutcome",
      "richmanValue",
      "biddingPayoff",
    ].map((name) => [name, values[name]]),
  ])("by %s", (_, ask) => {
    const game = { ...noRepeat, key: JSON.stringify };
    expectRefusal(() => ask(game, { n: 5, used: new Set() }), "INVALID_RULESET", ONE_KEY);
  });

  test("where the games differ only at the end, in a private field", () => {
    class Walker {
      #prize;
      constructor(steps, prize) {
        this.steps = steps;
        this.#prize = prize;
      }
      prize = () => this.#prize;
    }
    const solver = createSolver({
      moves: (at) => (at.steps > 0 ? [{ points: 0, to: new Walker(at.steps - 1, at.prize()) }] : []),
      terminalPayoff: (at) => at.prize(),
      key: ({ steps }) => steps,
    });
    expectValue(solver.payoffAt(new Walker(50, 1), 0), 1);
    expectRefusal(() => solver.payoffAt(new Walker(50, 2), 0), "INVALID_RULESET", ONE_KEY);
  });

  test("after any number of pairs that it merged rightly", () => {
    const sortedDigits = (piles) => piles.toSorted().join("");
    const solver = createSolver({ moves: nim().moves, key: sortedDigits });
    solver.payoffAt([9, 9, 9, 9, 9], 0);
    solver.payoffAt([1, 2], 0);
    expectRefusal(() => solver.payoffAt([12], 0), "INVALID_RULESET", ONE_KEY);
  });

  test.each([Number, String, BigInt])("far into one question, with keys made by %o", (type) => {
    // Two moves lead on from each step. Only in the last 200 steps do their results differ.
    const moves = ([n, side]) =>
      n > 0 ? [0, 1].map((next) => ({ points: n <= 200 ? side : 0, to: [n - 1, n > 201 ? 0 : next] })) : [];
    const solver = createSolver({ moves, key: ([n]) => type(n) });
    expectRefusal(() => solver.payoffAt([70_000, 0], 0), "INVALID_RULESET", ONE_KEY);
  });

  test("as is a false claim that heaps are unordered", () => {
    const solver = createSolver({ ...nim({ weights: [1, 2] }), unordered: true });
    expectRefusal(() => solver.payoff([3, 3]), "INVALID_RULESET", ONE_KEY);
  });

  test("in a family, whose other orders would go untried", () => {
    const ascends = (piles) => piles.every((pile, i) => i === 0 || piles[i - 1] < pile);
    const moves = (piles) => (ascends(piles) && piles.length > 0 ? [{ points: 100, to: [] }] : []);
    const claim = (ruleset, maxPile) =>
      checkConjecture({ ruleset, family: { piles: 4, maxPile }, holds: (_, f) => f.at(0).lt(100) });
    expect(claim({ moves }, 8).counterexample.position).toEqual([0, 1, 2, 3]);
    expectRefusal(() => claim({ moves, key: nim().key }, 8), "INVALID_RULESET", ONE_KEY);
    expectRefusal(() => claim({ moves }, 32), "LIMIT_EXCEEDED", /unordered: true/);
  });
});

describe("a true key is kept", () => {
  const sorted = { moves: nim().moves, key: (piles) => piles.toSorted((a, b) => a - b).join() };

  test("and saves positions", () => {
    const solver = createSolver(sorted);
    expectValue(solver.payoffAt([5, 5, 5], 0), 5);
    expect(solver.cacheSize).toBe(descendingTuples(3, 5).length);
  });

  test("though the caller changes one array between questions", () => {
    const solver = createSolver(sorted);
    const piles = [1, 0];
    for (const size of range(1, 5)) {
      piles[0] = size;
      expectValue(solver.payoffAt(piles, 0), size);
    }
  });

  test("and its check takes a small share of a large game's moves", () => {
    let listed = 0;
    const moves = (piles) => {
      listed++;
      return nim().moves(piles);
    };
    const solver = createSolver({ ...sorted, moves });
    solver.payoffAt([14, 14, 14, 14], 0);
    // The walk itself lists Left's and Right's at each position.
    expect(listed / solver.cacheSize).toBeLessThan(3);
  });
});

describe("a changed copy of one of our rulesets", () => {
  const moves = (piles) =>
    Array.from(nim().moves(piles), (move) => ({ ...move, points: move.take * (move.pile + 1) }));

  test.each([
    { ...nim(), moves },
    Object.assign(nim(), { moves }),
    Object.assign(Object.create(nim()), { moves }),
    { ...{ ...nim(), format: String }, moves },
    { ...subtraction([2]), terminalPayoff: ([first]) => first },
  ])("does not keep our key: %#", (ruleset) => {
    const solver = createSolver(ruleset);
    for (const piles of [
      [3, 3],
      [3, 2],
      [2, 3],
    ])
      expectValue(solver.payoffAt(piles, 10), rulesetMinimax(ruleset, 10).value(piles, "left"));
  });

  test("is told how to do with fewer positions, and that works", () => {
    const game = { ...kayles(), terminalPayoff: () => 0 };
    const ask = (ruleset) => createSolver(ruleset, { maxPositions: 200 }).payoffAt([14], 0);
    expectRefusal(() => ask(game), "LIMIT_EXCEEDED", /unordered: true/);
    expectValue(ask({ ...game, unordered: true }), createSolver(kayles()).payoffAt([14], 0));
    expectValue(ask({ ...kayles(), format: String }), createSolver(kayles()).payoffAt([14], 0));
  });
});

test("a ruleset behind a deep proxy, as Vue's ref makes, is still the same game", () => {
  const reactive = (value) =>
    typeof value === "object" && value !== null
      ? new Proxy(value, { get: (...access) => reactive(Reflect.get(...access)) })
      : value;
  expect(`${values.gameValue(reactive(domineering()), "..|..")}`).toBe("+-1");
  // Kayles has period 12 from heap 71, and the nim-value 1 at 100.
  expect(values.nimValue(reactive(kayles()), reactive([100 + 12e9]))).toBe(1);
  const game = reactive(withPoints(sum(reactive(nim()), nim()), ({ points }) => points));
  expectValue(createSolver(game).payoffAt(reactive([[5, 4], [2]]), 3), 2);
});
