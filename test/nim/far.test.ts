// docs/proofs/far-bonus.md, against recursions that skip nothing.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Meter } from "../../src/base/meter.js";
import { candyNimValue, optimalMoves, payoffAt, payoffFunction, strategy } from "../../src/index.js";
import { farBudget, MOST_STONES } from "../../src/nim/far/cost.js";
import { functionOfWalk, walk } from "../../src/nim/far/function.js";
import { searchBest } from "../../src/nim/far/moves.js";
import { BoundedSearch, MOST_MOVES } from "../../src/nim/far/search.js";
import { FarTable } from "../../src/nim/far/table.js";
import { recurrence } from "../../src/nim/recurrence.js";
import { boxSize } from "../../src/nim/sweep/box.js";
import { sweepCost } from "../../src/nim/sweep/cost.js";
import { stripCount } from "../../src/nim/sweep/strips.js";
import { expectSame } from "../support/assertions.js";
import { range } from "../support/minimax.js";
import { unprunedValues } from "../support/unpruned.js";

const sum = (piles) => piles.reduce((a, b) => a + b, 0);
const box = (length, max) =>
  fc
    .tuple(
      fc.array(fc.noBias(fc.integer({ min: 2, max })), { minLength: length, maxLength: length }),
      fc.integer({ min: 0, max: 2 }),
    )
    .map(([piles, ones]) => [...new Array(ones).fill(1), ...piles.sort((a, b) => a - b)]);
const boxes = fc.oneof(box(3, 16), box(4, 9), box(6, 5), box(9, 3));

/** Each position of a box that has a pile above 1, with its f at any integer N, and its g by the definition. */
function definedValues(top) {
  const reach = sum(top) + 2;
  return Array.from(unprunedValues(top, reach).values, ([key, values]) => {
    const piles = Int32Array.from(key.split(",").reverse());
    const f = (bonus) => values[reach + bonus];
    const stones = sum(piles);
    return { piles, f, g: (n) => stones + (f(n) + f(-1 - n) + 2 * n + 1) / 2 };
  }).filter(({ piles }) => piles.at(-1) > 1);
}

test("the far table holds g for every position of the box", () => {
  fc.assert(
    fc.property(boxes, (top) => {
      const { entries, positions, bonus } = new FarTable(top);
      const all = definedValues(top);
      expect(all.map(({ piles }) => entries.values[positions.rank(piles)])).toEqual(
        all.map(({ g }) => g(bonus)),
      );
    }),
    { numRuns: 25 },
  );
});

test("the search finds g for every position of the box, as n rises and as it falls", () => {
  for (const top of [
    [5, 9, 20],
    [1, 4, 6, 7, 9],
    [2, 2, 3, 3, 4, 4],
  ]) {
    const search = new BoundedSearch(new FarTable(top), Infinity);
    const all = definedValues(top);
    const rising = range(0, sum(top) + 1);
    for (const n of [...rising, ...rising.toReversed()])
      expect(all.map(({ piles }) => search.value(piles, n))).toEqual(all.map(({ g }) => g(n)));
  }
});

test("each answer of the search is a true bound, on the right side of its limit", () => {
  const top = [3, 6, 8, 11, 12];
  const table = new FarTable(top);
  const all = definedValues(top).toReversed();
  const wrong = [];
  for (const offset of [-3, -1, 0, 1, 4]) {
    const search = new BoundedSearch(table, Infinity);
    for (const n of range(0, sum(top) + 1)) {
      for (const { piles, g } of all) {
        const bound = search.compare(piles, n, g(n) + offset) - g(n);
        const isTrue = offset < 0 ? offset < bound && bound <= 0 : 0 <= bound && bound <= offset;
        if (!isTrue) wrong.push({ piles, n, offset, bound });
      }
    }
  }
  expect(wrong.slice(0, 3)).toEqual([]);
});

test("the walk gives the function of the recurrence", () => {
  const known = new Map();
  fc.assert(
    fc.property(fc.oneof(box(3, 8), box(4, 5), box(6, 3)), (piles) => {
      expectSame(functionOfWalk(walk(piles, Infinity), sum(piles), 0), recurrence(piles, known));
    }),
    { numRuns: 60 },
  );
});

test.each([[[17, 19, 20, 23]], [[26, 41, 50]], [[3, 7, 8, 11, 13]], [[2, 5, 40, 47]], [range(1, 8)]])(
  "the walk under %j gives the values of the unpruned recursion",
  (piles) => {
    const reach = sum(piles) + 3;
    const f = functionOfWalk(walk(piles, Infinity), sum(piles), 0);
    expect(range(-reach, reach).map((n) => Number(f.at(n)))).toEqual(unprunedValues(piles, reach).top);
  },
);

test("the best moves are those whose options make up the payoff", () => {
  fc.assert(
    fc.property(boxes, (top) => {
      const search = new BoundedSearch(new FarTable(top), Infinity);
      const byPiles = new Map(definedValues(top).map(({ piles, f }) => [piles.join(), f]));
      for (const bonus of range(-sum(top) - 1, sum(top) + 1)) {
        const payoff = byPiles.get(top.join())(bonus);
        const expected = [...new Set(top)].flatMap((size) =>
          range(0, size - 1).flatMap((leave) => {
            const option = top.with(top.indexOf(size), leave).sort((a, b) => a - b);
            return size - leave - byPiles.get(option.join())(bonus) === payoff ? [[size, leave]] : [];
          }),
        );
        const best = searchBest(search, { piles: top, shift: 0 }, bonus);
        expect(best.payoff).toBe(BigInt(payoff));
        expect(
          best.runs.flatMap(({ size, least, most }) => range(least, most).map((leave) => [size, leave])),
        ).toEqual(expected);
      }
    }),
    { numRuns: 15 },
  );
});

