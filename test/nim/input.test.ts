import { describe, expect, test } from "vitest";
import {
  bestLine,
  candyNimValue,
  LimitError,
  optimalMoves,
  parsePosition,
  payoffAt,
  payoffFunction,
  strategy,
  winningRanges,
} from "../../src/index.js";
import { functionOrJob, readRequest } from "../../src/nim/methods.js";
import { expectRefusal, thrownBy } from "../support/assertions.js";
import { range } from "../support/minimax.js";

const questions = {
  payoffFunction,
  strategy,
  winningRanges,
  candyNimValue,
  payoffAt: (p, limits, bonus = 1) => payoffAt(p, bonus, limits),
  optimalMoves: (p, limits, bonus = 1) => optimalMoves(p, bonus, limits),
  bestLine: (p, limits, bonus = 1) => bestLine(p, bonus, limits),
};

describe.each(Object.entries(questions))("%s", (_, ask) => {
  test.each([
    [[3, -1], /index 1 is -1.*negative/],
    [[1.5], /1\.5.*whole/],
    [[2 ** 53], /2\^53 - 1/],
    [[Number.NaN], /NaN/],
    [new Array(2), /index 0 is undefined/],
    [[null], /null/],
    [["3"], /"3"/],
    [null, /array/],
    ["5 4 2", /array/],
  ])("refuses %j", (position, message) => {
    expectRefusal(() => ask(position), "INVALID_POSITION", message);
  });

  test("leaves the caller's array alone, and results do not share state", () => {
    const position = Object.freeze([2, 0, 6, 4]);
    const before = JSON.stringify(ask(position));
    const vandalise = (value) => {
      if (typeof value !== "object" || value === null) return;
      for (const key of Object.keys(value)) {
        vandalise(value[key]);
        Reflect.set(value, key, 7n);
      }
    };
    vandalise(ask(position));
    expect(JSON.stringify(ask(position))).toBe(before);
  });

  test.each([[[900_001, 900_002, 800_004, 800_007]], [range(1, 63)], [range(2 ** 40, 2 ** 40 + 999)]])(
    "refuses a giant: %#",
    (p) => {
      // At a small bonus the search would answer.
      expectRefusal(
        () => ask(p, undefined, 10 ** 6),
        "LIMIT_EXCEEDED",
        /would take .* limit is 1\.00e11\. .*no option admits/,
      );
    },
  );

  test("obeys its limits, and the estimate is enough", () => {
    for (const option of ["maxWork", "maxMemory"]) {
      const error = thrownBy(() => ask([12, 10, 6], { [option]: 10 }));
      expect(error).toBeInstanceOf(LimitError);
      expect(error).toMatchObject({ option, limit: 10 });
      expectRefusal(() => ask([12, 10, 6], { [option]: Number.NaN }), "INVALID_OPTION", option);
    }
    const { estimate } = thrownBy(() => ask([12, 10, 6], { maxWork: 10 }));
    expect(ask([12, 10, 6], { maxWork: estimate })).toEqual(ask([12, 10, 6]));
  });
});

test("the default admits three piles of 1,000", () => {
  expect(functionOrJob(readRequest([1000, 999, 998], undefined)).piles).toEqual([998, 999, 1000]);
});

test("lifting the limits does not let the sweep overflow", () => {
  const lifted = { maxWork: Infinity, maxMemory: Infinity };
  expectRefusal(() => payoffFunction([900_000, 800_000, 700_000], lifted), "LIMIT_EXCEEDED", /32 bits/);
});

test("an ordinary error is no LimitError", () => {
  expect(thrownBy(() => payoffFunction([-1]))).not.toBeInstanceOf(LimitError);
});

test.each([null, Number.NaN, "", "1/0"])("a bonus of %j is refused by name", (bonus) => {
  expectRefusal(() => optimalMoves([1], bonus), "INVALID_NUMBER", /The bonus is/);
});

test.each(["5 4 2", "5,4,2", "(5, 4, 2)", "[5,4,2]", " {5; 4; 2} ", "5\t4  2.0", "5,4,2,", "5e0 04 +2"])(
  "parsePosition reads %j",
  (text) => {
    expect(parsePosition(text)).toEqual([5, 4, 2]);
  },
);

test.each([
  ["", /written like/],
  [",", /missing/],
  ["5,,2", /missing/],
  ["(7,6,3", /stray bracket/],
  ["7 6 3]", /stray bracket/],
  ["5, 4 2", /mixes/],
  ["5;2,5", /mixes/],
  ["5 x", /"x"/],
  ["5 −4", /negative/],
  ["2.5", /whole/],
  ["2.0000000000000000001", /whole/],
  ["9007199254740993", /2\^53/],
  ["1,000", /thousands/],
  ["1.000", /thousands/],
  ["1.23457E+14", /rounded/],
])("parsePosition refuses %j", (text, message) => {
  expectRefusal(() => parsePosition(text), "INVALID_POSITION", message);
});
