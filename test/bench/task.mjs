// One measurement, in a process of its own. Prints { seconds, megabytes, result }.
import { payoffFunction } from "scoring-nim";
import { payoffFunctionAsync } from "scoring-nim/node";
import { createSolver, domineering, kayles } from "scoring-nim/rulesets";
import { summary } from "./measure.mjs";

const BONUS = 3;
const games = { kayles: [kayles(), [30]], domineering: [domineering(), ".....|.....|.....|....."] };

const tasks = {
  payoff: (position) => summary(payoffFunction(position)),
  threads: async ({ position, threads }) => summary(await payoffFunctionAsync(position, { threads })),
  refusal(position) {
    try {
      return payoffFunction(position);
    } catch (error) {
      return error.code;
    }
  },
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

const [task, input] = process.argv.slice(2);
const started = performance.now();
const result = await tasks[task](JSON.parse(input));
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ seconds, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6, result }));
