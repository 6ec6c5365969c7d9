import { expect, test } from "vitest";
import { gameIn, isLoopy, type Problem } from "../../src/explorer/problem.js";
import { WITHIN_REACH } from "../../src/explorer/solving/limits.js";
import { TASKS } from "../../src/explorer/solving/tasks.js";

/** What a reader of the advice would type. */
function typed(name: string, advice: string): [rules: string, position: string] {
  const [a, b] = Array.from(advice.matchAll(/\d+/g), Number);
  if (advice.includes("pile")) return [name, advice.startsWith("two") ? `${a} ${a}` : `${a}`];
  if (advice.includes("cells")) return [`${name}:${a}:1,2`, "0"];
  if (advice.includes("boxes")) {
    const rules = `${name}:${a}x${b}`;
    return [rules, `${gameIn({ rules, player: "left" }).start}`];
  }
  const squares = (advice.includes("full") ? "xo" : "..").repeat(b);
  return [name, Array.from({ length: a }, (_, row) => squares.slice(row % 2, b + (row % 2))).join("|")];
}

test.for(Object.entries(WITHIN_REACH))(
  "the page solves the size that it advises for %s",
  ([name, advice]) => {
    const [rules, position] = typed(name, advice);
    const problem: Problem = { rules, position, player: "left" };
    expect(() => TASKS[isLoopy(problem) ? "draws" : "payoff"](problem, () => {})).not.toThrow();
  },
);
