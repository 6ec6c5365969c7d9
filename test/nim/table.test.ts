import { expect, test } from "vitest";
import { payoffTable } from "../../src/index.js";
import { expectRefusal, expectSame } from "../support/assertions.js";
import { literalPayoff } from "../support/literal.js";
import { descendingTuples } from "../support/minimax.js";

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
  [{ piles: 30, maxPile: 30 }, "LIMIT_EXCEEDED", /maxWork/],
])("refuses %j at the call", (family, code, message) => {
  expectRefusal(() => payoffTable(family), code, message);
});

test("no option admits a table past 32 bits", () => {
  const lifted = { maxWork: Infinity, maxMemory: Infinity };
  expectRefusal(() => payoffTable({ piles: 3, maxPile: 2400 }, lifted), "LIMIT_EXCEEDED", /32 bits/);
});
