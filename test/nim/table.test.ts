import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { payoffFunction, payoffTable } from "../../src/index.js";
import { expectRefusal, expectSame } from "../support/assertions.js";
import { literalPayoff } from "../support/literal.js";
import { descendingTuples, range } from "../support/minimax.js";
import { tuplesWithin } from "../support/tuples.js";

const sum = (p) => p.reduce((a, b) => a + b, 0);

test.each([
  [{ piles: 3, maxPile: 9 }, descendingTuples(3, 9)],
  [{ piles: 2, maxPile: 6 }, descendingTuples(2, 6)],
  [{ piles: 1, maxPile: 3 }, descendingTuples(1, 3)],
  [{ piles: 0, maxPile: 3 }, [[]]],
  [{ piles: 4, maxPile: 0 }, [[0, 0, 0, 0]]],
  [{ below: [2, 0, 5, 4] }, descendingTuples(4, 5).filter(([, b, c, d]) => b <= 4 && c <= 2 && d === 0)],
  [{ maxStones: 7 }, descendingTuples(7, 7).filter((p) => sum(p) <= 7)],
  [{ piles: 3, maxStones: 15 }, descendingTuples(3, 15).filter((p) => sum(p) <= 15)],
])("%j lists each member once, in order, with its function", (family, members) => {
  const entries = [...payoffTable(family)];
  expect(entries.map(({ position }) => position)).toEqual(members);
  for (const { position, payoff } of entries) expectSame(payoff, literalPayoff(position));
});

test("sweeps once, and only when first iterated", () => {
  let sweeps = 0;
  const table = payoffTable(
    { piles: 3, maxPile: 4 },
    { onProgress: ({ done }) => (sweeps += Number(done === 0)) },
  );
  expect(sweeps).toBe(0);
  expect([[...table].length, [...table].length, sweeps]).toEqual([35, 35, 1]);
});

test("a family of closed forms is lazy at any size", () => {
  const [, second] = payoffTable({ piles: 2, maxPile: 1e15 });
  expect(second.position).toEqual([1, 0]);
});

test.each([
  [{ piles: 3 }, "INVALID_OPTION", /bounded by/],
  [null, "INVALID_OPTION", /bounded by/],
  [{ piles: 3, maxPile: -1 }, "INVALID_OPTION", /maxPile/],
  [{ piles: 1e9, maxPile: 1 }, "INVALID_OPTION", /10000/],
  [{ piles: 3, maxPile: 5, minPile: 1 }, "INVALID_OPTION", /cannot have the key "minPile"/],
  [{ below: [1.5] }, "INVALID_POSITION", /1\.5/],
  [{ piles: 3, maxPile: 500 }, "LIMIT_EXCEEDED", /slope words.*maxMemory/],
  [{ piles: 30, maxPile: 30 }, "LIMIT_EXCEEDED", /no option admits/],
])("refuses %j at the call", (family, code, message) => {
  expectRefusal(() => payoffTable(family), code, message);
});

test("no option admits a table past 32 bits", () => {
  const lifted = { maxWork: Infinity, maxMemory: Infinity };
  expectRefusal(() => payoffTable({ piles: 3, maxPile: 2400 }, lifted), "LIMIT_EXCEEDED", /32 bits/);
});

describe("slices", () => {
  test("are the sorted forms of the tuples within their bounds", () => {
    const bound = fc.array(fc.nat(4), { minLength: 3, maxLength: 3 });
    const families = fc.record(
      {
        below: bound,
        above: bound.map((piles) => piles.map((pile) => pile >> 1)),
        maxPile: fc.nat(5),
        minStones: fc.nat(9),
        maxStones: fc.nat(12),
        beside: fc.array(fc.nat(3), { maxLength: 2 }),
      },
      { requiredKeys: ["below"] },
    );
    fc.assert(
      fc.property(families, (family) => {
        const sorted = new Set(tuplesWithin(family).map((p) => `${p.toSorted((a, b) => b - a)}`));
        const members = descendingTuples(3, 4).filter((p) => sorted.has(`${p}`));
        const withFixed = (p) => [...p, ...(family.beside ?? [])];
        const table = payoffTable(family);
        expect(Array.from(table, ({ position }) => position)).toEqual(members.map(withFixed));
        expect(descendingTuples(3, 4).filter((p) => table.has([0, ...withFixed(p)].reverse()))).toEqual(
          members,
        );
        for (const { position, payoff } of [...table].slice(-2)) expectSame(payoff, literalPayoff(position));
      }),
      { numRuns: 200 },
    );
  });

  test("start at once, however far their first member lies", () => {
    const [first, second] = payoffTable({ piles: 2, maxPile: 1e15, minStones: 1e15 + 1 });
    expect([first.position, second.position]).toEqual([
      [5e14 + 1, 5e14],
      [5e14 + 1, 5e14 + 1],
    ]);
  });

  test("may lie beside a huge pile", () => {
    const table = payoffTable({ piles: 2, maxPile: 4, beside: [1e12] });
    expectSame(table.payoff([1e12, 4, 2]), literalPayoff([20, 4, 2]).shift(1e12 - 20));
    expectRefusal(
      () => payoffTable({ piles: 2, maxPile: 1e5, beside: [3] }),
      "LIMIT_EXCEEDED",
      /table of positions/,
    );
  });

  test("refuse a lower bound on more piles than they have", () => {
    expectRefusal(() => payoffTable({ below: [3], above: [1, 1] }), "INVALID_OPTION", /above/);
  });
});

