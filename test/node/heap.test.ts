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
    .catch(({ code }) => console.log(code))`;
const ofLength = (length) => endless(`{ n: n + 1, bulk: new Array(${length}).fill(n) }`);
const BULKY = ofLength(2000);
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

test.each([
  ["fit only two to a page of the heap", 64, ofLength(11_000)],
  ["fill the heap in about a hundred moves", 64, ofLength(72_000)],
  ["grow large after a few moves", 64, ofLength("n < 12 ? 0 : 72000")],
  ["grow large only late", 256, ofLength("n < 40000 ? 0 : 60000")],
])("an endless game is refused though its positions %s", { timeout: 60_000 }, (_, megabytes, program) => {
  expect(printed(`--max-old-space-size=${megabytes}`, "-e", program)).toBe("LIMIT_EXCEEDED\n");
});

test("the waste in pages is read anew for a second game", { timeout: 60_000 }, () => {
  const program = `{ ${ofLength(20_000)}.then(() => { ${ofLength(11_000)} }) }`;
  expect(printed("--max-old-space-size=64", "-e", program)).toBe("LIMIT_EXCEEDED\n".repeat(2));
});

test("the gaps that a caller's garbage leaves count as room", { timeout: 60_000 }, () => {
  const program = `
    const { createSolver } = require("scoring-nim/rulesets");
    const filler = () => new Array(1000).fill(0);
    globalThis.kept = [];
    while (v8.getHeapStatistics().used_heap_size < 0.85 * 2 ** 28) kept.push(filler());
    kept = kept.filter((_, i) => i % 20 === 0);
    gc();
    const moves = ({ n }) => (n > 0 ? [{ points: 1, to: { n: n - 1, bulk: filler() } }] : []);
    console.log(String(createSolver({ moves, key: ({ n }) => n }).payoff({ n: 10001 })));
    ${BULKY}`;
  const flags = ["--max-old-space-size=256", "--expose-gc", "--no-compact"];
  expect(printed(...flags, "-e", program)).toBe("N + 1\nLIMIT_EXCEEDED\n");
});

test("a game of small positions seldom looks at the heap", { timeout: 60_000 }, () => {
  const program = `
    const read = v8.getHeapStatistics;
    let looks = 0;
    v8.getHeapStatistics = () => (looks++, read());
    const { createSolver, subtraction } = require("scoring-nim/rulesets");
    createSolver(subtraction([1])).payoff([100000]);
    console.log(looks);`;
  const looks = Number(printed("-e", program));
  expect(looks).toBeGreaterThan(100);
  expect(looks).toBeLessThan(2000);
});

test("a heap that cannot be seen is sought only once", { timeout: 60_000 }, () => {
  const program = `
    const { createSolver, subtraction } = require("scoring-nim/rulesets");
    let looks = 0;
    process.getBuiltinModule = () => void looks++;
    console.log(String(createSolver(subtraction([1])).payoff([10001])), String(looks));`;
  expect(printed("-e", program)).toBe("N + 1 1\n");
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
