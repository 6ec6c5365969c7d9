import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  backslidingToadsAndFrogs,
  createSolver,
  domineering,
  grundysGame,
  kayles,
  octal,
  officers,
} from "scoring-nim/rulesets";
import {
  gameValue,
  loopyValue,
  misereQuotient,
  misereValue,
  nimPeriod,
  nimSequence,
} from "scoring-nim/values";
import { here, isolated, memory, race, ratio, row, scratch, table, time, timed } from "../measure.mjs";
import { scalar, vector } from "../rivals.mjs";

const YARDSTICK = [219, 171, 112];
const { periods, records } = JSON.parse(readFileSync(here("../fixtures/nim-sequences.json")));
const quotients = JSON.parse(readFileSync(here("../fixtures/cgsuite-quotients.json"))).cases;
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
  misere: (pins) => misereValue(kayles(), [pins]).outcome,
  quotient([code, upTo]) {
    const { order, pElements, images } = misereQuotient(octal(code), upTo);
    return { order, pCount: pElements.length, leastEquivalentHeap: images.map((x) => images.indexOf(x)) };
  },
  backsliding: (position) => `${loopyValue(backslidingToadsAndFrogs(), position)}`,
  outcome: (heaps) => createSolver(kayles()).outcome(heaps, "misere"),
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

const MEGABYTES = 512;
const SMALL_HEAP = `--max-old-space-size=${MEGABYTES}`;

function quotient(code) {
  const { upTo, expected } = quotients.find((entry) => entry.code === `0${code}`);
  const { order, pCount, leastEquivalentHeap } = expected;
  return {
    name: `The quotient of ${code} to heap ${upTo}, of order ${order}`,
    task: ["quotient", [code, upTo]],
    expected: { order, pCount, leastEquivalentHeap },
  };
}

// CGSuite's figures are in the same unit, but from single runs on another occasion.
const BOUNDED = [
  // The only single rows that the player to move loses are 1, 4, 9, 12 and 20 (Sibert and Conway).
  { name: "The misère canonical form of Kayles 40", task: ["misere", 40], expected: "N", peer: 3, bound: 3 },
  { ...quotient(".77"), peer: 0.5, bound: 2 },
  { ...quotient(".07"), peer: 55, bound: 110 },
  {
    name: "Backsliding Toads and Frogs `tttt..ffff`",
    task: ["backsliding", "tttt..ffff"],
    expected: "dud",
    peer: 7,
    bound: 14,
  },
  { name: "The misère outcome of Kayles 60, by the solver", task: ["outcome", [60]], expected: "N" },
];

function otherConventions() {
  const [unit, ...runs] = race(
    3,
    () => vector(YARDSTICK),
    ...BOUNDED.map((work) => () => isolated(import.meta.url, ...work.task, [SMALL_HEAP])),
  );
  table(
    "Work, in a heap of 512 MB",
    "Ours",
    `In units of ${time(unit)}`,
    "CGSuite's, from another run",
    "At most",
    "Peak memory",
  );
  for (const [i, { name, expected, peer = "", bound }] of BOUNDED.entries()) {
    assert.deepEqual(runs[i].result, expected, name);
    const units = ratio(runs[i], unit);
    const isOver = units > bound || runs[i].megabytes > MEGABYTES;
    row(name, time(runs[i]), units, peer, `${bound ?? ""}${isOver ? " (missed)" : ""}`, memory(runs[i]));
  }
}

function longSequence() {
  const file = join(scratch(), "kayles.txt");
  const words = ["nim-sequence", "--ruleset", "kayles", "--up-to", "20000000", "--output", file];
  const run = timed(() => execFileSync(process.execPath, [SMALL_HEAP, here("../../dist/cli.js"), ...words]));
  // 20,000,000 is 8 more than a multiple of the period 12, like the heap 80.
  assert.match(readFileSync(file).subarray(-80).toString(), /^20000000: +1\nProved/m);
  table("Work, in a heap of 512 MB", "Ours");
  row("`nim-sequence` of Kayles to 20,000,000, written as text", time(run));
}

const COMMANDS = [
  [["value", "7500", "--convention", "misere"], /: 7500\n/],
  [["evaluate", "600 + over", "--convention", "loopy"], /: 600over\n/],
];

function commands() {
  const runOf = (words) =>
    execFileSync(process.execPath, [here("../../dist/cli.js"), ...words], { stdio: "pipe" });
  const [unit, ...runs] = race(
    3,
    () => vector(YARDSTICK),
    ...COMMANDS.map(
      ([words]) =>
        () =>
          timed(() => runOf(words)),
    ),
  );
  table("Command, as a process", "Ours", `In units of ${time(unit)}`);
  for (const [i, [words, expected]] of COMMANDS.entries()) {
    assert.match(`${runs[i].result}`, expected);
    row(`\`${words.join(" ")}\``, time(runs[i]), ratio(runs[i], unit));
  }
}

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
  otherConventions();
  commands();
  longSequence();
}
