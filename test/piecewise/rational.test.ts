import { expect, test } from "vitest";
import { Fraction, rational } from "../../src/index.js";
import { expectRefusal } from "../support/assertions.js";

test.each([
  [0.1, "1/10"],
  [1e-9, "1/1000000000"],
  [999999.99, "99999999/100"],
  [1e21, "1000000000000000000000"],
  [2 ** 60, "1152921504606847000"],
  [-0, "0"],
  [5e-324, `1/2${"0".repeat(323)}`],
  [-(10n ** 30n), `-1${"0".repeat(30)}`],
  ["3/2", "3/2"],
  [" -1.5 ", "-3/2"],
  ["1e3", "1000"],
  ["2.5E-2", "1/40"],
  ["−2", "-2"],
  ["－３／２", "-3/2"],
  ["+.5", "1/2"],
  ["-.5", "-1/2"],
  ["5.", "5"],
  ["6 / -4", "-3/2"],
  ["-1 1/2", "-3/2"],
  ["010", "10"],
  ["0.1000000000000000000001", "1000000000000000000001/10000000000000000000000"],
  [new Fraction(-2, 6), "-1/3"],
])("reads %s exactly", (input, expected) => {
  expect(rational(input).toFraction()).toBe(expected);
});

test.each([
  [null, /null.*must be a number/],
  [undefined, /undefined/],
  [true, /true/],
  [[1, 2], /\[1,2\]/],
  [{ s: 1n, n: 1n, d: 0n }, /must be a number/],
  [Number.NaN, /NaN.*finite/],
  [Infinity, /Infinity.*finite/],
  ["", /"".*written like/],
  ["-", /written like/],
  [".", /written like/],
  ["1/2x", /"1\/2x"/],
  ["1/", /written like/],
  ["1,5", /"1,5"/],
  ["0x10", /written like/],
  ["1 2", /written like/],
  ["1/0", /denominator/],
  ["1 1/0", /denominator/],
  ["1/2/3", /one slash/],
  ["1e999999999", /exponent.*1000/],
])("refuses %s", (input, message) => {
  expectRefusal(() => rational(input), "INVALID_NUMBER", message);
});

test("neither freezes nor keeps the caller's Fraction", () => {
  const mine = new Fraction(1, 3);
  const read = rational(mine);
  mine.n = 2n;
  expect(read.toFraction()).toBe("1/3");
});

test("gives frozen Fractions that stringify and still equal plain ones", () => {
  const values = [rational(2), rational("1/3"), rational(10 ** 9)];
  expect(values.every(Object.isFrozen)).toBe(true);
  expect(JSON.stringify(values)).toBe('["2","1/3","1000000000"]');
  expect(values[1]).toStrictEqual(new Fraction(1, 3));
});

test.each([
  ["0.(3)", "1/3"],
  ["-0.1(6)", "-1/6"],
  ["2.(142857)", "15/7"],
  [".(9)", "1"],
  ["-12.00(09)", "-13201/1100"],
])("the repeating decimal %s is %s", (text, expected) => {
  expect(rational(text).toFraction()).toBe(expected);
});
