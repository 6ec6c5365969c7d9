import { expect, test } from "vitest";
import { LimitError, payoffFunction, ScoringNimError } from "../src/index.js";
import { createSolver, subtraction } from "../src/rulesets/index.js";
import { lexicode } from "../src/values/index.js";
import { thrownBy } from "./support/assertions.js";

test("a user's subclass holds its own errors, and only those", () => {
  class Mine extends ScoringNimError {}
  class MyLimit extends LimitError {}
  const errors = [
    new Mine("INVALID_OPTION", "mine"),
    new MyLimit("mine", { option: "maxWork", estimate: 2, limit: 1 }),
    thrownBy(() => payoffFunction([-1])),
    thrownBy(() => payoffFunction([9e5, 8e5, 7e5])),
  ];
  const members = (kind) => errors.map((error) => Number(error instanceof kind)).join("");
  expect([ScoringNimError, LimitError, Mine, MyLimit].map(members)).toEqual(["1111", "0101", "1000", "0100"]);
});

test.each([
  () => payoffFunction([70000, 69000, 68000, 3], { maxWork: Infinity, maxMemory: Infinity }),
  () => lexicode(200, 40, { maxSteps: Infinity }),
  () => createSolver(subtraction(() => true)).payoff([1e9]),
])("a fixed limit is a LimitError too, with no option: %#", (call) => {
  const error = thrownBy(call);
  expect([error instanceof LimitError, error.option, error.estimate > error.limit]).toEqual([true, "", true]);
});
