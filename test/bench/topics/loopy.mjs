import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { backslidingToadsAndFrogs, createSolver, kayles, octal } from "scoring-nim/rulesets";
import { loopyValue, misereQuotient } from "scoring-nim/values";
import { here, isolated, memory, race, ratio, row, table, time } from "../measure.mjs";
import { vector } from "../rivals.mjs";

const YARDSTICK = [219, 171, 112];
const MEGABYTES = 512;
const { cases } = JSON.parse(readFileSync(here("../fixtures/cgsuite-quotients.json")));

export const tasks = {
  quotient([code, upTo]) {
    const { order, pElements, images } = misereQuotient(octal(code), upTo);
    return { order, pCount: pElements.length, leastEquivalentHeap: images.map((x) => images.indexOf(x)) };
  },
  backsliding: (position) => `${loopyValue(backslidingToadsAndFrogs(), position)}`,
  outcome: (heaps) => createSolver(kayles()).outcome(heaps, "misere"),
};

function quotient(code) {
  const { upTo, expected } = cases.find((entry) => entry.code === `0${code}`);
  const { order, pCount, leastEquivalentHeap } = expected;
  return {
    name: `The quotient of ${code} to heap ${upTo}, of order ${order}`,
    task: ["quotient", [code, upTo]],
    expected: { order, pCount, leastEquivalentHeap },
  };
}

// CGSuite's figures are in the same unit, but from single runs on another occasion.
const WORKS = [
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

export function report() {
  const heap = [`--max-old-space-size=${MEGABYTES}`];
  const [unit, ...runs] = race(
    3,
    () => vector(YARDSTICK),
    ...WORKS.map((work) => () => isolated(import.meta.url, ...work.task, heap)),
  );
  table(
    "Work, from a cold cache",
    "Ours",
    `In units of ${time(unit)}`,
    "CGSuite's, from another run",
    "At most",
    "Peak memory",
  );
  for (const [i, { name, expected, peer = "", bound }] of WORKS.entries()) {
    assert.deepEqual(runs[i].result, expected, name);
    const units = ratio(runs[i], unit);
    const isOver = units > bound || runs[i].megabytes > MEGABYTES;
    row(name, time(runs[i]), units, peer, `${bound ?? ""}${isOver ? " (missed)" : ""}`, memory(runs[i]));
  }
}
