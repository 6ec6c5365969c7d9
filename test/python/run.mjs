// Evaluates the Python form of formulas in python3, against the built package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import fc from "fast-check";
import { Fraction, PiecewiseLinear, payoffAt, payoffFunction, Sawtooth } from "../../dist/index.js";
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
  const { f, samples } = caseOf([points, { leftSlope: new Fraction(5), rightSlope: new Fraction(5) }]);
  assert.match(toFormula(f, { language: "python" }), /^sum/);
  check([{ f, samples: samples.slice(-9) }]);
});

test("runs of peaks that are too long to go through", () => {
  const count = 2n ** 53n;
  const cases = ["1", "4", "2/3"].map((text) => {
    const step = new Fraction(text);
    const first = step.mul(-count / 2n).add(1n);
    const runs = [{ first: first.toFraction(), step: text, count: `${count}`, height: "3" }];
    const f = Sawtooth.fromJSON({
      format: "scoring-nim/sawtooth",
      version: 1,
      runs,
      rays: { left: null, right: null },
    });
    // A point lies some sevenths of a step from a peak. Beyond the first and the last, the function goes on falling.
    const samples = [0n, 1n, count / 2n - 3n, count / 2n, count - 1n].flatMap((i) =>
      [-3, -1, 0, 2, 3, ...(i === 0n ? [-100] : []), ...(i === count - 1n ? [100] : [])].map((sevenths) => {
        const offset = step.mul(sevenths, 7);
        return [first.add(step.mul(i)).add(offset), offset.abs().neg().add(3n)];
      }),
    );
    return { f, samples };
  });
  check(cases);
});
