// Evaluates the Python form of formulas in python3, against the built package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import fc from "fast-check";
import { Fraction, PiecewiseLinear, payoffAt, payoffFunction } from "../../dist/index.js";
import { toFormula } from "../../dist/render.js";
import { graphs, samplesOf } from "../render/functions.mjs";

// A formula sees only its variable, which is an int where it can be. A float is printed as one, and fails.
const PROGRAM = `
import json, sys
from fractions import Fraction
for formula, variable, places in json.load(sys.stdin):
    code = compile(formula, "formula", "eval")
    print(*(eval(code, {variable: Fraction(n) if "/" in n else int(n)}) for n in places))
`;

function check(cases, variable = "N") {
  const column = (samples, k) => samples.map((sample) => sample[k].toFraction());
  const jobs = cases.map(({ f, samples }) => [
    toFormula(f, { language: "python", variable }),
    variable,
    column(samples, 0),
  ]);
  const printed = execFileSync("python3", ["-c", PROGRAM], { input: JSON.stringify(jobs), encoding: "utf8" });
  const lines = printed.split("\n");
  for (const [i, { samples }] of cases.entries())
    assert.equal(lines[i], column(samples, 1).join(" "), jobs[i][0]);
}

const caseOf = (graph) => ({ f: PiecewiseLinear.fromPoints(...graph), samples: samplesOf(graph) });
const random = fc.sample(graphs, { numRuns: 400, seed: 250210971 }).map(caseOf);

test("random functions", () => check(random));

test("a variable with the name of the formula's own index", () => check(random.slice(0, 50), "j"));

test("payoff functions, small and huge", () => {
  const places = ["-1000", "-37/3", "-2", "0", "1/2", "3", "19", "100"].map((n) => new Fraction(n));
  const positions = [[], [7], [5, 4, 2], [21, 20, 1], [70, 69, 16], [2 ** 53 - 1, 4, 2]];
  check(
    positions.map((piles) => ({
      f: payoffFunction(piles),
      samples: places.map((n) => [n, payoffAt(piles, n)]),
    })),
  );
});

test("a sum of more terms than Python's compiler can nest", () => {
  const points = Array.from({ length: 6000 }, (_, x) => [new Fraction(x), new Fraction(x >> 1)]);
  const { f, samples } = caseOf([points, { leftSlope: new Fraction(0), rightSlope: new Fraction(1) }]);
  check([{ f, samples: samples.slice(-9) }]);
});
