import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Fraction, PiecewiseLinear, payoffFunction, Sawtooth } from "../../src/index.js";
import { pairsWithin } from "../../src/piecewise/progression.js";
import { toFormula } from "../../src/render/index.js";
import { samplesOf, unitZigzags } from "../render/functions.mjs";
import { evaluate } from "../render/read-formula.js";
import { corners, expectRefusal, expectSame, expectValue } from "../support/assertions.js";

const N = PiecewiseLinear.line(1, 0);
const HUGE = 2n ** 53n;
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 30 });

/** From runs written as [first, step, count, height]. */
const stored = (runs, left = null, right = null) => ({
  format: "scoring-nim/sawtooth",
  version: 1,
  runs: runs.map((run) =>
    Object.fromEntries(["first", "step", "count", "height"].map((key, i) => [key, `${run[i]}`])),
  ),
  rays: { left, right },
});
const read = (...parts) => Sawtooth.fromJSON(stored(...parts));

/** The same function, with each run dealt out into interleaved ones, and each of those cut in two. */
function recut(F, ways) {
  const runs = F.runs.flatMap(({ first, step, count, height }) =>
    Array.from({ length: Number(ways) }, (_, i) => {
      const part = { first: first.add(step.mul(i)), step: step.mul(ways), height };
      const size = (count - BigInt(i) + ways - 1n) / ways;
      const head = size / 3n;
      return [
        { ...part, first: part.first.add(part.step.mul(head)), count: size - head },
        { ...part, count: head },
      ];
    }).flat(),
  );
  return Sawtooth.fromPeaks(runs, F.rays);
}

test("holds any function with slopes ±1, however its runs are cut", () => {
  holds(unitZigzags, fc.bigInt(1n, 3n), (graph, ways) => {
    const f = PiecewiseLinear.fromPoints(...graph);
    const F = recut(Sawtooth.from(f), ways);
    for (const [n, value] of samplesOf(graph).slice(-20)) expectValue(F.at(n), value);
    expect(F.breakpointCount).toBe(BigInt(f.breakpoints.length));
    expectSame(F.between(null, null), f);
    expect([F.equals(f), F.equals(Sawtooth.from(f)), F.equals(f.shift(1))]).toEqual([true, true, false]);
    expect(F.equals(Sawtooth.from(f.translate(2)))).toBe(false);
    expect(Sawtooth.fromJSON(JSON.parse(JSON.stringify(F)))).toEqual(F);
    expect(toFormula(F)).toBe(toFormula(f));
  });
});

test.each([
  [N.shift(2), null, "2"],
  [N.negate(), "0", null],
  [N.shift(-1).abs(), "1", "-1"],
])("a function with no peak is its rays: %#", (f, left, right) => {
  expect(Sawtooth.from(f).toJSON()).toEqual(stored([], left, right));
  expectSame(Sawtooth.from(f).toFunction(), f);
});

test("a window agrees with the function, and has just the breakpoints inside it", () => {
  holds(unitZigzags, fc.integer({ min: -40, max: 60 }), fc.nat(20), (graph, from, width) => {
    const f = PiecewiseLinear.fromPoints(...graph);
    const window = recut(Sawtooth.from(f), 2n).between(from, from + width);
    const inside = f.breakpoints.filter(({ x }) => x.gt(from) && x.lt(from + width));
    expect(corners(window)).toBe(corners({ breakpoints: inside }));
    for (const n of [from, from + width]) expectValue(window.at(n), f.at(n));
  });
});

test("a ray or a lower peak makes a function another", () => {
  const run = [0, 4, 3, 2];
  for (const other of [read([run], "-9"), read([run], null, "-19"), read([run, [20, 1, 1, 1]])])
    expect([read([run]).equals(other), other.equals(read([run]))]).toEqual([false, false]);
});

test("a window's limit counts only the peaks in it", () => {
  const f = PiecewiseLinear.distanceTo(Array.from({ length: 40 }, (_, i) => i * i));
  expect(corners(Sawtooth.from(f).between(3, 8, { maxMemory: 1e4 }))).toBe("(4,0) (13/2,5/2)");
});

