import assert from "node:assert/strict";
import { createSolver, domineering, kayles } from "scoring-nim/rulesets";
import { isolated, memory, race, ratio, row, table, time } from "../measure.mjs";

const BONUS = 3;
const games = { kayles: [kayles(), [30]], domineering: [domineering(), ".....|.....|.....|....."] };

export const tasks = {
  solver(name) {
    const [ruleset, start] = games[name];
    return Number(createSolver(ruleset).payoff(start, "left").at(BONUS));
  },
  minimax(name) {
    const [{ moves, key, partizan }, start] = games[name];
    const memos = { left: new Map(), right: new Map() };
    const value = (position, player) => {
      const [memo, id] = [memos[partizan ? player : "left"], key(position)];
      let best = memo.get(id);
      if (best !== undefined) return best;
      for (const { points, to } of moves(position, player)) {
        best = Math.max(best ?? -Infinity, points - value(to, player === "left" ? "right" : "left"));
      }
      memo.set(id, best ?? -BONUS);
      return best ?? -BONUS;
    };
    return value(start, "left");
  },
};

export function report() {
  table("Work", "Ours", "Beside", "Speed against that", "Peak memory");
  for (const [name, game] of [
    ["Kayles, a row of 30", "kayles"],
    ["Domineering, 4×5", "domineering"],
  ]) {
    const [us, plain] = race(
      5,
      () => isolated(import.meta.url, "solver", game),
      () => isolated(import.meta.url, "minimax", game),
    );
    assert.equal(us.result, plain.result);
    row(name, time(us), `minimax at one N: ${time(plain)}`, ratio(plain, us), memory(us));
  }
}
