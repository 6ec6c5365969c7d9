import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { payoffAt, payoffFunction } from "../../src/index.js";
import { advance, boxSize, boxSizeWithin, Ranking } from "../../src/nim/sweep/box.js";
import { endOf, outlineOf, passes, peakOf, startOf } from "../../src/nim/sweep/outlines.js";
import { Readout } from "../../src/nim/sweep/readout.js";
import { StripPlan } from "../../src/nim/sweep/strips.js";
import { Sweep } from "../../src/nim/sweep/sweep.js";
import { minSlopes, rise, riseAfter } from "../../src/nim/sweep/words.js";
import { descendingTuples, range } from "../support/minimax.js";
import { unprunedValues } from "../support/unpruned.js";

const heights = (start, slopes) => {
  const values = [start];
  for (let i = 0; i < 32; i++) values.push(values[i] + ((slopes >> i) & 1 ? 1 : -1));
  return values;
};
const sum = (piles) => piles.reduce((a, b) => a + b, 0);
const ascending = (length, max) =>
  fc
    .array(fc.integer({ min: 1, max }), { minLength: length, maxLength: length })
    .map((p) => p.sort((a, b) => a - b));
const boxes = fc.oneof(ascending(2, 70), ascending(3, 36), ascending(4, 14), ascending(6, 5));

describe("words", () => {
  const shapes = fc.constantFrom(0, -1, 0x55555555, ~0x55555555, 0x33333333);
  const spliced = fc.tuple(shapes, shapes, fc.nat(31)).map(([a, b, cut]) => a ^ ((a ^ b) & (-1 << cut)));
  const slopes = fc.oneof(fc.integer(), shapes, spliced);

  test("rise", () => {
    fc.assert(
      fc.property(slopes, (bits) => {
        const values = heights(0, bits);
        expect(range(0, 32).map((steps) => riseAfter(bits, steps))).toEqual(values);
        expect(rise(bits)).toBe(values[32]);
      }),
    );
  });

  test("an outline holds the start, peak and end, and passes just the limits below them", () => {
    const nudge = fc.integer({ min: -2, max: 1 });
    fc.assert(
      fc.property(
        fc.integer({ min: -(2 ** 17), max: 2 ** 18 }),
        slopes,
        fc.tuple(nudge, nudge, nudge),
        (start, bits, nudges) => {
          const values = heights(start, bits);
          const marks = [start, Math.max(...values), values[32]];
          const packed = outlineOf(start, bits);
          expect([startOf(packed), peakOf(packed), endOf(packed)]).toEqual(marks);
          const limits = marks.map((mark, i) => mark + nudges[i]);
          expect(passes(packed, ...limits)).toBe(Number(nudges.every((by) => by < 0)));
        },
      ),
      { numRuns: 1000 },
    );
  });

  test("min is the pointwise minimum", () => {
    const halfGaps = fc.oneof(...[2, 34, 2 ** 17].map((max) => fc.integer({ min: -max, max })));
    fc.assert(
      fc.property(halfGaps, slopes, slopes, (half, a, b) => {
        const other = heights(2 * half, b);
        const expected = heights(0, a).map((value, i) => Math.min(value, other[i]));
        expect(heights(expected[0], minSlopes(2 * half, a, b))).toEqual(expected);
      }),
      { numRuns: 5000 },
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
      for (const most of [0, 4, 11])
        expect(boxSizeWithin(bounds, most)).toBe(expected.filter((member) => sum(member) <= most).length);
    }),
  );
});

test("the box under 1..n has a Catalan number of positions", () => {
  expect(boxSize(range(1, 12))).toBe(742900);
  expect(boxSize(range(1, 25))).toBe(18367353072152);
});

