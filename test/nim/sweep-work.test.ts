// The rules of docs/sweep.md change no result, so only counts of work can show that they act.
import { expect, test, vi } from "vitest";
import { payoffFunction } from "../../src/index.js";
import { boxSize } from "../../src/nim/sweep/box.js";
import { Sweep } from "../../src/nim/sweep/sweep.js";

/** The rows entered, the positions tested and the positions evaluated in the last of these strips. */
function workOf(piles, strips, withPeaks = false) {
  const sweep = new Sweep(piles, withPeaks);
  const { row } = sweep;
  for (const from of strips.slice(0, -1)) sweep.run(from);
  const work = { rows: 0, tested: -row.tested, evaluated: -row.evaluated };
  const enter = row.enter.bind(row);
  row.enter = () => {
    work.rows++;
    enter();
  };
  sweep.run(strips.at(-1));
  return { rows: work.rows, tested: work.tested + row.tested, evaluated: work.evaluated + row.evaluated };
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

test("the peaks of blocks spare most of a row that is entered", () => {
  const [plain, bounded] = [false, true].map((withPeaks) => workOf(THREE, [480], withPeaks));
  expect(bounded.tested / bounded.rows).toBeLessThan(plain.tested / plain.rows / 2);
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

test("past the last breakpoints only the outermost strips are swept", () => {
  const run = vi.spyOn(Sweep.prototype, "run");
  const { breakpoints } = payoffFunction([40, 35, 31, 22]);
  const swept = run.mock.calls.map(([from]) => from);
  run.mockRestore();
  const [left, right] = [breakpoints[0].x, breakpoints.at(-1).x].map(Number);
  expect(swept.filter((from) => from >= right || from + 32 <= left)).toEqual([112, -144]);
  expect(swept.length).toBeLessThan(9);
});
