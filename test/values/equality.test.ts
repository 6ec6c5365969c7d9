// Values are deeply equal just when they are equal.
import assert from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { kayles, nim, octal } from "../../src/rulesets/index.js";
import { forget } from "../../src/values/common/caches.js";
import {
  GameValue,
  LoopyValue,
  MisereValue,
  misereQuotient,
  misereValue,
  ScoringValue,
} from "../../src/values/index.js";

function expectAlike(g, h) {
  expect(g).toStrictEqual(h);
  assert.deepStrictEqual(g, h);
}

function expectUnlike(g, h) {
  expect(g).not.toEqual(h);
  expect(isDeepStrictEqual(g, h)).toBe(false);
  assert.notDeepEqual(g, h);
}

test.each([
  // The hashes of the first and the last are the same.
  [GameValue, "{179|-8}", "{179,0|-8} + * + *", "{-54|-180}"],
  [ScoringValue, "<2|1>", "<2,1|1>", "<2|0>"],
  [MisereValue, "[2,3]", "2 + 2", "[2,4]"],
  [LoopyValue, "^[on]*", "{0,pass|0}", "^[on]"],
])("a value is like its equals alone, and a failure shows it: %#", (Kind, ...texts) => {
  const [g, same, other] = texts.map((text) => {
    forget();
    return Kind.parse(text);
  });
  expectAlike(g, same);
  expectUnlike(g, other);
  expect(() => assert.deepStrictEqual(g, other)).toThrow(texts[2]);
});

test("values of different conventions are unlike", () => {
  const ones = [GameValue, ScoringValue, MisereValue, LoopyValue].map((Kind) => Kind.from(1));
  for (const [i, g] of ones.entries()) for (const h of ones.slice(0, i)) expectUnlike(g, h);
});

test("values whose text is exponential are told apart too", () => {
  const row = (pins) => misereValue(kayles(), [pins]);
  expect(() => row(30).toString()).toThrow(/maxLength/);
  expectAlike(row(30), MisereValue.fromJSON(row(30).toJSON()));
  expectUnlike(row(30), row(31));
});

test("quotients", () => {
  expectAlike(misereQuotient(kayles(), 6), misereQuotient(octal(".77"), 6));
  expectUnlike(misereQuotient(kayles(), 4), misereQuotient(nim(), 4));
  expectUnlike(misereQuotient(kayles(), 3), misereQuotient(kayles(), 4));
});
