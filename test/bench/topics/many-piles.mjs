// One payoff of many large piles, in units of the vector build's time on (219,171,112).
import assert from "node:assert/strict";
import { bestLine, bestMove, payoffAt } from "scoring-nim";
import { isolated, memory, race, ratio, row, table, time } from "../measure.mjs";
import { vector } from "../rivals.mjs";

export const tasks = {
  payoff: ([position, bonus]) => payoffAt(position, bonus).toFraction(),
  move: ([position, bonus]) => bestMove(position, bonus),
};

let seed = 1;
function randomPiles(count) {
  return Array.from({ length: count }, () => {
    seed = (seed * 48271) % (2 ** 31 - 1);
    return 5e13 + 46_567 * seed;
  });
}

const cases = [
  ["30 random piles near 10^14", randomPiles(30), -8],
  ["Six such piles", randomPiles(6), 12],
  ["Five such piles", randomPiles(5), 20],
  ["(1,2,...,60)", Array.from({ length: 60 }, (_, i) => i + 1), 12],
];

export function report({ quick }) {
  table("Position", "N", "`payoffAt`", "In units", "`bestMove`", "Peak memory");
  for (const [name, ...question] of cases) {
    const [payoff, move, unit] = race(
      quick ? 1 : 5,
      () => isolated(import.meta.url, "payoff", question),
      () => isolated(import.meta.url, "move", question),
      () => vector([219, 171, 112]),
    );
    // No rival reaches these piles, so each payoff is checked by playing the game out and counting the stones.
    const line = bestLine(...question);
    assert.equal(line.payoff.toFraction(), payoff.result);
    assert.deepEqual(line.moves[0], move.result);
    row(name, question[1], time(payoff), ratio(payoff, unit), time(move), memory(payoff));
  }
}
