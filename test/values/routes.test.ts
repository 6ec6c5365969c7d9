// What one way of asking can do, the others can.
import { expect, test } from "vitest";
import { cram, kayles, nim, sum } from "../../src/rulesets/index.js";
import { cache, hold, makeRoom, PairCache } from "../../src/values/common/caches.js";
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

test("nothing is forgotten in the middle of a sum, however much is held", () => {
  const [g, h] = [GameValue.parse("{7|5}"), GameValue.parse("*40")];
  const [watched, pairs] = [cache(new Map([[1, 1]])), []];
  const { set } = PairCache.prototype;
  PairCache.prototype.set = function (...words) {
    hold(2 ** 23);
    pairs.push(watched.size);
    set.apply(this, words);
  };
  try {
    g.add(h);
  } finally {
    PairCache.prototype.set = set;
  }
  expect([new Set(pairs), watched.size]).toEqual([new Set([1]), 0]);
});

test("between the sums of one operation, full caches are emptied", () => {
  const watched = cache(new Map([[1, 1]]));
  hold(2 ** 23);
  makeRoom();
  expect(watched.size).toBe(0);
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
