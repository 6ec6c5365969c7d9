// What one way of asking can do, the others can.
import { expect, test } from "vitest";
import { cram, kayles, nim, sum } from "../../src/rulesets/index.js";
import { forget } from "../../src/values/common/caches.js";
import { GameValue, MisereValue, nimSequence, ScoringValue } from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";

test.each([
  ["a period", kayles(), (n) => [1e6 + n], [1, 4, 7, 2]],
  ["the nim-sum", nim(), (n) => [2 ** 40 + n, 2 ** 40 + 1], [1, 0, 3, 2]],
  ["the parts of a sum", sum(kayles(), nim()), (n) => [[1e6 + n], [1]], [0, 5, 6, 3]],
  // A strip of Cram is Dawson's Kayles, whose heaps 20 to 23 are published.
  ["a recoded board", cram(), (n) => ".".repeat(20 + n), [3, 0, 1, 1]],
])("a sequence of positions uses %s", (_, ruleset, position, expected) => {
  expect([...nimSequence(ruleset, 3, { position, maxPositions: 100 })]).toEqual(expected);
});

test("the positions of a sequence share their work", () => {
  const game = { key: Number, moves: (n) => (n > 0 ? [{ points: 0, to: n - 1 }] : []) };
  expect(nimSequence(sum(game), 99, { position: (n) => [n], maxPositions: 100 })[99]).toBe(1);
});

// Long numbers weigh more, so few are needed to fill the caches.
const longNumbers = (count) => Array.from({ length: count }, (_, i) => BigInt(i) - (1n << 640_000n));

test("a sum is remembered, until the caches have filled", () => {
  const add = (maxSteps) => GameValue.parse("{7|5} + *40", { maxSteps });
  forget();
  expect(add(1e7)).toEqual(add(1e4));
  for (const x of longNumbers(110)) GameValue.from(x);
  expectRefusal(() => add(1e4), "LIMIT_EXCEEDED", /maxSteps/);
});

test("full caches are emptied between the sums of one operation too", () => {
  const simplify = (last) => () => {
    forget();
    return GameValue.fromOptions(["{7|5} + *400", ...longNumbers(430), last], [], {
      maxSteps: 1e8,
    });
  };
  expect(`${simplify(0)()}`).toBe("6");
  expectRefusal(simplify("{7|5} + *400"), "LIMIT_EXCEEDED", /maxSteps/);
});

test.each([
  ["{5|{4|{3|{2|{1|0}}}}}", "{5|{4||||3|||2||1|0}}"],
  ["{{{{{5|4}|3}|2}|1}|0}", "{{5|4||3|||2||||1}|0}"],
])("no run has more than four bars: %s", (text, expected) => {
  expect(`${GameValue.parse(text)}`).toBe(expected);
});

test.each([GameValue, ScoringValue, MisereValue])(
  "JSON nested 20,000 deep is refused in our own words: %#",
  (Value) => {
    const deep = JSON.parse(`${"[".repeat(20_000)}${"]".repeat(20_000)}`);
    const stored = Value.from(1).toJSON();
    const entries = [deep, { left: deep, right: [] }, { options: deep }, { heap: deep }];
    for (const json of [
      deep,
      { ...stored, version: deep },
      ...entries.map((game) => ({ ...stored, games: [game] })),
    ]) {
      expectRefusal(() => Value.fromJSON(json), "INVALID_VALUE", /./);
    }
  },
);
