import { test } from "vitest";
import {
  bonuses,
  census,
  checkConjecture,
  checkLaws,
  positions,
  pPositions,
  unitSlopeFunctions,
} from "../src/experiments/index.js";
import { optimalMoves, payoffFunction, payoffTable, strategy } from "../src/index.js";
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
