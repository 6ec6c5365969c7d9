import fc from "fast-check";
import { expect, test } from "vitest";
import {
  PiecewiseLinear,
  payoffFormula,
  payoffFunction,
  rational,
  Sawtooth,
  strategy,
} from "../../src/index.js";
import {
  toCSV,
  toLaTeX,
  toPlot,
  toSmallMultiples,
  toSVG,
  toTable,
  toTerminal,
  toTikZ,
} from "../../src/render/index.js";
import { findRibbons } from "../../src/render/picture/teeth.js";
import { expectRefusal } from "../support/assertions.js";
import { data, fills, polylines, texts } from "./svg.js";

const run = (first, step, count, height) => ({
  first: rational(first),
  step: rational(step),
  count: BigInt(count),
  height: rational(height),
});
const falling = (...runs) => Sawtooth.fromPeaks(runs, { left: null, right: null });

/** The paper's f(y + 1, y, 1) for even y: 2 - dist(N, {2 - y, 4 - y, …, y - 2}). */
const zigzag = (y) => falling(run(2 - y, 2, y - 1, 2));
const HUGE = zigzag(1e15);
const f = payoffFunction([5, 4, 2]);
const NOTE = "teeth too fine to draw";
const WRITERS = [toSVG, toTikZ, toTerminal, toSmallMultiples];

test.each([...WRITERS, toCSV, toLaTeX])("a small Sawtooth is written as its function is: %#", (write) => {
  expect(write(Sawtooth.from(f))).toBe(write(f));
  expect(write([{ payoff: Sawtooth.from(f), label: "a" }, f])).toBe(write([{ payoff: f, label: "a" }, f]));
});

test.each(WRITERS)("a window of few teeth is exact, and one of many says that it is not: %#", (write) => {
  const window = { from: -30, to: 30 };
  expect(write(HUGE, window)).toBe(write(payoffFunction([41, 40, 1]), window));
  expect(write(HUGE)).toContain(NOTE);
  expect(write(HUGE)).not.toMatch(/NaN|undefined/);
});

test("the last teeth are exact near 10^15", () => {
  const svg = toSVG(HUGE, { from: 1e15 - 5, to: 1e15 + 5 });
  const marks = Array.from(svg.matchAll(/<title>\((\d+), (\d)\)/g), ([, x, y]) => [x - 1e15, Number(y)]);
  expect(marks.join(" ")).toBe("-5,1 -4,2 -3,1 -2,2");
});

test("a ribbon spans the teeth, from the valleys to the peaks, and the tails stay exact", () => {
  const svg = toSVG(zigzag(1e6), { from: 0, to: 1e6 + 2 });
  const [{ tip, boxes }] = fills(svg);
  expect(tip).toBe("Between 1 and 2 for N in [0, 999998]");
  const [[, top, , height]] = boxes;
  // The tail ends at -2, which is four times the ribbon's height below the peaks.
  expect(polylines(svg)[0].at(-1)[1]).toBeCloseTo(top + 4 * height, 0);
  expect(toTerminal(HUGE)).toContain("⣿".repeat(50));
  expect(toTikZ(HUGE)).toMatch(/\\fill.*\(axis cs:-9\.9+\d*,1\) rectangle \(axis cs:9\.9+\d*,2\)/);
});

test("by default the tails do not dwarf the teeth", () => {
  const svg = toSVG(HUGE);
  const [top, bottom] = data(svg, "heights");
  expect(fills(svg)[0].boxes[0][3]).toBeGreaterThan((bottom - top) / 10);
});

test("teeth that are wide enough are drawn beside those that are not", () => {
  const svg = toSVG(falling(run(-1e9, 2, 5e8, 2), run(1e7, 1e7, 100, 1e6)));
  expect(fills(svg)).toHaveLength(1);
  expect(polylines(svg)[0].length).toBeGreaterThan(200);
});

