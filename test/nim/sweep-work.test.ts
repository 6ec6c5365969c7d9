// The rules of docs/proofs/sweep.md change no result, so only counts of work can show that they act.
import { expect, test } from "vitest";
import { Meter } from "../../src/base/meter.js";
import { boxSize } from "../../src/nim/sweep/box.js";
import { runJob, sweepJob } from "../../src/nim/sweep/job.js";
import { Sweep } from "../../src/nim/sweep/sweep.js";
import { unprunedValues } from "../support/unpruned.js";

/** The rows entered, their positions before the tails, and the positions tested and evaluated, in the last strip. */
function workOf(piles, strips, withPeaks = false) {
  const sweep = new Sweep(piles, withPeaks);
  const { row } = sweep;
  for (const from of strips.slice(0, -1)) sweep.run(from);
  Object.assign(row, { tested: 0, evaluated: 0 });
  const work = { rows: 0, beforeTails: 0 };
  const enter = row.enter.bind(row);
  row.enter = () => {
    enter();
    work.rows++;
    work.beforeTails += row.tails - row.y;
  };
  sweep.run(strips.at(-1));
  return { ...work, tested: row.tested, evaluated: row.evaluated };
}

const THREE = [112, 171, 219];

test("tails end a row after a few positions, however long it is", () => {
  for (const piles of [THREE, [21, 900, 920], [12, 20, 50, 80]]) {
    const { rows, tested } = workOf(piles, [-16]);
    expect(rows).toBe(boxSize(piles.slice(0, -1)));
    expect(tested).toBeLessThan(4 * rows);
    expect(boxSize(piles)).toBeGreaterThan(40 * rows);
  }
});

test("a tail that is lowered starts as early as it can", () => {
  const sweep = new Sweep([9, 20, 31, 50]);
  sweep.run(60);
  const { cells, first, tail } = sweep.lines;
  const repeats = (entry) => [0, 1].every((cell) => cells[2 * entry + cell] === cells[2 * entry - 2 + cell]);
  const late = tail.filter((entry, plane) => entry > first[plane] && repeats(entry));
  expect(late.length).toBeLessThan(tail.length / 20);
});

test("no row goes past the point where its pile is dominant", () => {
  for (const from of [-16, 48, -112])
    expect(workOf([9, 40, 5000], [from])).toEqual(workOf([9, 40, 60], [from]));
});

test("most positions that are tested are quiet", () => {
  const { tested, evaluated } = workOf(THREE, [300]);
  expect(evaluated).toBeLessThan(tested / 5);
});

test("the peaks of planes spare whole rows", () => {
  expect(workOf(THREE, [48], true).rows).toBeLessThan(workOf(THREE, [48]).rows / 4);
});

test("the peaks of blocks spare much of the rows that are entered", () => {
  const { tested, beforeTails } = workOf([250, 380, 500], [1100], true);
  expect(tested).toBeLessThan(0.6 * beforeTails);
});

test("long rows get peaks without being asked", () => {
  const sweep = new Sweep(THREE);
  sweep.run(48);
  expect(sweep.row.tested).toBe(workOf(THREE, [48], true).tested);
});

test.each([
  [THREE, 256, 288, (s) => 2 * s + 2 > 287],
  [THREE, -288, -320, (s) => 2 * s + 2 > 287],
  [[10, 11, 12], 0, 32, (s) => s + 12 > 31],
])("in %j, the strip from %i spares the one from %i its settled rows", (piles, inner, outer, isLeft) => {
  let left = 0;
  for (let z = 0; z <= piles[0]; z++) for (let y = z; y <= piles[1]; y++) left += Number(isLeft(z + y));
  expect(workOf(piles, [inner, outer]).rows).toBe(left);
  expect(workOf(piles, [outer, inner]).rows).toBe(boxSize(piles.slice(0, -1)));
});

test("one strip finds both straight ends", () => {
  for (const piles of [
    [2, 5, 7],
    [2, 2, 2],
    [1, 3, 4, 6],
    [4, 9, 13],
    [1, 2, 2, 3, 3, 5],
    [3, 5, 6, 7],
  ]) {
    const reach = piles.reduce((a, b) => a + b) + 3;
    const { top } = unprunedValues(piles, reach);
    for (const withPeaks of [false, true])
      expect(new Sweep(piles, withPeaks).farPayoffs(reach)).toEqual([top[0], top.at(-1)]);
  }
});

test("no strip past the last breakpoints is swept", () => {
  const reports = [];
  const meter = new Meter({ onProgress: (progress) => reports.push(progress) });
  const { breakpoints } = runJob(sweepJob([6, 9, 13, 17, 22], meter));
  const [least, most] = [breakpoints[0], breakpoints.at(-1)].map(({ x }) => Number(x));
  // There is a report at the start, and one after each strip.
  expect(reports.length - 1).toBe(Math.ceil((most - least) / 32));
  expect(reports.length - 1).toBeLessThan(reports[0].total);
});
