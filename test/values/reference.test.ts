import { describe, expect, test } from "vitest";
import { GameValue } from "../../src/values/index.js";
import reference from "../fixtures/cgsuite-values.json";
import { expectValue } from "../support/assertions.js";

const { parse } = GameValue;

describe("CGSuite's results", () => {
  test.each(reference.positions)("the thermograph of $value", ({ value, temperature, mean, walls }) => {
    const g = parse(value);
    expect(`${g}`).toBe(value);
    expectValue(g.temperature, temperature);
    expectValue(g.mean, mean);
    const { left, right } = g.thermograph();
    expect(walls.map(([t]) => [t, left.at(t).toFraction(), right.at(t).toFraction()])).toEqual(walls);
  });

  test.each(reference.sums)("$a + $b", ({ a, b, sum, order, sumCooledByHalf, aHeatedBy1 }) => {
    expect(`${parse(a).add(b)}`).toBe(sum);
    expect(parse(a).compare(b)).toBe(order);
    expect(`${parse(sum).cool("1/2")}`).toBe(sumCooledByHalf);
    expect(`${parse(a).heat(1)}`).toBe(aHeatedBy1);
  });

  test.each(reference.atomicWeights)(
    "the atomic weight of Clobber $position",
    ({ position, atomicWeight }) => {
      const { value } = reference.positions.find((entry) => entry.position === position);
      expect(`${parse(value).atomicWeight()}`).toBe(atomicWeight);
    },
  );
});
