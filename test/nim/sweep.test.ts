import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { payoffFunction } from "../../src/index.js";
import { advance, boxSize, Ranking } from "../../src/nim/sweep/box.js";
import { Readout } from "../../src/nim/sweep/readout.js";
import { StripPlan } from "../../src/nim/sweep/strips.js";
import { Sweep } from "../../src/nim/sweep/sweep.js";
import { minSlopes, peak, rise, riseAfter } from "../../src/nim/sweep/words.js";
import { descendingTuples, range } from "../support/minimax.js";
import { unprunedValues } from "../support/unpruned.js";

const heights = (start, slopes) => {
  const values = [start];
  for (let i = 0; i < 32; i++) values.push(values[i] + ((slopes >> i) & 1 ? 1 : -1));
  return values;
};
const ascending = (length, max) =>
  fc
    .array(fc.integer({ min: 1, max }), { minLength: length, maxLength: length })
    .map((p) => p.sort((a, b) => a - b));
const boxes = fc.oneof(ascending(2, 70), ascending(3, 36), ascending(4, 14), ascending(6, 5));

describe("words", () => {
  const shapes = fc.constantFrom(0, -1, 0x55555555, ~0x55555555, 0x33333333);
  const spliced = fc.tuple(shapes, shapes, fc.nat(31)).map(([a, b, cut]) => a ^ ((a ^ b) & (-1 << cut)));
  const slopes = fc.oneof(fc.integer(), shapes, spliced);

  test("rise and peak", () => {
    fc.assert(
      fc.property(slopes, (bits) => {
        const values = heights(0, bits);
        expect(range(0, 32).map((steps) => riseAfter(bits, steps))).toEqual(values);
        expect([rise(bits), peak(bits)]).toEqual([values[32], Math.max(...values)]);
      }),
    );
  });

  test("min is the pointwise minimum", () => {
    fc.assert(
      fc.property(fc.oneof(fc.nat(2), fc.nat(34)), slopes, slopes, (half, low, high) => {
        const upper = heights(2 * half, high);
        const expected = heights(0, low).map((value, i) => Math.min(value, upper[i]));
        expect(heights(0, minSlopes(2 * half, low, high))).toEqual(expected);
      }),
      { numRuns: 3000 },
    );
  });
});

test("a box is counted, walked and ranked in lexicographic order", () => {
  fc.assert(
    fc.property(fc.oneof(ascending(1, 9), ascending(3, 9), ascending(5, 5)), (bounds) => {
      const expected = descendingTuples(bounds.length, bounds.at(-1))
        .map((tuple) => tuple.toReversed())
        .filter((tuple) => tuple.every((value, i) => value <= bounds[i]))
        .sort();
      const tuple = new Int32Array(bounds.length);
      const walked = [[...tuple]];
      while (advance(tuple, bounds)) walked.push([...tuple]);
      const ranking = new Ranking(bounds);
      expect(walked).toEqual(expected);
      expect(expected.map((member) => ranking.rank(member))).toEqual([...expected.keys()]);
      expect([boxSize(bounds), ranking.size]).toEqual([expected.length, expected.length]);
    }),
  );
});

test("the box under 1..n has a Catalan number of positions", () => {
  expect(boxSize(range(1, 12))).toBe(742900);
  expect(boxSize(range(1, 25))).toBe(18367353072152);
});

test.each([
  ["quiet positions", false],
  ["quiet blocks", true],
])("skipping %s leaves every line minimum as it is with nothing skipped", (_, withBlocks) => {
  fc.assert(
    fc.property(boxes, fc.integer({ min: -70, max: 38 }), (piles, first) => {
      const { minima, top } = unprunedValues(piles, 70);
      const sweep = new Sweep(piles, withBlocks);
      sweep.run(-first); // a used table must not matter
      const { start, slopes } = sweep.run(first);
      expect(heights(start, slopes)).toEqual(top.slice(70 + first, 103 + first));
      const wrong = [...minima].filter(([key, values]) => {
        const line = 4 * sweep.lineRanking.rank(key.split(",").map(Number).reverse());
        return heights(sweep.table[line], sweep.table[line + 1]).some((h, i) => h !== values[70 + first + i]);
      });
      expect(wrong.map(([key]) => key)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test("quiet blocks change no line minimum in boxes with long rows either", () => {
  fc.assert(
    fc.property(
      fc.oneof(ascending(3, 140), ascending(4, 40)),
      fc.integer({ min: -150, max: 150 }),
      (piles, first) => {
        const [plain, blocked] = [false, true].map((withBlocks) => new Sweep(piles, withBlocks));
        expect(blocked.run(first)).toEqual(plain.run(first));
        expect(blocked.table.findIndex((cell, i) => cell !== plain.table[i])).toBe(-1);
      },
    ),
    { numRuns: 200 },
  );
});

test("skipping strips leaves the function as it is with nothing skipped", () => {
  const agrees = (piles) => {
    const reach = piles.reduce((a, b) => a + b, 3);
    const f = payoffFunction(piles);
    expect(range(-reach, reach).map((n) => Number(f.at(n)))).toEqual(unprunedValues(piles, reach).top);
  };
  fc.assert(fc.property(fc.oneof(ascending(3, 60), ascending(4, 20)), agrees), { numRuns: 25 });
  agrees([110, 70, 41]);
});

test("the plan skips a straight gap, and only a straight one", () => {
  const sweptFor = (bend) => {
    const plan = new StripPlan(9);
    const swept = [];
    for (let first = plan.next(); first !== undefined; first = plan.next()) {
      swept.push(first);
      const slopes = range(0, 31).reduce((bits, i) => bits | (Number(first + i >= bend) << i), 0);
      plan.record(first, { start: Math.abs(first - bend), slopes });
    }
    expect(plan.words.map(({ start }) => start)).toEqual(
      range(0, 8).map((i) => Math.abs(32 * i - 144 - bend)),
    );
    return swept;
  };
  expect(sweptFor(0)).toEqual([-144, 112, -16]);
  expect(sweptFor(17)).toEqual([-144, 112, -16, 48, 16]);
});

test("every payoff in the box can be read from the line minima", () => {
  fc.assert(
    fc.property(
      fc.oneof(ascending(3, 10), ascending(5, 4)),
      fc.integer({ min: -20, max: 20 }),
      (piles, n) => {
        const { values } = unprunedValues(piles, 20);
        const readout = new Readout(piles);
        const wrong = [];
        for (const key of values.keys()) {
          const position = key.split(",").map(Number);
          readout.eachGain(position.toReversed(), n, (size, leave, gain) => {
            const option = position.with(position.indexOf(size), leave).sort((a, b) => b - a);
            if (gain !== size - leave - values.get(option.join())[20 + n]) wrong.push(option);
          });
        }
        expect(wrong).toEqual([]);
      },
    ),
  );
});
