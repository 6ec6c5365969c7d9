// One payoff of huge piles, beside the whole function of a position of ordinary size.
import assert from "node:assert/strict";
import { bestMove, payoffAt, payoffFunction, strategy } from "scoring-nim";
import { isolated, memory, race, ratio, row, summary, table, time } from "../measure.mjs";
import { vector } from "../rivals.mjs";

const YARDSTICK = [219, 171, 112];
const RANGE = { from: -20, to: 20 };

/** For each range, its left end and what its first move leaves in the largest pile. */
const outline = (ranges) => ranges.map(({ from, moves }) => [from.toFraction(), moves[0].to[0]]);

export const tasks = {
  payoff: ([position, bonus]) => payoffAt(position, bonus).toFraction(),
  move: ([position, bonus]) => bestMove(position, bonus),
  function: (position) => summary(payoffFunction(position)),
  strategy: (position) => outline(strategy(position, RANGE)),
};

/** The value at N of a function that the baseline has printed. Its slopes are 1 and -1 by turns. */
function valueAt({ breakpoints, leftSlope }, bonus) {
  const passed = breakpoints.filter(([x]) => x <= bonus).length;
  const [x, y] = breakpoints[Math.max(0, passed - 1)];
  return y + leftSlope * (-1) ** passed * (bonus - x);
}

/**
 * No rival reaches these piles, so each payoff is checked against the baseline's for a smaller position and bonus.
 * The first two have the same payoff by Theorem 4, but for `more`. For the last that is only observed: it keeps its
 * gap, its residues, and a level well above |N|.
 */
const cases = [
  {
    name: "(10^15, 7·10^14, 3·10^14) at 50",
    question: [[1e15, 7e14, 3e14], 50],
    smaller: [[60, 59, 58], 50],
    more: 6e14 - 59,
  },
  {
    name: "(10^9+3, 10^9, 150) at 300",
    question: [[1e9 + 3, 1e9, 150], 300],
    smaller: [[610, 607, 150], 300],
  },
  {
    name: "(10^15+2, 10^15, 15) at 9·10^14",
    question: [[1e15 + 2, 1e15, 15], 9e14],
    smaller: [[402, 400, 15], 320],
  },
];

export function report({ quick }) {
  const expected = vector(YARDSTICK).result;
  table(
    "Position and bonus",
    "`payoffAt`",
    "`bestMove`",
    "Function of (219,171,112)",
    "Speed of `payoffAt` against that",
    "Peak memory",
  );
  for (const { name, question, smaller, more = 0 } of cases) {
    const [payoff, move, whole] = race(
      quick ? 2 : 7,
      () => isolated(import.meta.url, "payoff", question),
      () => isolated(import.meta.url, "move", question),
      () => isolated(import.meta.url, "function", YARDSTICK),
    );
    assert.deepEqual(whole.result, expected);
    assert.equal(payoff.result, `${valueAt(vector(smaller[0]).result, smaller[1]) + more}`);
    assert.equal(
      payoffAt(move.result.to, question[1]).neg().add(move.result.take).toFraction(),
      payoff.result,
    );
    row(name, time(payoff), time(move), time(whole), ratio(whole, payoff), memory(payoff));
  }

  table("Best moves over a range", "Time", "In units", "Peak memory");
  const [part, unit] = race(
    quick ? 1 : 5,
    () => isolated(import.meta.url, "strategy", [1000001, 1000000, 3]),
    () => vector(YARDSTICK),
  );
  // It is only observed that a smaller position with the same residues has the same ranges.
  assert.deepEqual(part.result, outline(strategy([101, 100, 3], RANGE)));
  row("`strategy` of (1000001,1000000,3) from -20 to 20", time(part), ratio(part, unit), memory(part));
}
