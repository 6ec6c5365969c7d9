import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Meter } from "../../src/base/meter.js";
import { payoffFunction, payoffTable } from "../../src/index.js";
import { functionOrJob, readRequest } from "../../src/nim/methods.js";
import { boxSize } from "../../src/nim/sweep/box.js";
import { largest, requireSweep, sweepCost } from "../../src/nim/sweep/cost.js";
import { Sweep } from "../../src/nim/sweep/sweep.js";
import { WHOLE_FUNCTION } from "../../src/nim/tables/questions.js";
import { tabulate } from "../../src/nim/tables/tabulate.js";
import { expectSame, thrownBy } from "../support/assertions.js";
import { range } from "../support/minimax.js";

const sum = (piles) => piles.reduce((a, b) => a + b, 0);
const ascending = (piles) => piles.toSorted((a, b) => a - b);
const allStrips = (piles) => Math.ceil((sum(piles) + 1) / 16);
const defaults = new Meter(undefined, String);

describe("what version 0.1.0 admits by default is still admitted", () => {
  const admitted = (piles, strips, words = 0) =>
    boxSize(piles) * piles.length * strips <= 1e11 &&
    4 * (7 * boxSize(piles.slice(1)) + 2 * piles.length * piles.at(-1) + words) <= 2 ** 29 &&
    sum(piles) < 2 ** 16;

  // A shape grows with its size: a few piles in proportion, beside small ones, or more and more small piles.
  const shapes = fc.oneof(
    fc
      .tuple(
        fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 6 }),
        fc.array(fc.integer({ min: 1, max: 70 }), { maxLength: 4 }),
      )
      .filter(([large, small]) => large.length + small.length >= 3)
      .map(([large, small]) => (size) => [...small, ...large.map((part) => Math.ceil((part * size) / 100))]),
    fc
      .tuple(
        fc.array(fc.integer({ min: 2, max: 9 }), { minLength: 1, maxLength: 3 }),
        fc.array(fc.integer({ min: 2, max: 90 }), { maxLength: 3 }),
      )
      .map(([cycle, few]) => (size) => [
        ...few,
        ...range(1, 2 + Math.ceil(size / 20)).map((i) => cycle[i % cycle.length]),
      ]),
  );

  test.each([
    ["a function", (p) => admitted(p, allStrips(p)), (p) => functionOrJob(readRequest(p, undefined))],
    ["one bonus", (p) => admitted(p, 1), (p) => requireSweep(p, 1, defaults)],
    [
      "a table",
      (p) => admitted(p, allStrips(p), boxSize(p) * (allStrips(p) + 1)),
      (p) => tabulate(WHOLE_FUNCTION, p, Infinity, defaults),
    ],
  ])("%s, at the largest size of each shape", (_, wasAdmitted, admit) => {
    fc.assert(
      fc.property(shapes, (shape) => {
        const size = largest(1, 2 ** 16, (size) => wasAdmitted(ascending(shape(size))));
        fc.pre(size !== undefined);
        expect(() => admit(ascending(shape(size)))).not.toThrow();
      }),
      { numRuns: 60 },
    );
  });
});

test("thin boxes and tables, and tables bounded by stones, are admitted by default", () => {
  expect(functionOrJob(readRequest([10000, 9500, 21], undefined)).piles).toEqual([21, 9500, 9523]);
  for (const family of [{ below: [200, 200, 9] }, { below: [300, 300, 3] }, { maxStones: 64 }])
    expect(payoffTable(family).has([9, 3, 2])).toBe(true);
});

test("a table of 40 stones holds the functions of its longest, widest and fullest positions", () => {
  const table = payoffTable({ maxStones: 40 });
  for (const position of [
    new Array(40).fill(1),
    new Array(20).fill(2),
    [40],
    [19, 13, 8],
    [12, ...range(1, 7)],
  ])
    expectSame(table.payoff(position), payoffFunction(position));
});

test("a sweep takes no more memory and no more steps than its estimate", () => {
  const bytesIn = (value, seen = new Set()) => {
    if (typeof value !== "object" || seen.has(value)) return 0;
    seen.add(value);
    return value.byteLength ?? sum(Object.values(value).map((part) => bytesIn(part, seen)));
  };
  // The few arrays that serve one row are not counted.
  const SCRATCH = 4 * 4 * 32;
  for (const piles of [[5, 300, 307], [70, 90, 120], [2, 3, 100, 107], range(2, 8), new Array(30).fill(3)]) {
    const sweep = new Sweep(piles);
    const { work, bytes } = sweepCost(piles, 1);
    sweep.run(sum(piles));
    expect(bytesIn(sweep) - SCRATCH).toBeLessThanOrEqual(bytes);
    expect(bytesIn(sweep)).toBeGreaterThan(bytes / 2);
    expect(sweep.row.tested * piles.length).toBeLessThanOrEqual(work);
  }
});

describe("a refusal", () => {
  const sizeIn = (action, words) =>
    Number(thrownBy(action).message.match(`It would fit with ${words}\\.$`)[1]);
  const expectEdge = (admit, size) => {
    expect(() => admit(size)).not.toThrow();
    expect(() => admit(size + 1)).toThrow(/would take/);
  };

  test.each([
    [[2000, 1700, 900], undefined],
    [[900_000, 899_990, 21], undefined],
    [range(2, 63), undefined],
    [[90, 70, 50, 30], { maxMemory: 1e5 }],
  ])("names the largest pile that would fit: %#", (position, limits) => {
    const cut = (top) => ascending(position.map((pile) => Math.min(pile, top)));
    const admit = (top) => requireSweep(cut(top), allStrips(cut(top)), new Meter(limits, String));
    expectEdge(
      admit,
      sizeIn(() => functionOrJob(readRequest(position, limits)), "no pile above (\\d+)"),
    );
  });

  test("or the most piles", () => {
    const admit = (count) => functionOrJob(readRequest(new Array(count).fill(2), undefined));
    expectEdge(
      admit,
      sizeIn(() => admit(2000), "at most (\\d+) piles of 2"),
    );
  });

  test("of a table names the largest pile, or the most stones", () => {
    const [byPile, byStones] = [
      (maxPile) => payoffTable({ piles: 3, maxPile }),
      (maxStones) => payoffTable({ maxStones }),
    ];
    expectEdge(
      byPile,
      sizeIn(() => byPile(500), "no pile above (\\d+)"),
    );
    expectEdge(
      byStones,
      sizeIn(() => byStones(1000), "at most (\\d+) stones"),
    );
  });

  test("offers just the options that would help, and a size only if there is one", () => {
    const advice = (position, limits) =>
      thrownBy(() => functionOrJob(readRequest(position, limits))).message.replace(/^.*?\. /, "");
    expect(advice([12, 10, 6], { maxWork: 1 })).toBe("Raise maxWork to allow it.");
    expect(advice([12, 10, 6], { maxMemory: 1 })).toBe("Raise maxMemory to allow it.");
    expect(advice([12, 10, 6], { maxWork: 1, maxMemory: 1 })).toBe(
      "Raise maxWork and maxMemory to allow it.",
    );
    expect(advice([40_000, 39_999, 50])).toMatch(
      /^The sweep counts in 32 bits, so no option admits 2\^16 stones\. It would/,
    );
    expect(advice(range(2, 40))).toMatch(
      /^The sweep counts in 32 bits, so no option admits 2\^29 lines\. It would/,
    );
  });
});
