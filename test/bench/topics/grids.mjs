import assert from "node:assert/strict";
import { payoffFunction, payoffTable } from "scoring-nim";
import { grid } from "scoring-nim/experiments";
import { isolated, memory, race, ratio, row, table, time } from "../measure.mjs";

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
  family: (most) => Array.from(payoffTable(slice(most)), ({ payoff }) => atBonus(payoff)),
  list: (most) => Array.from(payoffTable(listOf(most)), ({ payoff }) => atBonus(payoff)),
  oneByOne: (most) => listOf(most).map((position) => atBonus(payoffFunction(position))),
};

function contest(most, ...names) {
  return race(3, ...names.map((name) => () => isolated(import.meta.url, name, most)));
}

export function report() {
  table("Work", "Ours", "Beside", "Our time over that", "Peak memory");

  const [square, half] = contest(200, "grid", "family");
  for (const [i, [x, y]] of listOf(200).entries()) {
    assert.deepEqual([square.result[x][y], square.result[y][x]], [half.result[i], half.result[i]]);
  }
  const rival = `a table of its ${half.result.length} different positions: ${time(half)}`;
  row("A grid of f(x,y,9) at one N, up to 200", time(square), rival, ratio(square, half), memory(square));

  const [list, family, alone] = contest(78, "list", "family", "oneByOne");
  assert.deepEqual(list.result, alone.result);
  assert.deepEqual(family.result, alone.result);
  const work = `A list of ${list.result.length} positions (x,y,9)`;
  row(work, time(list), `the same as a family: ${time(family)}`, ratio(list, family), memory(list));
  row(work, time(list), `one by one: ${time(alone)}`, ratio(list, alone), memory(list));
}