test.each([
  [[22, 31, 49, 58], 1.7e6],
  [[45, 46, 48, 57], 5e6],
  [[6, 13, 18, 26, 29], 2.5e5],
])("the search under %j takes between %i steps and half as many", (piles, steps) => {
  expect(walk(piles, steps)).toBeDefined();
  expect(walk(piles, steps / 2)).toBeUndefined();
});

describe("within limits", () => {
  const piles = [13, 17, 18, 22];
  const strips = stripCount(sum(piles));
  const { work, bytes } = sweepCost(piles, strips);
  const tableWork = piles.length * boxSize(piles);
  const budgetOf = (position, limits, threads) =>
    farBudget(position, stripCount(sum(position)), new Meter(limits), threads);
  const reportsOf = (ask, limits) => {
    const reports = [];
    const answer = ask(piles, { ...limits, onProgress: ({ done }) => reports.push(done) });
    return { answer, reports };
  };

  test("a search that passes what maxWork leaves over gives way to the strips, and progress starts again", () => {
    const expected = unprunedValues(piles, 75).top;
    for (const [limits, starts] of [
      [{}, 1],
      [{ maxWork: work + tableWork + 1000 }, 2],
      [{ maxWork: work + tableWork }, 1],
      [{ maxWork: work, maxMemory: bytes }, 1],
    ]) {
      const { answer, reports } = reportsOf(payoffFunction, limits);
      expect(range(-75, 75).map((n) => Number(answer.at(n)))).toEqual(expected);
      expect([reports.filter((done) => done === 0).length, reports.at(-1)]).toEqual([starts, strips]);
    }
  });

  test("best moves are the same from the search, from the strips, and from a search that gives way", () => {
    const oneStrip = sweepCost(piles, 1).work + tableWork;
    for (const bonus of [-80, -31, "-41/2", 24, "61/2", Infinity]) {
      const expected = optimalMoves(piles, bonus, { maxMemory: bytes });
      expect(optimalMoves(piles, bonus)).toEqual(expected);
      expect(optimalMoves(piles, bonus, { maxWork: oneStrip + 1 })).toEqual(expected);
    }
    expect(candyNimValue([13, 14, 17, 18])).toBe(unprunedValues([13, 14, 17, 18], 70).top.at(-1) + 70);
    expect(Number(payoffAt([900, 9, 8, 5], 20))).toBe(unprunedValues([24, 9, 8, 5], 20).top.at(-1) + 876);
  });

  test.each([{}, { from: "-61/2", to: "45/2" }, { from: 30 }, { to: -500 }, { from: 500 }])(
    "and so is the strategy over %j",
    (part) => {
      const expected = strategy(piles, { ...part, maxMemory: 38_000 });
      const { answer, reports } = reportsOf(strategy, part);
      expect(answer).toEqual(expected);
      expect(reports).toEqual(range(0, reports.at(-1)));
      expect(strategy(piles, { ...part, maxWork: work + tableWork + 1000 })).toEqual(expected);
    },
  );

  test("the table is tried just where its bytes are within maxMemory", () => {
    const search = new BoundedSearch(new FarTable(piles), 1);
    const arrays = [search.table.entries.values, search.memo, search.path, search.replies];
    const used = sum(arrays.map(({ byteLength }) => byteLength));
    expect(budgetOf(piles, { maxMemory: used })).toBeGreaterThan(0);
    expect(budgetOf(piles, { maxMemory: used - 1 })).toBe(0);
    expect(used).toBeGreaterThan(bytes);
  });

  test("it is not tried where many threads or the tails of long rows are quicker", () => {
    expect(budgetOf([112, 171, 219], {}, 2)).toBeGreaterThan(0);
    expect(budgetOf([112, 171, 219], {}, 8)).toBe(0);
    expect(budgetOf([3, 590, 594], {})).toBe(0);
  });

  test("it takes as many stones as its bits hold, and no more", () => {
    const most = [2, 3, 4, MOST_STONES - 9];
    const expected = recurrence([2, 3, 4, 11]).shift(MOST_STONES - 20);
    expectSame(functionOfWalk(walk(most, Infinity), MOST_STONES, 0), expected);
    const lifted = { maxWork: Infinity, maxMemory: Infinity };
    expect(budgetOf([20, 20, 1980, 1980], lifted)).toBeGreaterThan(0);
    expect(budgetOf([20, 20, 1980, 1981], lifted)).toBe(0);
  });

  test("it gives up a line of play that is too long for the stack", () => {
    const twos = (count) => [1, ...new Array(count).fill(2), 3];
    expect(walk(twos(MOST_MOVES - 3), Infinity)).toBeDefined();
    expect(walk(twos(MOST_MOVES + 1), Infinity)).toBeUndefined();
    expect(budgetOf(twos(MOST_MOVES - 1), {})).toBe(0);
  });
});
