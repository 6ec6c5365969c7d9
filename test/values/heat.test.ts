import fc from "fast-check";
import { expect, test } from "vitest";
import { Fraction } from "../../src/index.js";
import { GameValue } from "../../src/values/index.js";
import { corners, expectValue } from "../support/assertions.js";
import { evaluated, games, treeOf } from "./literal-games.js";

const { parse } = GameValue;
const values = games.map((g) => evaluated(g));
const TAXES = Array.from({ length: 193 }, (_, i) => i / 32 - 1);

const memo = new Map();

/** The definition, on a grid of taxes so fine that these games' walls meet on it. The floats are exact. */
function sampledWalls(tree) {
  if (!memo.has(tree)) memo.set(tree, sample(tree));
  return memo.get(tree);
}

function sample({ left, right }) {
  if (left.length === 0 || right.length === 0) {
    const [option] = [...left, ...right];
    const integer = option ? sampledWalls(option).left[0] + left.length - right.length : 0;
    return { left: TAXES.map(() => integer), right: TAXES.map(() => integer), temperature: -1 };
  }
  const lefts = TAXES.map((t, i) => Math.max(...left.map((option) => sampledWalls(option).right[i])) - t);
  const rights = TAXES.map((t, i) => Math.min(...right.map((option) => sampledWalls(option).left[i])) + t);
  const meeting = TAXES.findIndex((_, i) => lefts[i] === rights[i]);
  const frozen = (wall) => wall.map((_, i) => wall[Math.min(i, meeting)]);
  return { left: frozen(lefts), right: frozen(rights), temperature: TAXES[meeting] };
}

function expectDefinition(g) {
  const expected = sampledWalls(treeOf(g));
  const walls = g.thermograph();
  for (const side of ["left", "right"]) {
    expect(TAXES.map((t) => Number(walls[side].at(t)) + 0)).toEqual(expected[side].map((x) => x + 0));
    expect(walls[side].breakpoints.every(({ x }) => x.gt(-1))).toBe(true);
  }
  expect([Number(g.temperature), Number(g.mean)]).toEqual([expected.temperature, expected.left.at(-1)]);
}

test("walls, temperature and mean follow the definition, from the tax -1 on", () => {
  fc.assert(fc.property(values, expectDefinition), { numRuns: 150 });
});

test.each(["0", "-2", "1/2", "-11/16", "5/8"])("%s, with ups and stars, follows the definition", (x) => {
  for (const ups of ["", "^", "^^", "^3", "v", "vv"]) {
    for (const star of ["", "*", "*2", "*3"]) expectDefinition(parse(x + ups + star));
  }
});

test("the thermograph of {3||2|1}, by hand", () => {
  // {2|1} has the left wall max(2 - t, 3/2), so the right scaffold is max(2, 3/2 + t). It meets 3 - t at 3/4.
  const { left, right } = parse("{3||2|1}").thermograph();
  expect([corners(left), corners(right)]).toEqual(["(3/4,9/4)", "(1/2,2) (3/4,9/4)"]);
});

test("cooling is linear, and its stops are the walls", () => {
  const taxes = fc.constantFrom("1/4", "1/2", "1", "3/2");
  const law = (g, h, t) => {
    expect(`${g.add(h).cool(t)}`).toBe(`${g.cool(t).add(h.cool(t))}`);
    expect(g.cool(t).leftStop).toEqual(g.thermograph().left.at(t));
    expect(g.cool(t).rightStop).toEqual(g.thermograph().right.at(t));
    expect(g.add(h).mean).toEqual(new Fraction(g.mean).add(h.mean));
  };
  fc.assert(fc.property(values, values, taxes, law), { numRuns: 60 });
});

test.each([
  ["{2|-1/2}", "5/4", "3/4*"],
  ["{2|-1/2}", "2", "3/4"],
  ["{2|0||0}", "0", "Miny(2)"],
  ["*", "-1/2", "+-1/2"],
  ["1/2", "-1/2", "1/2*"],
  ["1/2", "-3/4", "{3/4|1/4}"],
  ["3", "-3/4", "3"],
])("%s cooled by %s is %s", (g, t, cooled) => {
  expect(`${parse(g).cool(t)}`).toBe(cooled);
});

test("heating may be by any game, and leaves numbers alone", () => {
  expect(`${parse("*").heat("1*")}`).toBe("+-(1*)");
  expect(`${parse("^").heat(1)}`).toBe("{1||0|-2}");
  expectValue(parse("1/2").heat(5).mean, "1/2");
});