test("it reads as its rays and runs", () => {
  expect(
    `${read(
      [
        [0, 4, 3, 2],
        ["21/2", 1, 1, 1],
      ],
      "-5",
      "-20",
    )}`.split("\n"),
  ).toEqual([
    "-N - 5 far to the left",
    "3 peaks of height 2 from 0 to 8 in steps of 4",
    "a peak of height 1 at 21/2",
    "N - 20 far to the right",
  ]);
});

test("close pairs of two runs are counted as by listing them", () => {
  const runs = fc.tuple(
    fc.integer({ min: -30, max: 30 }),
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 12 }),
  );
  const listed = ([first, step, count]) => Array.from({ length: count }, (_, i) => first + i * step);
  const thirds = ([first, step, count]) => ({
    first: new Fraction(first, 3),
    step: new Fraction(step, 3),
    count: BigInt(count),
  });
  const property = fc.property(runs, runs, fc.nat(5), (a, b, distance) => {
    const pairs = listed(a).flatMap((x) => listed(b).filter((y) => Math.abs(x - y) <= distance));
    expect(pairsWithin(thirds(a), thirds(b), new Fraction(distance, 3))).toBe(BigInt(pairs.length));
  });
  fc.assert(property, { numRuns: 400 });
});

describe("with more peaks than a double can count", () => {
  const F = read([[-HUGE, 2, HUGE + 1n, 2]]);

  test("it is exact", () => {
    expect(F.breakpointCount).toBe(2n * HUGE + 1n);
    expect([HUGE - 1n, HUGE, HUGE + 7n].map((n) => `${F.at(n)}`)).toEqual(["1", "2", "-5"]);
    expect(corners(F.between(HUGE - 2n, null))).toBe(`(${HUGE - 1n},1) (${HUGE},2)`);
  });

  test("equality sees past the cuts, and sees one peak that has moved", () => {
    expect(recut(F, 6n).equals(recut(F, 35n))).toBe(true);
    const moved = read([
      [-HUGE, 2, HUGE / 2n, 2],
      ["1/2", 1, 1, 2],
      [2, 2, HUGE / 2n, 2],
    ]);
    expect([moved.equals(recut(F, 5n)), F.equals(N), F.equals(read([[-HUGE, 2, HUGE + 2n, 2]]))]).toEqual([
      false,
      false,
      false,
    ]);
    expect(F.equals(read([[-HUGE, 2, HUGE + 1n, 3]]))).toBe(false);
  });

  test("a wide window is refused", () => {
    expectRefusal(() => F.between(0, null), "LIMIT_EXCEEDED", /from N = 0 to ∞.*maxMemory/);
    expectRefusal(() => F.between(0, 100, { maxMemory: 1e4 }), "LIMIT_EXCEEDED", /limit is 10000/);
  });

  test("its formula joins the runs that continue one another", () => {
    const pieces = read([
      [-HUGE, 2, 2, 2],
      [4n - HUGE, 2, HUGE / 2n - 2n, 2],
      [0, 1, 1, 2],
      [2, 2, 9, 2],
      [20, 2, HUGE / 2n - 9n, 2],
    ]);
    expect(toFormula(pieces)).toBe(`2 - dist(N, {${-HUGE}, ${2n - HUGE}, …, ${HUGE}})`);
    expect(toFormula(read([[1, 2, HUGE, 1]], "0", `${-2n * HUGE}`))).toBe(`dist(N, {0, 2, …, ${2n * HUGE}})`);
  });

  test("its formula in Mathematica lists no run", () => {
    const formula = toFormula(F, { language: "mathematica" });
    expect(formula).not.toContain("Range");
    for (const [n, value] of [
      [-HUGE - 5n, -3],
      ["-7/3", "5/3"],
      [HUGE - 1n, 1],
      [HUGE + 4n, -2],
    ]) {
      expectValue(evaluate(formula, "mathematica", new Fraction(n)), value);
    }
  });
});