test.each([
  ["tails, settled rows and quiet positions", false],
  ["quiet stretches too", true],
])("skipping %s leaves every line minimum as it is with nothing skipped", (_, withPeaks) => {
  // Strips build on those swept before them, so they come both in any order and side by side, outwards.
  const anyOrder = fc.array(fc.integer({ min: -100, max: 68 }), { minLength: 2, maxLength: 5 });
  const outwards = fc.nat(8).map((offset) => [-8, -40, -72, -8, 24, 56].map((first) => first - offset));
  fc.assert(
    fc.property(boxes, fc.oneof(anyOrder, outwards), (piles, firsts) => {
      const { minima, top } = unprunedValues(piles, 100);
      const sweep = new Sweep(piles, withPeaks);
      // The top position is left off its own lines.
      for (const pile of piles.keys()) minima.delete(piles.toSpliced(pile, 1).reverse().join());
      for (const first of firsts) {
        const { start, slopes } = sweep.run(first);
        expect(heights(start, slopes)).toEqual(top.slice(100 + first, 133 + first));
        const wrong = [...minima].filter(([key, values]) => {
          const fixed = key.split(",").map(Number).reverse();
          const [word] = sweep.lines.through(Int32Array.from([0, 0, ...fixed].slice(-sweep.piles.length)));
          return heights(word.start, word.slopes).some((h, i) => h !== values[100 + first + i]);
        });
        expect(wrong.map(([key]) => key)).toEqual([]);
      }
    }),
    // In this box a row reaches its tails while a crossing line is still the least.
    { numRuns: 60, examples: [[[7, 14, 17, 31], [5]]] },
  );
});

test("quiet stretches change no line minimum in boxes with long rows either", () => {
  const minima = ({ piles, lines }) => {
    const position = new Int32Array(piles.length);
    const cells = [];
    do {
      const [{ start, slopes }] = lines.through(position);
      cells.push(start, slopes);
    } while (advance(position.subarray(1), piles.slice(1)));
    return cells;
  };
  fc.assert(
    fc.property(
      fc.oneof(ascending(3, 160), ascending(4, 40)),
      fc.integer({ min: -250, max: 250 }),
      (piles, first) => {
        const [plain, bounded] = [false, true].map((withPeaks) => new Sweep(piles, withPeaks));
        for (const from of [first, first + 32 * Math.sign(first)]) {
          expect(bounded.run(from)).toEqual(plain.run(from));
          const expected = minima(plain);
          expect(minima(bounded).findIndex((cell, i) => cell !== expected[i])).toBe(-1);
        }
      },
    ),
    { numRuns: 100 },
  );
});

test("heights fit their bits up to the limit on stones", () => {
  // The sweep is given these piles as they are, while payoffFunction caps the dominant one.
  const piles = [2, 5, 2 ** 16 - 8];
  const f = payoffFunction(piles);
  const sweep = new Sweep(piles);
  for (const first of [-16, 30000, 2 ** 16, -30000, -(2 ** 16) - 32]) {
    const { start, slopes } = sweep.run(first);
    expect(heights(start, slopes)).toEqual(range(first, first + 32).map((n) => Number(f.at(n))));
  }
});

test("so they do in a thin box, where payoffAt takes the band recurrence", () => {
  const piles = [3, 32764, 32767];
  const sweep = new Sweep(piles);
  for (const first of [30000, 49130, 2 ** 16 - 16, -49170, -(2 ** 16) - 16]) {
    const { start, slopes } = sweep.run(first);
    expect(heights(start, slopes)).toEqual(range(first, first + 32).map((n) => Number(payoffAt(piles, n))));
  }
});

test("skipping strips leaves the function as it is with nothing skipped", () => {
  const agrees = (piles) => {
    const reach = sum(piles) + 3;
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
  // Each side takes its outermost strip, and then goes outwards for as long as there is a bend ahead.
  expect(sweptFor(0)).toEqual([112, -16, -144]);
  expect(sweptFor(-60)).toEqual([112, -16, -144, -48, -80]);
  for (const bend of range(-143, 143)) sweptFor(bend);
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
