import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bonuses,
  census,
  checkConjecture,
  checkLaws,
  positions,
  pPositions,
  unitSlopeFunctions,
} from "../src/experiments/index.js";
import { optimalMoves, PiecewiseLinear, payoffFunction, payoffTable, strategy } from "../src/index.js";
import { payoffFunctionAsync } from "../src/node/index.js";
import { toCSV, toLaTeX, toSVG, toTerminal, toTikZ } from "../src/render/index.js";
import { kayles } from "../src/rulesets/index.js";
import { expectRefusal } from "./support/assertions.js";

const family = { piles: 2, maxPile: 3 };
const ruleset = kayles();

test.each([
  ["piles", () => positions({ piles: 3 })],
  ["minPile", () => pPositions({ minPile: 1 })],
  ["denominator", () => bonuses({ denominator: 1 })],
  ["breakpoints", () => unitSlopeFunctions({ breakpoints: 1 })],
  ["rules", () => checkConjecture({ family, rules: ruleset, holds: () => true })],
  ["rules", () => checkLaws(payoffFunction([1]), [1], { rules: ruleset })],
  ["rules", () => census(family, { rules: ruleset })],
])("the stray key %s is refused, not ignored", (key, call) => {
  expectRefusal(call, "INVALID_OPTION", `cannot have the key "${key}"`);
});

test.each([
  () => payoffFunction([9], { ruleset }),
  () => payoffFunction([9], ruleset),
  () => optimalMoves([9], 0, { ruleset }),
  () => strategy([9], { game: ruleset }),
  () => payoffTable(family, { ruleset }),
])("Scoring Nim's own functions refuse a ruleset: %#", (call) => {
  expectRefusal(call, "INVALID_OPTION", /createSolver/);
});

test.each([
  [/onProgress must be a function/, () => payoffFunction([5, 4, 2], { onProgress: true })],
  [/onProgress must be a function/, () => strategy([5, 4, 2], { onProgress: true })],
  [/onProgress must be a function/, () => payoffTable(family, { onProgress: true })],
  [/onProgress must be a function/, () => payoffFunctionAsync([5, 4, 2], { onProgress: true })],
  [/signal must be an AbortSignal/, () => payoffFunctionAsync([5, 4, 2], { signal: new AbortController() })],
])("an option of the wrong kind is named: %s", async (message, call) => {
  await expect(async () => call()).rejects.toMatchObject({
    code: "INVALID_OPTION",
    message: expect.stringMatching(message),
  });
});

test("null options are no options", async () => {
  const f = payoffFunction([5, 4, 2], null);
  expect(await payoffFunctionAsync([5, 4, 2], null)).toEqual(f);
  expect([checkLaws(f, [5, 4, 2], null), census(family, null).size]).toEqual([[], 10]);
  for (const arbitrary of [positions, pPositions, bonuses, unitSlopeFunctions]) {
    expect(fc.sample(arbitrary(null), 5)).toEqual(fc.sample(arbitrary(), 5));
  }
  for (const render of [toSVG, toTikZ, toTerminal, toLaTeX, toCSV]) expect(render(f, null)).toBe(render(f));
  expect(
    PiecewiseLinear.fromPoints(
      [
        [0, 0],
        [1, 1],
      ],
      null,
    ),
  ).toEqual(PiecewiseLinear.line(1, 0));
});
