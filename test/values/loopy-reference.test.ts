import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { backslidingToadsAndFrogs } from "../../src/rulesets/index.js";
import { LoopyValue, loopyOutcome, loopyValue } from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";
import { fromGraph, productOf, rulesetOf } from "./loopy-games.js";

const { cases } = JSON.parse(readFileSync("test/fixtures/cgsuite-loopy.json", "utf8"));
const ofKind = (kind) => cases.filter((entry) => entry.kind === kind);
const values = ofKind("value").filter(({ expected }) => expected.stopperSided);

function expectValue(g, { text, outcome, stopper, onside = stopper, offside = stopper }) {
  expect(`${g}`).toBe(text);
  expect(g.outcome).toEqual(outcome);
  expect(g.isStopper).toBe(stopper !== undefined);
  expect([g.onside.toJSON(), g.offside.toJSON()]).toEqual([
    fromGraph(onside).toJSON(),
    fromGraph(offside).toJSON(),
  ]);
}

test.each(values)("$name is $expected.text", ({ parts, input, expected }) => {
  const g = parts.map(fromGraph).reduce((sum, part) => sum.add(part));
  expectValue(g, expected);
  const others = [
    loopyValue(rulesetOf(parts.reduce(productOf)), 0),
    LoopyValue.parse(input),
    LoopyValue.parse(expected.text),
    LoopyValue.fromJSON(JSON.parse(JSON.stringify(g))),
  ];
  for (const other of others) expect(other.toJSON()).toEqual(g.toJSON());
});

test.each(ofKind("backslidingToadsAndFrogs"))(
  "Backsliding Toads and Frogs $position",
  ({ position, expected }) => {
    expectValue(loopyValue(backslidingToadsAndFrogs(), position), expected);
  },
);

test("comparisons agree with CGSuite's", () => {
  const compared = ofKind("compare");
  expect(compared.length).toBeGreaterThan(20);
  expect(compared.map(({ g, h }) => fromGraph(g).compare(fromGraph(h)))).toEqual(
    compared.map(({ expected }) => expected),
  );
});

test("Bach's Carousel has an outcome, but its value is refused unless it is never played", () => {
  const { parts, input, expected } = cases.find(({ name }) => name === "Bach's Carousel");
  expect(loopyOutcome(rulesetOf(parts[0]), 0)).toEqual(expected.outcome);
  expectRefusal(() => loopyValue(rulesetOf(parts[0]), 0), "INVALID_VALUE", /No stopper was found/);
  expectRefusal(() => LoopyValue.parse(input), "INVALID_VALUE", /No stopper was found/);
  expect(`${LoopyValue.parse(`{5,{${input}|${input}}|-5}`)}`).toBe("+-5");
});