describe("stored", () => {
  test("version 1 is read, and written again as it was", () => {
    const json = JSON.parse(readFileSync(new URL("../fixtures/sawtooth-v1.json", import.meta.url), "utf8"));
    const F = Sawtooth.fromJSON(json);
    expect(F.toJSON()).toEqual(json);
    expect(F.breakpointCount).toBe(1000003n);
    expectSame(F.between(-20, 20), Sawtooth.from(payoffFunction([41, 40, 2])).between(-20, 20));
  });

  test("runs are accepted just when they list the peaks of their own maximum, each once", () => {
    const small = (min, max) => fc.integer({ min, max });
    const runs = fc.array(fc.tuple(small(-15, 15), small(1, 12), small(1, 3), small(0, 2)), {
      minLength: 1,
      maxLength: 3,
    });
    const ray = fc.option(small(-25, -5), { freq: 2 });
    const property = fc.property(runs, ray, ray, (given, left, right) => {
      const peaks = given.flatMap(([first, step, count, y]) =>
        Array.from({ length: count }, (_, i) => [first + i * step, y]),
      );
      const isClear = ([x, y], i) =>
        y > (left ?? -99) - x &&
        y > (right ?? -99) + x &&
        peaks.every(([u, v], k) => k === i || y > v - Math.abs(x - u));
      const attempt = () => read(given, left, right);
      if (peaks.every(isClear)) attempt();
      else expectRefusal(attempt, "INVALID_FUNCTION", /not above the rays|no valley between/);
    });
    fc.assert(property, { numRuns: 400 });
  });
});

test("it is frozen throughout, and recognised by its brand", () => {
  const F = Sawtooth.from(payoffFunction([5, 4, 2]));
  expect(
    [F, F.runs, F.runs[0], F.runs[0].first, F.rays, F.rays.left, F.at("1/3")].every(Object.isFrozen),
  ).toBe(true);
  expect({ [Symbol.for("scoring-nim.Sawtooth")]: true } instanceof Sawtooth).toBe(true);
  expect([N instanceof Sawtooth, F instanceof PiecewiseLinear]).toEqual([false, false]);
});

test.each([
  [() => Sawtooth.from(N.max(0)), "INVALID_FUNCTION", /the slope 0/],
  [() => Sawtooth.from([5, 4, 2]), "INVALID_FUNCTION", /Expected a PiecewiseLinear/],
  [() => Sawtooth.from(N).between(2, 1), "INVALID_OPTION", /backwards/],
  [() => Sawtooth.from(N).between(2), "INVALID_NUMBER", /right end/],
  [() => N.max(Sawtooth.from(N)), "INVALID_FUNCTION", /between/],
  [() => Sawtooth.fromJSON(N.toJSON()), "INVALID_FUNCTION", /scoring-nim\/sawtooth/],
  [() => Sawtooth.fromJSON({ ...stored([]), version: 2 }), "INVALID_FUNCTION", /version 2/],
  [() => Sawtooth.fromJSON({ ...stored([]), runs: 3 }), "INVALID_FUNCTION", /an array/],
  [() => Sawtooth.fromJSON({ ...stored([]), runs: [null] }), "INVALID_NUMBER", /first of the run/],
  [() => Sawtooth.fromJSON({ ...stored([]), rays: {} }), "INVALID_NUMBER", /left ray/],
  [() => read([]), "INVALID_FUNCTION", /a peak or a ray/],
  [() => read([[0, 0, 2, 1]]), "INVALID_FUNCTION", /positive step/],
  [() => read([[0, 1, 0, 1]]), "INVALID_FUNCTION", /whole count/],
  [() => read([[0, 1, "3/2", 1]]), "INVALID_FUNCTION", /whole count/],
  [
    () =>
      read([
        [0, 10 ** 7 + 1, HUGE, 1],
        [1, 10 ** 7 + 2, HUGE, 1],
      ]),
    "INVALID_FUNCTION",
    /no valley/,
  ],
])("refuses %s", (call, code, message) => {
  expectRefusal(call, code, message);
});

test("a range of one point, at a peak or a valley, gives one line through it", () => {
  const F = Sawtooth.from(PiecewiseLinear.distanceTo([0, 4]));
  for (const [n, height] of [
    [0, "0"],
    [2, "2"],
    [4, "0"],
  ]) {
    const line = F.between(n, n);
    expect([line.breakpoints, line.at(n).toFraction()]).toEqual([[], height]);
  }
});
