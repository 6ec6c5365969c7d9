// Input at the edge of what each question takes.
import { expect, test } from "vitest";
import { cram, kayles, nim, slidingTokens, snort, sum, withPoints } from "../../src/rulesets/index.js";
import {
  GameValue,
  LoopyValue,
  legalComplex,
  loopyNimValue,
  MisereValue,
  nimSequence,
  ScoringValue,
} from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";

test("a game on plain numbers is not taken for one on heaps", () => {
  const halving = { moves: (n) => (n > 1 ? [{ points: 1, to: (n + (n % 2)) / 2 }] : []), key: String };
  expectRefusal(() => nimSequence(halving, 5), "INVALID_RULESET", /no array.*option position/);
  // 2 goes to 1; 3 and 4 go to 2; 5 goes to 3.
  expect([...nimSequence(halving, 5, { position: (n) => n })]).toEqual([0, 0, 1, 0, 0, 1]);
});

test("a domino that is listed from both its ends is one piece", () => {
  const moves = ([a, b]) => (a || b ? [] : [1, 2].map(() => ({ points: 1, to: [1, 1] })));
  expect(legalComplex({ key: String, moves }, [0, 0]).fVector).toEqual([1, 2]);
});

test("pieces that cannot be told apart are named as the cause", () => {
  expectRefusal(() => legalComplex(sum(cram()), ["...."]), "INVALID_RULESET", /record each piece/);
});

test("points play no part in a loopy nim-value", () => {
  const moves = (n, player) => (n > 0 ? [{ points: player === "left" ? 1 : -1, to: n - 1 }] : []);
  expect(loopyNimValue({ moves, key: Number }, 3)).toBe(1);
  expect(
    loopyNimValue(
      withPoints(nim(), (_, __, player) => (player === "left" ? 1 : 2)),
      [3],
    ),
  ).toBe(3);
});

test("large heaps have loopy nim-values too", () => {
  // Winning Ways gives Kayles the nim-value 4 at 60.
  expect(loopyNimValue(kayles(), [60])).toBe(4);
  expect(loopyNimValue(sum(nim(), nim()), [[2 ** 40], [1]])).toBe(2 ** 40 + 1);
});

test("what is not exactly a value is refused", () => {
  const g = GameValue.from(2n ** 60n);
  expect(`${g}`).toBe("1152921504606846976");
  expectRefusal(() => GameValue.from(2 ** 60), "INVALID_VALUE", /may have been rounded/);
  expectRefusal(() => g < GameValue.from(9), "INVALID_VALUE", /compare/);
  expectRefusal(() => GameValue.from({ ...g }), "INVALID_NUMBER", /no GameValue/);
});

test.each([
  [GameValue, ["add", "sub", "compare", "equals", "cool", "heat"]],
  [LoopyValue, ["add", "sub", "compare", "equals"]],
  [ScoringValue, ["add", "compare", "equals"]],
  [MisereValue, ["add", "equals"]],
])("an operation's limits apply to the text of its operand: %#", (Value, methods) => {
  const text = `${"(".repeat(10_001)}1${")".repeat(10_001)}`;
  const calls = methods.map((method) => (h, limits) => Value.from(2)[method](h, limits));
  if (Value.fromOptions) calls.push((h, limits) => Value.fromOptions([h], [], limits));
  for (const call of calls) {
    expectRefusal(() => call(text), "LIMIT_EXCEEDED", /Raise maxDepth/);
    expect(`${call(text, { maxDepth: 10_001 })}`).toBe(`${call(1)}`);
  }
});

test.each([
  ["directed", () => snort({ edges: [], directed: true })],
  ["vertexes", () => slidingTokens({ edges: [], vertexes: 5 })],
  ["edges", () => slidingTokens({ edges: [], left: { edges: [] }, right: { edges: [] } })],
])("a graph with the stray key %s is refused", (key, create) => {
  expectRefusal(create, "INVALID_OPTION", `cannot have the key "${key}"`);
});
