// Whole functions and theorems for two huge piles, each from a cold start.
import assert from "node:assert/strict";
import {
  checkTheorem,
  PiecewiseLinear,
  payoffAt,
  payoffFormula,
  payoffFunction,
  proveFamily,
  Sawtooth,
} from "scoring-nim";
import { isolated, memory, race, ratio, row, summary, table, time } from "../measure.mjs";
import { vector } from "../rivals.mjs";

const YARDSTICK = [219, 171, 112];

export const tasks = {
  formula: (position) => payoffFormula(position),
  function: (position) => payoffFunction(position),
  theorem: (rest) => proveFamily(rest),
};

/** The band recurrence finds each of these values on its own, on and between the fronts. */
function checkFunction(F, position) {
  for (const eighths of [-15n, -14n, -12n, -8n, -3n, 0n, 8n, 10n, 12n, 14n, 17n]) {
    for (let offset = -3n; offset <= 3n; offset++) {
      const N = (BigInt(position[1]) * eighths) / 8n + offset;
      assert.equal(F.at(N).toFraction(), payoffAt(position, N).toFraction());
    }
  }
}

const CHECKS = {
  formula: (json, position) => checkFunction(Sawtooth.fromJSON(json), position),
  function: (json, position) => checkFunction(PiecewiseLinear.fromJSON(json), position),
  theorem(json, rest) {
    const theorem = checkTheorem(json);
    const [x, y] = [theorem.from + 1, theorem.from];
    assert.deepEqual(summary(theorem.at(x, y).between(null, null)), vector([x, y, ...rest]).result);
  },
};

const HUGE = [1e15 + 2, 1e15];
const cases = [
  ["`payoffFormula` of (10^15+2, 10^15, 5)", "formula", [...HUGE, 5], 2],
  ["`payoffFormula` of (10^15+2, 10^15, 3, 2)", "formula", [...HUGE, 3, 2], 2],
  ["`payoffFormula` of (10^15+2, 10^15, 9)", "formula", [...HUGE, 9], 10],
  ["`payoffFunction` of (30001,30000,2)", "function", [30001, 30000, 2], 3],
  ["`proveFamily([7])`", "theorem", [7], 10],
  ["`proveFamily([14])`", "theorem", [14], 100],
];

export function report({ quick }) {
  table("Work", "Time", "In units of the vector build on (219,171,112)", "Target", "Peak memory");
  for (const [name, task, input, target] of cases) {
    const [ours, unit] = race(
      quick ? 1 : 3,
      () => isolated(import.meta.url, task, input),
      () => vector(YARDSTICK),
    );
    CHECKS[task](ours.result, input);
    row(name, time(ours), ratio(ours, unit), target, memory(ours));
  }
}
