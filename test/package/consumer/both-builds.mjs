// Runs where only the package is installed, without fast-check.
import assert from "node:assert/strict";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const load = async (entry) => [await import(`scoring-nim${entry}`), require(`scoring-nim${entry}`)];
const [mains, nodes, renders, rulesets, values] = await Promise.all(
  ["", "/node", "/render", "/rulesets", "/values"].map(load),
);
// They share one copy of the classes, unless Node is told not to require modules.
assert.equal(mains[0].PiecewiseLinear === mains[1].PiecewiseLinear, process.features.require_module);
for (const entry of [mains, values].flat())
  for (const [name, value] of Object.entries(entry)) assert.equal(value.name ?? name, name);

for (const [own, other] of [
  [0, 1],
  [1, 0],
]) {
  const f = mains[own].payoffFunction([5, 4, 2]);
  const g = await nodes[other].payoffFunctionAsync([5, 4, 2], { threads: 2 });
  assert.equal(f.at(new mains[other].Fraction(1, 2)).toFraction(), "5/2");
  assert.ok(f.equals(g) && f.max(g).equals(f) && g instanceof mains[own].PiecewiseLinear);
  assert.ok(rulesets[other].createSolver(rulesets[own].nim()).payoff([5, 4, 2]).equals(f));
  assert.equal(
    renders[other].toSVG(f, { bands: mains[own].strategy([5, 4, 2]) }).match(/<circle/g).length,
    7,
  );
  const value = values[own].gameValue(rulesets[other].domineering(), "...|...");
  assert.ok(values[other].GameValue.parse("{2|-1/2}").equals(value));
  assert.equal(values[own].nimPeriod(rulesets[other].kayles()).period, 12);
  assert.throws(() => mains[own].payoffFunction([9e5, 8e5, 7e5]), mains[other].LimitError);
}
await assert.rejects(import("scoring-nim/experiments"), /fast-check/);
