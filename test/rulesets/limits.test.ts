import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { LimitError } from "../../src/index.js";
import { createSolver, kayles, subtraction, withPoints } from "../../src/rulesets/index.js";
import { expectRefusal, thrownBy } from "../support/assertions.js";

const longKeys = {
  moves: (n) => (n > 0 ? [{ points: 1, to: n - 1 }] : []),
  key: (n) => `${n}`.padStart(1000),
};

test.each([
  ["the pieces of functions", subtraction([1, 2, 3]), [300]],
  ["pieces on bigints", withPoints(subtraction([1, 2, 3]), ({ points }) => points.mul(10n ** 20n)), [80]],
  ["long keys", longKeys, 500],
])("%s count as steps", (_, ruleset, position) => {
  const error = thrownBy(() => createSolver(ruleset, { maxSteps: 1e5 }).payoff(position));
  expect(error).toBeInstanceOf(LimitError);
  expect(error).toMatchObject({ option: "maxSteps", limit: 1e5 });
});

test("short functions and keys cost no steps", () => {
  // Whoever starts a row of Kayles wins it, by splitting it evenly and then copying.
  expect(Number(createSolver(kayles(), { maxSteps: 1 }).payoff([20]).slopes.at(-1))).toBe(1);
});

test("what would exhaust the heap is refused, and the next question is answered", () => {
  const program = `
    import { createSolver, kotzig, subtraction } from "scoring-nim/rulesets";
    const bulky = { moves: ([n]) => [{ points: 1, to: new Array(5000).fill(n + 1) }], key: ([n]) => n };
    const ring = kotzig({ cells: 1e5, steps: [1, 2] });
    for (const [ruleset, position] of [[bulky, [0]], [ring, [0]], [subtraction([2, 3, 7]), [1e9]], [subtraction([1]), [20001]]]) {
      try {
        console.log(String(createSolver(ruleset).payoff(position)));
      } catch (error) {
        console.log(error.name, error.option);
      }
    }
    // Many small questions fill it too.
    const solver = createSolver(subtraction([1, 2, 3]));
    try {
      for (let n = 0; ; n += 50) solver.payoff([n]);
    } catch (error) {
      console.log(error.option, Number(solver.payoff([2000]).slopes.at(-1)));
    }`;
  const flags = ["--max-old-space-size=128", "--input-type=module", "-e", program];
  const { stdout } = spawnSync(process.execPath, flags, { encoding: "utf8" });
  expect(stdout).toBe(`${"LimitError --max-old-space-size\n".repeat(3)}N + 1\n--max-old-space-size -1\n`);
});

test("a heap that is full of garbage refuses nothing", () => {
  const program = `
    import { getHeapStatistics } from "node:v8";
    import { createSolver, subtraction } from "scoring-nim/rulesets";
    const solver = createSolver(subtraction([1]));
    solver.payoff([1000]);
    let junk = [];
    while (getHeapStatistics().used_heap_size < 0.87 * 2 ** 27) junk.push(new Array(50000).fill(0));
    junk = undefined;
    console.log(String(solver.payoff([2001])));`;
  const flags = ["--max-old-space-size=128", "--input-type=module", "-e", program];
  expect(spawnSync(process.execPath, flags, { encoding: "utf8" }).stdout).toBe("N + 1\n");
});

const ENDLESS = `
  const bulky = { moves: ([n]) => [{ points: 1, to: new Array(10000).fill(n + 1) }], key: ([n]) => n };
  import("scoring-nim/rulesets")
    .then(({ createSolver }) => createSolver(bulky).payoff([0]))
    .catch(({ option, limit }) => console.log(option, Math.round(limit / 0.8 / 2 ** 20)));`;

const IN_A_THREAD = `new (require("node:worker_threads").Worker)(${JSON.stringify(ENDLESS)},
  { eval: true, resourceLimits: { maxOldGenerationSizeMb: 512 } })`;

/** Under load, the space for young objects sometimes passes its full size. Here it always does. */
const OVERSHOOTING = `
  const read = v8.getHeapSpaceStatistics;
  v8.getHeapSpaceStatistics = () =>
    read().map((space) => (space.space_name === "new_space" ? { ...space, space_size: 1.25 * space.space_size } : space));
  ${ENDLESS}`;

test.each([
  [256, "a flag, though a space overshoots", ["--max-old-space-size=256", "-e", OVERSHOOTING], ""],
  [256, "a flag", ["--max-old-space-size=256", "-e", ENDLESS], ""],
  [512, "a flag over NODE_OPTIONS", ["--max_old_space_size=512", "-e", ENDLESS], "--max-old-space-size=4000"],
  [768, "NODE_OPTIONS", ["-e", ENDLESS], "--max-old-space-size=768"],
  [512, "a thread's limits", ["-e", IN_A_THREAD], ""],
])("an endless game is refused in a heap of %i MB, set by %s", (megabytes, _, words, NODE_OPTIONS) => {
  const { stdout } = spawnSync(process.execPath, words, {
    encoding: "utf8",
    env: { ...process.env, NODE_OPTIONS },
  });
  expect(stdout).toBe(`--max-old-space-size ${megabytes}\n`);
});

test("progress counts positions, and has a total only at the end", () => {
  const reports = [];
  const solver = createSolver(subtraction([1]), { onProgress: (progress) => reports.push(progress) });
  solver.payoff([99_999]);
  expect([reports[0], reports.at(-1)]).toEqual([
    { done: 0, total: Infinity },
    { done: 100_000, total: 100_000 },
  ]);
  expect(reports.length).toBeGreaterThan(3);
  expect(reports.slice(1).every(({ done }, i) => done > reports[i].done)).toBe(true);
});

test("options are checked, and null is none", () => {
  expectRefusal(
    () => createSolver(kayles(), { onProgress: true }),
    "INVALID_OPTION",
    /onProgress must be a function/,
  );
  expectRefusal(() => createSolver(kayles(), { maxSteps: 0 }), "INVALID_OPTION", /maxSteps/);
  expect(createSolver(kayles(), null).outcome([1])).toBe("N");
});
