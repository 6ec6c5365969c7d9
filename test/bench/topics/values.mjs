import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { domineering, grundysGame, octal, officers } from "scoring-nim/rulesets";
import { gameValue, nimPeriod, nimSequence } from "scoring-nim/values";
import { here, isolated, memory, race, ratio, row, table, time } from "../measure.mjs";
import { scalar } from "../rivals.mjs";

const YARDSTICK = [219, 171, 112];
const { periods, records } = JSON.parse(readFileSync(here("../fixtures/nim-sequences.json")));
const recordOf = (game) => records.find((record) => record.game === game);

export const tasks = {
  board([rows, columns]) {
    const value = gameValue(domineering(), Array(rows).fill(".".repeat(columns)).join("|"));
    return { text: `${value}`, temperature: value.temperature };
  },
  /** The first of the largest values that the published record covers. */
  sequence([game, upTo]) {
    const covered = nimSequence({ officers, grundysGame }[game](), upTo).subarray(
      0,
      recordOf(game).heapsBelow,
    );
    const at = covered.reduce((best, value, heap) => (value > covered[best] ? heap : best), 0);
    return { largest: covered[at], at };
  },
  period: (code) => nimPeriod(octal(code)),
};

const board = (size, expected) => ({
  name: `Domineering ${size.join("×")}`,
  task: ["board", size],
  expected,
});

function sequence(name, game, upTo) {
  const { largest, at } = recordOf(game);
  return { name, task: ["sequence", [game, upTo]], expected: { largest, at } };
}

function period(code) {
  const { preperiod, period } = periods.find((entry) => entry.code === code);
  return { name: `The period of ${code}, proved`, task: ["period", code], expected: { preperiod, period } };
}

// Each peer's time is a multiple of the same baseline's, measured beside it on one thread, but not in this run.
const RACED = [
  { ...board([5, 5], { text: "0" }), peer: "cgt-tools: 0.66" },
  { ...board([3, 8], { temperature: "21/16" }), peer: "cgt-tools: 0.27" },
  { ...board([2, 14], { temperature: "9/8" }), peer: "cgt-tools: 0.14" },
  { ...sequence("Officers to 10^6", "officers", 1e6), peer: "a C++ sparse-space solver: 1.3" },
];
const RUN_ONCE = [sequence("Grundy's game to 2^21", "grundysGame", 2 ** 21), period(".16"), period(".56")];

export function report() {
  const contenders = (works) => works.map((work) => () => isolated(import.meta.url, ...work.task));
  const [baseline, ...runs] = [
    ...race(3, () => scalar(YARDSTICK), ...contenders(RACED)),
    ...race(1, ...contenders(RUN_ONCE)),
  ];
  table(
    "Work, from a cold cache",
    "Ours",
    `Times the baseline's ${time(baseline)}`,
    "A native peer's, from another run",
    "Peak memory",
  );
  for (const [i, { name, expected, peer = "" }] of [...RACED, ...RUN_ONCE].entries()) {
    for (const [key, value] of Object.entries(expected)) assert.equal(runs[i].result[key], value, name);
    row(name, time(runs[i]), ratio(runs[i], baseline), peer, memory(runs[i]));
  }
}