test.each([[{ below: [5, 4, 2] }], [[[5, 4, 2], [3]]]])("a position is looked up in %j", (family) => {
  const table = payoffTable(family);
  expectSame(table.payoff([2, 0, 5, 4]), literalPayoff([5, 4, 2]));
  expect([table.has([0, 3]), table.has([5, 5]), table.has([1, 1, 1, 1])]).toEqual([true, false, false]);
  expectRefusal(() => table.payoff([5, 5]), "INVALID_POSITION", /does not hold \(5,5\)/);
  expectRefusal(() => table.has([-1]), "INVALID_POSITION", /negative/);
});

describe("a list", () => {
  const slice = descendingTuples(2, 14).map(([x, y]) => [y, 4, x]);

  /** The entries with their functions built, and how many sweeps that took. */
  function swept(list, limits = {}) {
    let sweeps = 0;
    const onProgress = ({ done }) => (sweeps += Number(done === 0));
    const entries = Array.from(payoffTable(list, { ...limits, onProgress }), (entry) => ({ ...entry }));
    return { entries, sweeps };
  }

  test("keeps its order, and shares one sweep", () => {
    const list = [...slice, [1, 6, 1, 5, 1, 3, 1], [], [40, 3, 2]];
    const { entries, sweeps } = swept(list);
    expect(entries.map(({ position }) => position)).toEqual(list);
    for (const { position, payoff } of entries) expectSame(payoff, literalPayoff(position));
    expect([sweeps, Object.isFrozen(list[0])]).toEqual([1, false]);
  });

  test("shares it with dominant piles too", () => {
    const { entries, sweeps } = swept(descendingTuples(2, 6).map((p) => [1e12, ...p]));
    for (const { position, payoff } of entries) {
      expectSame(payoff, literalPayoff(position.with(0, 15)).shift(1e12 - 15));
    }
    expect(sweeps).toBe(1);
  });

  test("does not share where that is dearer, and is not spoilt by one stray position", () => {
    expect(swept([[90, 80, 3], range(2, 8)]).sweeps).toBe(2);
    const { sweeps } = swept([...slice, [1e9, 1e9, 7]]);
    expect(sweeps).toBeLessThan(9);
  });

  test("is answered within any memory in which each position is", () => {
    const list = range(30, 60)
      .map((x) => [x, 30, 29])
      .slice(2);
    const { entries } = swept(list, { maxMemory: 150_000 });
    expectSame(entries.at(-1).payoff, payoffFunction([60, 30, 29]));
    expectRefusal(
      () => payoffTable({ below: [60, 30, 29] }, { maxMemory: 150_000 }),
      "LIMIT_EXCEEDED",
      /maxMemory/,
    );
  });

  test("spares the sweep while only its small positions are read", () => {
    const list = [[5, 4, 2], ...range(1, 40).map((x) => [200 + x, 150, 100])];
    const table = payoffTable(list, { onProgress: () => expect.unreachable() });
    expectSame(table.payoff([5, 4, 2]), literalPayoff([5, 4, 2]));
  });

  test("of closed forms costs no work, shared or not", () => {
    const list = range(2, 30).map((y) => [y + 1, y, 1]);
    expectSame(payoffTable(list, { maxWork: 20_000 }).payoff([5, 4, 1]), literalPayoff([5, 4, 1]));
  });

  test("is checked at the call", () => {
    expectRefusal(() => payoffTable([5, 4, 2]), "INVALID_POSITION", /array of pile sizes/);
    expectRefusal(() => payoffTable([[9000, 8000, 7000]]), "LIMIT_EXCEEDED", /maxWork/);
    expectRefusal(
      () => payoffTable([[1]], { ruleset: { moves: () => [] } }),
      "INVALID_OPTION",
      /the key "ruleset"/,
    );
  });
});

test("a table is an array of entries in JSON, and an entry prints its payoff", () => {
  const table = payoffTable([[1], [0]]);
  const line = (slope, atZero) => ({
    format: "scoring-nim/function",
    version: 1,
    breakpoints: [],
    slopes: [slope],
    atZero,
  });
  expect(JSON.parse(JSON.stringify(table))).toEqual([
    { position: [1], payoff: line("1", "1") },
    { position: [0], payoff: line("-1", "0") },
  ]);
  expect(inspect([...table][0])).toBe("{ position: [ 1 ], payoff: PiecewiseLinear { N + 1 } }");
});

test("an entry finds its payoff once", () => {
  const entry = [...payoffTable({ piles: 3, maxPile: 4 })].at(-1);
  const { payoff } = entry;
  expect(entry.payoff).toBe(payoff);
});
