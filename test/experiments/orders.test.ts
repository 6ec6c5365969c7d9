import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { census, checkConjecture } from "../../src/experiments/index.js";
import { conjoin, createSolver, kayles, nim, subtraction, withPoints } from "../../src/rulesets/index.js";
import { expectRefusal } from "../support/assertions.js";
import { descendingTuples, range } from "../support/minimax.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";
import { tuplesWithin } from "../support/tuples.js";

const fibonacciNim = {
  moves: ([n, limit]) =>
    range(1, Math.min(n, limit)).map((take) => ({ points: take, to: [n - take, 2 * take] })),
  key: String,
};
const keyedBy = (key) => ({ moves: () => [], key });
const sortedKey = (p) => `${p.filter(Boolean).sort((a, b) => a - b)}`;

function membersOf(family, ruleset, options = {}) {
  const members = [];
  checkConjecture({ family, ruleset, ...options, holds: (p) => members.push(p) > 0 });
  return members;
}

const asSet = (positions) => [...new Set(positions.map(String))].sort();

describe.each([{}, { seed: 3, runs: 600 }])("with %j", (mode) => {
  test("a claim that fails only for ascending positions is refuted", () => {
    const truth = rulesetMinimax(fibonacciNim, 0);
    const { counterexample } = checkConjecture({
      family: { piles: 2, maxPile: 6 },
      ruleset: fibonacciNim,
      ...mode,
      holds: ([n, limit], f) => n >= limit || f.at(0).equals(0),
    });
    expect(counterexample.position).toEqual([1, 2]);
    expect(counterexample.payoff.at(0)).toEqual(truth.value([1, 2], "left"));
  });

  test.each([
    [{ below: [1, 3, 2] }],
    [{ below: [1, 3, 2], above: [1, 0, 2] }],
    [{ below: [2, 2, 2], minStones: 3, maxStones: 4 }],
    [{ below: [3, 1], above: [0, 1], beside: [7, 9] }],
  ])("%j is read pile by pile", (family) => {
    const expected = tuplesWithin(family).map((p) => [...p, ...(family.beside ?? [])]);
    expect(asSet(membersOf(family, keyedBy(String), mode))).toEqual(asSet(expected));
  });

  test.each([undefined, kayles(), keyedBy(sortedKey)])(
    "a game that ignores order gets descending members: %#",
    (ruleset) => {
      expect(asSet(membersOf({ below: [1, 2] }, ruleset, mode))).toEqual(["0,0", "1,0", "1,1", "2,0", "2,1"]);
      expect(asSet(membersOf({ below: [2, 1], above: [0, 1] }, ruleset, mode))).toEqual([
        "1,0",
        "1,1",
        "2,1",
      ]);
    },
  );

  test("what the ruleset refuses is left out, but a slip in its code is not", () => {
    const ascending = (p) => {
      if (p[0] < p[1]) return p;
      throw new Error("The coins must ascend.");
    };
    const family = { piles: 2, maxPile: 2 };
    const ruleset = { ...keyedBy(String), normalize: ascending };
    expect(asSet(membersOf(family, ruleset, mode))).toEqual(["0,1", "0,2", "1,2"]);
    const slip = { ...ruleset, normalize: (p) => (p[0] < p[1] ? p.sorted() : p) };
    expect(() => membersOf(family, slip, mode)).toThrow(TypeError);
    expect(() => membersOf({ piles: 2, maxPile: 0 }, ruleset, { ...mode, runs: mode.runs && 5 })).toThrow(
      mode.seed ? /no cases/ : /must ascend/,
    );
  });
});

test("there is exactly one member for each key", () => {
  const reversed = (p) => [`${p}`, `${p.toReversed()}`].sort()[0];
  const firstApart = ([first, ...rest]) => `${first};${sortedKey(rest)}`;
  const bound = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 });
  const keys = fc.constantFrom(String, sortedKey, reversed, firstApart, (p) => `${p.filter(Boolean)}`);
  fc.assert(
    fc.property(bound, bound, fc.nat(6), keys, (some, more, minStones, key) => {
      const family = { above: some.map((pile) => pile >> 1), below: more.map((pile) => pile + 1), minStones };
      const expected = asSet(tuplesWithin(family).map(key));
      fc.pre(expected.length > 0);
      expect(membersOf(family, keyedBy(key)).map(key).sort()).toEqual(expected);
    }),
    { numRuns: 60 },
  );
});

