import { inspect, isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { formatInterval, PiecewiseLinear, payoffAt, payoffFormula, payoffFunction } from "../../src/index.js";
import stored from "../fixtures/function-v1.json";
import { corners, expectRefusal, expectSame, expectValue } from "../support/assertions.js";

const { line, fromPoints, fromJSON } = PiecewiseLinear;
const N = line(1, 0);

test("points on one line leave no breakpoint", () => {
  expectSame(fromPoints([[0, 1], { x: 1, y: 3 }, ["3/2", 4]]), line(2, 1));
});

test("pieces give each line with its interval", () => {
  expect(JSON.parse(JSON.stringify(N.shift(1).abs().pieces()))).toEqual([
    { from: null, to: "-1", slope: "-1", intercept: "-1" },
    { from: "-1", to: null, slope: "1", intercept: "1" },
  ]);
});

test("zeros are points and intervals", () => {
  expect(N.abs().shift(-2).zeros().map(formatInterval)).toEqual(["-2", "2"]);
  expect(N.max(0).zeros().map(formatInterval)).toEqual(["(-∞, 0]"]);
  expect(line(0, 1).zeros()).toEqual([]);
});

test("a witness is the nearest integer, or else a fraction", () => {
  expectValue(N.max(-7).witness(N), -8);
  const bump = fromPoints(
    [
      [0, 0],
      ["1/4", 1],
      ["1/2", 0],
    ],
    { leftSlope: 0, rightSlope: 0 },
  );
  expectValue(bump.witness(0), "1/4");
});

test("lines that differ only in height are not equal", () => {
  expect(line(1, 0).equals(line(1, "1e-30"))).toBe(false);
});

test("prints for people", () => {
  expect(`${line("-3/2", "1/2")}`).toBe("-(3/2)N + 1/2");
  expect(`${N.scale(2).shift(-1).max(0).min(3)}`).toBe(
    "0       for N ≤ 1/2\n2N - 1  for 1/2 ≤ N ≤ 2\n3       for N ≥ 2",
  );
  expect(inspect(N.translate("-3/2").abs().breakpoints)).toBe("[ { x: Fraction(-3/2), y: Fraction(0) } ]");
  expect(inspect(N.negate())).toBe("PiecewiseLinear { -N }");
  expect(inspect(N.abs(), { maxArrayLength: 1 })).toBe(
    "PiecewiseLinear {\n  -N  for N ≤ 0\n  ... 1 more pieces\n}",
  );
});

test("deep equality tells functions apart, whether or not their fields have been read", () => {
  const [read, unread] = [N.abs(), N.negate().max(N)];
  expect(read.breakpoints).toBe(read.breakpoints);
  expect(isDeepStrictEqual(read, unread)).toBe(true);
  expect(read).toStrictEqual(unread);
  for (const other of [read.shift("1e-30"), read.scale("1/2"), N]) {
    expect(isDeepStrictEqual(read, other)).toBe(false);
    expect(read).not.toEqual(other);
  }
  expect(() => expect(read).toEqual(N)).toThrow(/to deeply equal/);
});

test("points need finite ends in order, and a Sawtooth has them too", () => {
  const drawn = (f) => corners({ breakpoints: f.points(-5, "1/2") });
  expect(drawn(payoffFunction([5, 4, 2]))).toBe("(-5,2) (-4,1) (-2,3) (-1,2) (0,3) (1/2,5/2)");
  // The paper's F_k is 2 at even N and 1 at odd N.
  expect(drawn(payoffFormula([1e15 + 1, 1e15, 1]))).toBe(
    "(-5,1) (-4,2) (-3,1) (-2,2) (-1,1) (0,2) (1/2,3/2)",
  );
  expectRefusal(() => N.points(0, null), "INVALID_NUMBER", /right end/);
  expectRefusal(() => N.points(1, 0), "INVALID_OPTION", /backwards/);
});

test.each([
  [[1], "-0.99999999999999999", "1/100000000000000000"],
  [[5, 4, 2], "1/65536", "196607/65536"],
  [[5, 4, 2], "1/2", "2.5"],
  [[5, 4, 2], "1/6", "2.8(3)"],
  [[1], "1/10007", "10008/10007"],
])("the payoff of %j at %s prints exactly, as %s", (position, bonus, text) => {
  expect(`${payoffAt(position, bonus)}`).toBe(text);
});

test.each([
  { a: [], b: [], d: null },
  { a: [1, 2], b: [0], d: null },
  { a: [0.5], b: [0], d: null },
  { a: [1], b: [0], d: [0] },
  { a: [1, 1], b: [0, 1], d: null },
  { a: [0, 1, 2], b: [0, -5, -6], d: null },
])("refuses a damaged clone: %j", (lines) => {
  expectRefusal(() => fromJSON({ lines }), "INVALID_FUNCTION", /cloned function/);
});

test("a denominator that no number holds is kept", () => {
  const tiny = "1/9007199254740993";
  expect([N.shift(tiny).at(0), N.scale(tiny).at(1)].map((y) => y.toFraction())).toEqual([tiny, tiny]);
});

test("is frozen all the way down", () => {
  const f = N.shift("1/3").abs();
  const parts = [
    f,
    f.breakpoints,
    f.breakpoints[0],
    f.breakpoints[0].x,
    f.slopes,
    f.slopes[0],
    f.atZero,
    f.at(9),
  ];
  expect(parts.map(Object.isFrozen)).not.toContain(false);
});

test.each([
  [() => fromPoints([]), /two points/],
  [() => fromPoints([[0, 0]], { leftSlope: 1 }), /two points/],
  [
    () =>
      fromPoints([
        [1, 0],
        [1, 2],
      ]),
    /x = 1 follows x = 1/,
  ],
  [() => fromPoints([[1, 0, 3]]), /index 0/],
  [() => fromPoints(null), /array/],
  [() => PiecewiseLinear.max(), /at least one/],
  [() => PiecewiseLinear.max([N, N]), /function or a number/],
])("refuses a bad definition: %s", (action, message) => {
  expectRefusal(action, "INVALID_FUNCTION", message);
});

test("refuses an unknown relation", () => {
  expectRefusal(() => N.where("==", 0), "INVALID_OPTION", /"=="/);
});

describe("JSON", () => {
  test("version 1 opens, and is what is written", () => {
    const f = fromJSON(stored);
    expect(corners(f)).toBe("(-3/2,1) (2,9/2)");
    expectValue(f.at("-9/2"), 2);
    expect(f.toJSON()).toEqual(stored);
  });

  test("is made canonical", () => {
    const padded = { ...stored, breakpoints: [{ x: "2/4", y: 1.5 }], slopes: ["2/2", 1], atZero: "1.0" };
    expectSame(fromJSON(padded), line(1, 1));
  });

  test.each([
    [null, /parsed object/],
    [JSON.stringify(stored), /parsed object/],
    [{ ...stored, version: 2 }, /version 2/],
    [{ ...stored, slopes: ["1"] }, /one more slope/],
    [{ ...stored, slopes: ["-1/3", "2", "0"] }, /from x = -3\/2 to x = 2/],
    [{ ...stored, atZero: "0" }, /atZero/],
    [{ ...stored, breakpoints: stored.breakpoints.toReversed() }, /ascend/],
    [{ ...stored, breakpoints: [null, null] }, /index 0/],
  ])("refuses a damaged function: %#", (json, message) => {
    expectRefusal(() => fromJSON(json), "INVALID_FUNCTION", message);
  });
});

test("a maximum that is one of its operands is not copied", () => {
  const higher = N.shift(1);
  expect(N.max(higher)).toBe(higher);
  expect(higher.max(N)).toBe(higher);
});
