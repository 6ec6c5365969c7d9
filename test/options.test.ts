import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bonuses,
  census,
  checkConjecture,
  checkLaws,
  findPeriod,
  positions,
  pPositions,
  unitSlopeFunctions,
} from "../src/experiments/index.js";
import {
  bestLine,
  bestMove,
  candyNimValue,
  optimalMoves,
  PiecewiseLinear,
  payoffAt,
  payoffFormula,
  payoffFunction,
  payoffTable,
  proveFamily,
  strategy,
  winningRanges,
} from "../src/index.js";
import { payoffFunctionAsync } from "../src/node/index.js";
import { toCSV, toFormula, toLaTeX, toSVG, toTerminal, toTikZ } from "../src/render/index.js";
import { kayles } from "../src/rulesets/index.js";
import { GameValue, gameValue, lexicode, loopyOutcome, nimSequence } from "../src/values/index.js";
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

describe.each([
  ["payoffFunction", (options) => payoffFunction([7], options)],
  ["payoffFormula", (options) => payoffFormula([7], options)],
  ["winningRanges", (options) => winningRanges([7], options)],
  ["strategy", (options) => strategy([7], options)],
  ["payoffAt", (options) => payoffAt([7], 10, options)],
  ["optimalMoves", (options) => optimalMoves([7], 10, options)],
  ["bestMove", (options) => bestMove([7], 10, options)],
  ["bestLine", (options) => bestLine([7], 10, options)],
  ["candyNimValue", (options) => candyNimValue([7, 7], options)],
  ["payoffTable of a family", (options) => payoffTable(family, options)],
  ["payoffTable of a list", (options) => payoffTable([[7]], options)],
  ["proveFamily", (options) => proveFamily([1], options)],
  [
    "fromPoints",
    (options) =>
      PiecewiseLinear.fromPoints(
        [
          [0, 0],
          [1, 1],
        ],
        options,
      ),
  ],
])("%s", (_, call) => {
  test.each([
    [{ maxTake: 3 }, /cannot have the key "maxTake"/],
    [{ ruleset }, /cannot have the key "ruleset"/],
    [ruleset, /cannot have the key/],
    [3, /must be an object, but it is 3/],
    [[3], /must be an object/],
    [new Map([["maxWork", 1]]), /must be an object/],
  ])("refuses what it would not read: %#", (options, message) => {
    expectRefusal(() => call(options), "INVALID_OPTION", message);
  });
});

test.each(["maxwork", "max_work", "maxWrok", "maxWorks", "maxWok", "maxWark"])(
  "%s is taken for a slip",
  (key) => {
    expectRefusal(() => payoffFunction([7], { [key]: 1 }), "INVALID_OPTION", 'Did you mean "maxWork"?');
  },
);

test("a key that is already given is not offered for a slip", () => {
  expectRefusal(() => payoffTable({ maxPiles: 4, maxPile: 8 }), "INVALID_OPTION", /The keys are .*piles/);
});

test("a key that is near no other is answered with all the keys", () => {
  expectRefusal(() => payoffFunction([7], { maxTake: 1 }), "INVALID_OPTION", "The keys are maxWork, ");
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

test("one object of every limit and onProgress serves every function", () => {
  const names = ["Work", "Memory", "Positions", "Moves", "Steps", "Heap", "Depth", "Length"];
  const all = { ...Object.fromEntries(names.map((name) => [`max${name}`, 1e8])), onProgress() {} };
  const f = payoffFunction([5, 4, 2]);
  for (const call of [
    (options) => bestMove([5, 4, 2], 3, options),
    (options) => census(family, options),
    (options) => findPeriod([1, 1, 1, 1, 1, 1], options),
    (options) => toFormula(f, options),
    (options) => gameValue(ruleset, [5], options),
    (options) => GameValue.parse("{1|0}", options).add("*", options).toString(options),
    (options) => nimSequence(ruleset, 5, options),
    (options) => loopyOutcome(ruleset, [5], options),
    (options) => lexicode(7, 3, options),
  ]) {
    expect(call(all)).toEqual(call());
    expectRefusal(() => call({ ...all, maxWrok: 1 }), "INVALID_OPTION", '"maxWrok"');
  }
});

test("the index that map passes is no option", () => {
  expect([[1], []].map(payoffFunction).map(toFormula)).toEqual(["N + 1", "-N"]);
  for (const ask of [payoffFormula, strategy, winningRanges, candyNimValue, proveFamily])
    expect([[], [1, 1]].map(ask)).toEqual([ask([]), ask([1, 1])]);
  expect(["1", "*"].map(GameValue.parse).map(String)).toEqual(["1", "*"]);
});
