// However the heap's size was set, a game that would fill it is refused.
import { spawnSync } from "node:child_process";
import { totalmem } from "node:os";
import { expect, test } from "vitest";

const printed = (...words) =>
  spawnSync(process.execPath, words, { encoding: "utf8", env: { ...process.env, NODE_OPTIONS: "" } }).stdout;

const endless = (to) => `
  const ruleset = { moves: ({ n }) => [{ points: 1, to: ${to} }], key: ({ n }) => n };
  import("scoring-nim/rulesets")
    .then(({ createSolver }) => createSolver(ruleset, { maxPositions: Infinity }).payoff({ n: 0 }))
    .catch(({ code }) => console.log(code));`;
const BULKY = endless("{ n: n + 1, bulk: new Array(2000).fill(n) }");
/** The engine may learn to make such objects old at once, and then its young generation does not grow to full size. */
const SMALL = endless("{ n: n + 1, bulk: [n, n, n, n, n, n, n, n] }");
const inThread = (options) =>
  `new (require("node:worker_threads").Worker)(${JSON.stringify(BULKY)}, { eval: true, ${options} })`;

test.each([
  ["a flag, of 32 MB", ["--max-old-space-size=32", "-e", BULKY]],
  ["a flag, with small objects", ["--max-old-space-size=128", "-e", SMALL]],
  [
    "flags, with a larger young generation",
    ["--max-old-space-size=400", "--max-semi-space-size=128", "-e", BULKY],
  ],
  ["a flag that a thread does not see", ["--max-old-space-size=128", "-e", inThread("execArgv: []")]],
  ["a thread's limits", ["-e", inThread("resourceLimits: { maxOldGenerationSizeMb: 64 }")]],
])("an endless game is refused in a heap set by %s", { timeout: 60_000 }, (_, words) => {
  expect(printed(...words)).toBe("LIMIT_EXCEEDED\n");
});

test.runIf(process.allowedNodeEnvironmentFlags.has("--max-old-space-size-percentage"))(
  "an endless game is refused in a heap set as a percentage",
  { timeout: 60_000 },
  () => {
    const percentage = (100 * 2 ** 28) / totalmem();
    expect(printed(`--max-old-space-size-percentage=${percentage}`, "-e", BULKY)).toBe("LIMIT_EXCEEDED\n");
  },
);

test("a heap that is set only for children refuses nothing", { timeout: 60_000 }, () => {
  const program = `
    process.env.NODE_OPTIONS = "--max-old-space-size=16";
    const { createSolver, subtraction } = require("scoring-nim/rulesets");
    console.log(createSolver(subtraction([1, 2])).payoffAt([300000], 0).toFraction());`;
  expect(printed("-e", program)).toBe("0\n");
});