test("a key that minds a single arrangement is found out", () => {
  const key = (p) => (`${p}` === "1,3,0,2" ? "apart" : sortedKey(p));
  expect(membersOf({ piles: 4, maxPile: 3 }, keyedBy(key))).toHaveLength(descendingTuples(4, 3).length + 1);
});

test("a census counts every order", () => {
  expect(census({ piles: 2, maxPile: 6 }, { ruleset: fibonacciNim }).size).toBe(49);
  const doubled = withPoints(nim(), ({ points, to }, from) => points.mul(to[0] < from[0] ? 2 : 1));
  expect(census({ piles: 2, maxPile: 3 }, { ruleset: doubled }).size).toBe(16);
});

describe("with too many arrangements to try", () => {
  // The numbers of partitions of 0 to 14 add up to 508 (OEIS A000070).
  const family = { maxStones: 14 };
  const own = { moves: subtraction([1, 2]).moves, key: sortedKey };

  test.each([
    own,
    { moves: own.moves },
    withPoints(own, () => 1),
    withPoints(kayles(), () => 1),
    { ...kayles() },
  ])("a game is refused until it says that it is unordered: %#", (ruleset) => {
    const error = expectRefusal(() => census(family, { ruleset }), "LIMIT_EXCEEDED", /unordered: true/);
    expect(error.option).toBe("maxPositions");
    expect(checkConjecture({ family, ruleset: { ...ruleset, unordered: true }, holds: () => true })).toEqual({
      holds: true,
      cases: 508,
    });
  });

  test.each([kayles(), conjoin(subtraction([2]), nim())])("our own need not say so: %#", (ruleset) => {
    expect(census(family, { ruleset }).size).toBe(508);
  });

  test("a random run draws from them all", () => {
    const holds = (p) => p[12] === 0;
    expect(checkConjecture({ family, ruleset: keyedBy(String), seed: 1, holds }).holds).toBe(false);
  });
});

test("under new points, no member is solved that the conjecture does not need", () => {
  const given = { ruleset: { ...withPoints(kayles(), () => 1), unordered: true }, maxPositions: 2000 };
  for (const family of [
    { piles: 2, maxPile: 60 },
    { piles: 9, maxPile: 8 },
  ]) {
    const where = (p) => p.reduce((a, b) => a + b) <= 2;
    expect(checkConjecture({ ...given, family, where, holds: () => true })).toEqual({
      holds: true,
      cases: 4,
    });
  }
  const rows = { ...given, family: { piles: 1, maxPile: 100 } };
  expect(checkConjecture({ ...rows, holds: ([n]) => n < 5 }).counterexample.position).toEqual([5]);
});

test("a slip that throws a RangeError does not hide a counterexample", () => {
  const normalize = (p) => (p[0] === 2 ? new Array(-1) : p);
  const ruleset = { key: String, moves: () => [], normalize };
  expect(() =>
    checkConjecture({ ruleset, family: { piles: 1, maxPile: 3 }, holds: ([n]) => n !== 2 }),
  ).toThrow(RangeError);
});

test("under new points, other orders are tried even where no descending member is wanted", () => {
  const ruleset = withPoints(nim(), ({ points, to }, from) => points.mul(to[0] < from[0] ? 2 : 1));
  const family = { piles: 2, maxPile: 3 };
  // There are six ways to choose two of 0, 1, 2 and 3.
  expect(checkConjecture({ ruleset, family, where: ([a, b]) => a < b, holds: () => true })).toEqual({
    holds: true,
    cases: 6,
  });
});

test("a game that declares its heaps unordered is solved in one order, but new points may read the order", () => {
  const ruleset = { moves: nim().moves, key: String, unordered: true };
  const solver = createSolver(ruleset);
  solver.payoff([3, 3, 3]);
  expect(solver.cacheSize).toBe(descendingTuples(3, 3).length);
  const doubled = withPoints(ruleset, ({ points, to }, from) => points.mul(to[0] < from[0] ? 2 : 1));
  expect(census({ piles: 2, maxPile: 3 }, { ruleset: doubled }).size).toBe(16);
});
