import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { payoffFunction, payoffTable } from "scoring-nim";
import { grid } from "scoring-nim/experiments";
import { here, isolated, memory, race, ratio, row, table, time, timed } from "../measure.mjs";
import { vector } from "../rivals.mjs";

const BONUS = 3;
const atBonus = (payoff) => Number(payoff.at(BONUS));
const slice = (maxPile) => ({ piles: 2, maxPile, beside: [9] });

/** The members of `slice(maxPile)`, in its order. */
function listOf(maxPile) {
  const upTo = (last) => Array.from({ length: last + 1 }, (_, pile) => pile);
  return upTo(maxPile).flatMap((x) => upTo(x).map((y) => [x, y, 9]));
}

export const tasks = {
  grid: (most) => grid({ x: [0, most], y: [0, most], position: (x, y) => [x, y, 9], value: atBonus }).cells,
  gridAt: (most) =>
    grid({ x: [0, most], y: [0, most], position: (x, y) => [x, y, 9], bonus: BONUS, value: Number }).cells,
  family: (most) => Array.from(payoffTable(slice(most)), ({ payoff }) => atBonus(payoff)),
  list: (most) => Array.from(payoffTable(listOf(most)), ({ payoff }) => atBonus(payoff)),
  oneByOne: (most) => listOf(most).map((position) => atBonus(payoffFunction(position))),
};

function contest(most, ...names) {
  return race(3, ...names.map((name) => () => isolated(import.meta.url, name, most)));
}

/** A whole process of Node, with its start, which prints JSON. */
const started =
  (...words) =>
  () =>
    timed(() => JSON.parse(execFileSync(process.execPath, words, { cwd: here("."), maxBuffer: 2 ** 28 })));

/** A command at one N, beside a program that calls `payoffAt` for each of the same positions. */
function besideCalls(command, valuesIn, positions) {
  const program = `import { payoffAt } from "scoring-nim";
    console.log(JSON.stringify((${positions})().map((position) => payoffAt(position, ${BONUS}).toFraction())));`;
  const typed = `${command} --bonus ${BONUS}`;
  const [ours, calls] = race(
    3,
    started(here("../../dist/cli.js"), ...typed.split(" "), "--format", "json"),
    started("--input-type=module", "-e", program),
  );
  assert.deepEqual(valuesIn(ours.result), calls.result);
  const rival = `a program with ${calls.result.length} calls of payoffAt: ${time(calls)}`;
  row(`\`${typed}\`, as a process`, time(ours), rival, ratio(ours, calls), "");
}

/** A command as a process, beside the unit: the vector build's time on (219,171,112). */
function commandInUnits(command, expected) {
  const words = [here("../../dist/cli.js"), ...command.split(" ")];
  const run = () =>
    timed(() => execFileSync(process.execPath, words, { encoding: "utf8", maxBuffer: 2 ** 28 }));
  const [ours, unit] = race(3, run, () => vector([219, 171, 112]));
  assert.match(ours.result, expected);
  row(`\`${command}\`, as a process`, time(ours), `one unit: ${time(unit)}`, ratio(ours, unit), "");
}

export function report() {
  table("Work", "Ours", "Beside", "Our time over that", "Peak memory");

  const [square, half, atOne] = contest(200, "grid", "family", "gridAt");
  for (const [i, [x, y]] of listOf(200).entries()) {
    assert.deepEqual([square.result[x][y], square.result[y][x]], [half.result[i], half.result[i]]);
  }
  const rival = `a table of its ${half.result.length} different positions: ${time(half)}`;
  row("A grid of f(x,y,9) at one N, up to 200", time(square), rival, ratio(square, half), memory(square));
  assert.deepEqual(atOne.result, square.result);
  row(
    "The same grid, given `bonus`",
    time(atOne),
    `from functions: ${time(square)}`,
    ratio(atOne, square),
    memory(atOne),
  );

  const [list, family, alone] = contest(78, "list", "family", "oneByOne");
  assert.deepEqual(list.result, alone.result);
  assert.deepEqual(family.result, alone.result);
  const work = `A list of ${list.result.length} positions (x,y,9)`;
  row(work, time(list), `the same as a family: ${time(family)}`, ratio(list, family), memory(list));
  row(work, time(list), `one by one: ${time(alone)}`, ratio(list, alone), memory(list));

  besideCalls(
    "sequence x+1,x,1 --x 0..3000",
    ({ terms }) => terms,
    () => Array.from({ length: 3001 }, (_, x) => [x + 1, x, 1]),
  );
  besideCalls(
    "grid x,y,5 --x 1000000..1000099 --y 1000000..1000099",
    ({ cells }) => cells.flat(),
    () => Array.from({ length: 1e4 }, (_, i) => [1e6 + Math.floor(i / 100), 1e6 + (i % 100), 5]),
  );
  commandInUnits("phases y+1,y,2 --y 0..200", /x → y − 2/);
  commandInUnits("104001 104000 2", /^Breakpoints \(104003\)/m);
}
