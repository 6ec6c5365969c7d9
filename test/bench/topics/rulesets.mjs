// The general solver, beside a plain minimax, and the questions that it must refuse.
import assert from "node:assert/strict";
import { census } from "scoring-nim/experiments";
import * as rulesets from "scoring-nim/rulesets";
import { gameValue } from "scoring-nim/values";
import { isolated, memory, race, ratio, row, table, time, timed } from "../measure.mjs";

const BONUS = 3;
const HEAP = ["--max-old-space-size=512"];

/** Each makes a ruleset and a position. */
const GAMES = {
  "Kayles, a row of 30": ({ kayles }) => [kayles(), [30]],
  "Domineering, 4×5": ({ domineering }) => [domineering(), ".....|.....|.....|....."],
  "Dots and Boxes, 2×3": ({ dotsAndBoxes }) => {
    const game = dotsAndBoxes({ rows: 2, columns: 3 });
    return [game, game.start];
  },
  "Subtraction {1,2,3} at 5,000": ({ subtraction }) => [subtraction([1, 2, 3]), [5000]],
  "Subtraction {1,2,3} at 100,000": ({ subtraction }) => [subtraction([1, 2, 3]), [100_000]],
  "Subtraction {2,3,7} at 10^9": ({ subtraction }) => [subtraction([2, 3, 7]), [1e9]],
  "Kayles, a row of 200": ({ kayles }) => [kayles(), [200]],
  "Kayles, a row of 10^6": ({ kayles }) => [kayles(), [1e6]],
  "Domineering, 200×200": ({ domineering }) => [domineering(), Array(200).fill(".".repeat(200)).join("|")],
  "Kotzig's Nim on 10^5 cells": ({ kotzig }) => [kotzig({ cells: 1e5, steps: [1, 2] }), [0]],
};

const PILES = [40, 30, 20];

const VARIANTS = {
  "Weights (1,2,3)": { weights: [1, 2, 3] },
  "N for each emptied pile": { perPile: { bonuses: 1 }, last: { bonuses: 0 } },
};

/** The same rules as a user would write them. */
function ownRuleset({ weights, perPile }) {
  return {
    moves: (piles) =>
      piles.flatMap((size, i) =>
        Array.from({ length: size }, (_, leave) => ({
          points: (weights?.[i] ?? 1) * (size - leave),
          bonuses: perPile && leave === 0 ? 1 : 0,
          to: piles.with(i, leave),
        })),
      ),
    ...(perPile && { terminalPayoff: () => 0 }),
  };
}

/** Memoised minimax on floats, with no checks and no limits. */
function minimax({ moves, key, partizan }) {
  const memos = { left: new Map(), right: new Map() };
  const value = (position, player) => {
    const [memo, id] = [memos[partizan ? player : "left"], key(position)];
    let best = memo.get(id);
    if (best !== undefined) return best;
    for (const { points, to, again } of moves(position, player)) {
      const goesOn = again && !moves(to, player).next().done;
      const rest = goesOn ? value(to, player) : -value(to, player === "left" ? "right" : "left");
      best = Math.max(best ?? -Infinity, points + rest);
    }
    memo.set(id, best ?? -BONUS);
    return best ?? -BONUS;
  };
  return value;
}

function orRefusal(question) {
  try {
    return question();
  } catch (error) {
    if (error.code !== "LIMIT_EXCEEDED") throw error;
    return `refused by ${error.option}`;
  }
}

export const tasks = {
  payoff(name) {
    const [ruleset, start] = GAMES[name](rulesets);
    return orRefusal(() => Number(rulesets.createSolver(ruleset).payoff(start, "left").at(BONUS)));
  },
  payoffAt(name) {
    const [ruleset, start] = GAMES[name](rulesets);
    return Number(rulesets.createSolver(ruleset).payoffAt(start, BONUS, "left"));
  },
  minimax(name) {
    const [ruleset, start] = GAMES[name](rulesets);
    const value = minimax(ruleset);
    // One long heap would overflow the call stack, so it is reached in stages.
    if (name.startsWith("Subtraction"))
      for (let heap = 0; heap < start[0]; heap += 1000) value([heap], "left");
    return value(start, "left");
  },
  value(name) {
    return orRefusal(() => `${gameValue(...GAMES[name](rulesets))}`);
  },
  census: (family) => orRefusal(() => census(family).size),
};

const run = (task, input, flags) => () => isolated(import.meta.url, task, input, flags);

function besideMinimax(task, name, rounds = 5) {
  const [us, plain] = race(rounds, run(task, name, HEAP), run("minimax", name));
  assert.equal(us.result, plain.result);
  row(`${name}: \`${task}\``, time(us), `minimax at one N: ${time(plain)}`, ratio(plain, us), memory(us));
}

/** Each round has a new solver. The first of ours also compiles the code, so it is shown apart. */
function besideOwnRuleset(name) {
  const solve = (ruleset) => () => timed(() => JSON.stringify(rulesets.createSolver(ruleset).payoff(PILES)));
  const sweep = solve(rulesets.nim(VARIANTS[name]));
  const first = sweep();
  const [[us], [own]] = [race(5, sweep), race(2, solve(ownRuleset(VARIANTS[name])))];
  assert.equal(us.result, own.result);
  row(name, time(us), time(first), time(own), ratio(own, us));
}

function refusal(name, task = "payoff", input = name) {
  const refused = run(task, input, HEAP)();
  assert.match(refused.result, /^refused/);
  row(name, time(refused), refused.result, memory(refused));
}

export function report() {
  table(`A variant at (${PILES})`, "Its sweep", "The first run", "As a user's ruleset", "Speed against that");
  for (const name of Object.keys(VARIANTS)) besideOwnRuleset(name);

  table("Work", "Ours", "Beside", "Speed against that", "Peak memory");
  besideMinimax("payoff", "Kayles, a row of 30");
  besideMinimax("payoff", "Domineering, 4×5");
  besideMinimax("payoff", "Dots and Boxes, 2×3");
  besideMinimax("payoffAt", "Subtraction {1,2,3} at 100,000");
  besideMinimax("payoff", "Subtraction {1,2,3} at 5,000", 1);

  table("In a 512 MB heap", "Time", "Result", "Peak memory");
  refusal("Kayles, a row of 10^6");
  refusal("Subtraction {2,3,7} at 10^9");
  refusal("Subtraction {1,2,3} at 100,000");
  refusal("Kotzig's Nim on 10^5 cells");
  refusal("A census of two piles up to 10^5", "census", { piles: 2, maxPile: 1e5 });
  refusal("Kayles, a row of 200");
  refusal("Domineering, 200×200");
  refusal("The value of Domineering, 200×200", "value", "Domineering, 200×200");
}