test("a ribbon's edges are the least and the greatest value on its range", () => {
  const arbitrary = fc.record({
    gap: fc.integer({ min: 2, max: 6 }),
    every: fc.integer({ min: 1, max: 3 }),
    start: fc.nat(300),
    from: fc.integer({ min: -20, max: 20 }),
  });
  const property = ({ gap, every, start, from }) => {
    const runs = [run(0, 8, 2200, 5), run(8 * start + gap, 8 * every, 700, 4)];
    const value = (n) =>
      Math.max(
        ...runs.map(({ first, step, count, height }) => {
          const k = Math.max(0, Math.min(Number(count) - 1, Math.round((n - first) / step)));
          return height - Math.abs(n - first - k * step);
        }),
      );
    const ribbons = findRibbons(falling(...runs), rational(from), rational(20_000));
    expect(ribbons.length).toBeGreaterThan(0);
    for (const { from, to, low, high } of ribbons) {
      const values = Array.from({ length: 2 * (to - from) + 1 }, (_, i) => value(Number(from) + i / 2));
      expect([low, high].map(Number)).toEqual([Math.min(...values), Math.max(...values)]);
    }
  };
  fc.assert(fc.property(arbitrary, property), { numRuns: 4, seed: 20 });
});

test("runs with a vast common period get a bound, with no expansion", () => {
  const [a, b] = [2 * 1_000_003, 2 * 1_000_033];
  const ribbons = findRibbons(falling(run(0, a, 1e9, 7), run(1, b, 1e9, 7)), rational(1e9), rational(1e15));
  expect(ribbons.map(({ low, high }) => [low, high].map(Number))).toEqual([[7 - a / 2, 7]]);
});

test.each([toCSV, toLaTeX])("a list of every breakpoint is refused with advice: %#", (write) => {
  expectRefusal(() => write(HUGE), "LIMIT_EXCEEDED", /1999999999999997 breakpoints.*between\(from, to\)/);
});

test("a table shows a Sawtooth by its formula", () => {
  expect(toTable({ xs: [0], ys: [0], cells: [[zigzag(1e6)]] })).toContain(
    "2 - dist(N, {-999998, -999996, …, 999998})",
  );
});

test("toPlot is the plot of its format", () => {
  const play = { bands: strategy([5, 4, 2]), bonus: 3, title: "T" };
  expect(toPlot(f)).toBe(toSVG(f));
  expect(texts(toPlot(f, { ...play, theme: "dark" }))).toContain("(5,4,1)");
  expect(toPlot(f, { ...play, format: "tikz", width: "8cm" })).toBe(toTikZ(f, { ...play, width: "8cm" }));
  expect(toPlot(f, { format: "terminal", width: 40 })).toBe(toTerminal(f, { width: 40 }));
  expect([PiecewiseLinear.line(1, 0), f].map(toPlot)[1]).toBe(toSVG(f));
});

test.each([
  [{ format: "png" }, /"svg", "tikz", "terminal"/],
  [{ fromat: "tikz" }, /"fromat"/],
  [{ format: "tikz", theme: "dark" }, /format "tikz" cannot have the key "theme"/],
  [{ format: "tikz", width: 300 }, /length of TeX/],
  [{ format: "terminal", bonus: 3 }, /"bonus"/],
  [{ math: true }, /"math"/],
])("toPlot refuses %j", (options, message) => {
  expectRefusal(() => toPlot(f, options), "INVALID_OPTION", message);
});

test("toCSV has a row for each point of a range, with the slopes on both sides", () => {
  const rows = (f, range) => toCSV(f, range).split("\n").slice(1, -1);
  // 3 - dist(N, {-2, 0, 2}), until |N| - 3 is more.
  for (const f of [payoffFunction([5, 4, 2]), payoffFormula([5, 4, 2])]) {
    expect(rows(f, { from: -5, to: "-1/2" })).toEqual([
      "-5,2,-1,-1",
      "-4,1,-1,1",
      "-2,3,1,-1",
      "-1,2,-1,1",
      "-1/2,5/2,1,1",
    ]);
    expect(rows(f, { from: 2 })).toEqual(["2,3,1,-1", "4,1,-1,1"]);
    expect(rows(f, { to: -9 })).toEqual(["-9,6,-1,-1"]);
    expectRefusal(() => toCSV(f, { from: 2, to: 1 }), "INVALID_OPTION", /from/);
  }
  expect(rows(HUGE, { from: 0, to: 1 })).toEqual(["0,2,1,-1", "1,1,-1,1"]);
  expect(() => toCSV(HUGE, { from: 0 })).toThrow(/limit/);
});
