import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { version } from "../../package.json";
import { CATALOGUE } from "../../src/cli/catalogue.js";
import { progressBar } from "../../src/cli/progress.js";
import { PiecewiseLinear, payoffFunction } from "../../src/index.js";
import { corners } from "../support/assertions.js";
import { cli, scratch, startCli } from "../support/cli.js";

const json = (position) => `${JSON.stringify(payoffFunction(position))}\n`;
const lines = (text) => text.trimEnd().split("\n");

test.each([
  [["5", "4", "2"]],
  [["5,4,2"]],
  [["(5, 4, 2)"]],
  [["[5,4,2]"]],
  [["5,", "4,", "2"]],
  [["5", "4", "2", "--threads", "2"]],
])("%j --format json is JSON.stringify(f)", (words) => {
  expect(cli([...words, "--format", "json"])).toMatchObject({
    status: 0,
    stdout: json([5, 4, 2]),
    stderr: "",
  });
});

test("a file gives one object a line, in order, with its position, and reads back", () => {
  const { stdout } = cli("--format json", { input: "2,2\n5 4 2\n" });
  const objects = lines(stdout).map((line) => JSON.parse(line));
  expect(objects.map(({ position }) => position)).toEqual([
    [2, 2],
    [5, 4, 2],
  ]);
  expect(corners(PiecewiseLinear.fromJSON(objects[0]))).toBe("(-1,1)");
  expect(cli("--file - --format json", { input: stdout }).stdout).toBe(stdout);
});

test.each([
  [
    "5 4 2 --bonus -3/2 -f json",
    '{"position":[5,4,2],"bonus":"-3/2","payoff":"5/2","moves":[{"pile":0,"take":5,"to":[0,4,2]},{"pile":0,"take":4,"to":[1,4,2]}]}',
  ],
  ["5 4 2 --bonus -inf -f csv", '"[5,4,2]",-Infinity,,"[5,4,1]"'],
  ["strategy 5 4 2 -f csv", '"[5,4,2]",-4,false,-1,true,"[1,4,2]"'],
  ["line 2 --bonus -3 -f csv", "position,turn,player,leaves\n[2],1,first,[1]\n[2],2,second,[0]\n"],
  [
    "table --piles 1 --max-pile 2 -f csv",
    "position,N,payoff,slope_before,slope_after\n[0],0,0,-1,-1\n[1],0,1,1,1\n[2],-1,1,-1,1\n",
  ],
  ["table --below 3 -r kayles", "(3)\t1\t-1\t1\t(0,1)\n"],
  ["table --below 2 1 -f csv", '"[2,1]",0,1,-1,1\n'],
  // Only (2) has a move, so it pays 2 + N, and the others pay -N.
  ["census --below 2 -r subtraction:2", "3 positions, with 2 different functions"],
  // Two equal piles pay 1 - |1 + N|.
  ["2 2", "Wins: (-2, 0)\nTies: {-2, 0}\nLoses: (-∞, -2) ∪ (0, ∞)\n"],
  ["census --piles 2 --max-pile 3 -f json", '{"size":10,'],
  ["1 -f latex --label a_b", "f_{\\text{a\\_b}}(N) = N + 1\n"],
  ["5 4 2 -f tikz --from 0", "xmin=0"],
  ["5 4 2 -f plot", "bonus N"],
  ["3 -r kayles -f svg --bands", ">(1,1)</text>"],
  ["9 --ruleset octal:.77", "N in normal play, P in misère play"],
  ["-r domineering .. --player right", "for Right, moving first:\n  N + 1\n"],
  ["-r kotzig:7:1,2", "P in normal play"],
  ["--version", version],
])("%s", (args, expected) => {
  expect(cli(args)).toMatchObject({ status: 0, stdout: expect.stringContaining(expected), stderr: "" });
});

test.each(CATALOGUE)("the listed example of $usage runs", ({ usage, example }) => {
  expect(cli(["--ruleset", usage, example])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Outcome:"),
  });
});

test.each(["", "strategy", "line", "table", "census", "merge"])(
  "the examples in the help of %j run",
  (command) => {
    const cwd = scratch();
    const examples = lines(cli(`${command} --help`.trim()).stdout.split("Examples:\n")[1]);
    for (const example of examples)
      expect(cli(example.trim().split(" ").slice(1), { cwd })).toMatchObject({ status: 0, stderr: "" });
  },
);

test.each([
  ["5 -4", /"-4".*negative/],
  ["5 x", /"x"/],
  ["5,4 3,1", /one position/],
  ["tabel", /neither a command nor a pile/],
  ["5 --bonus 1/0", /denominator/],
  ["5 --format yaml", /yaml/],
  ["5 --bonus 1 --format latex", /no latex form/],
  ["5 --bands", /--format svg/],
  ["5 --format csv --from 0", /--from has no effect/],
  ["5 --bonus 1 --title x", /--title has no effect/],
  ["5 --output figure.png", /no \.png form/],
  ["positions.csv", /--file positions\.csv/],
  ["line 5 --bonus inf", /finite/],
  ["table --below .. -r domineering", /played on heaps/],
  ["table --max-stones 3 -r wythoff -f json", /member of the family.*\(0,0,0\)/],
  ["5 --player left", /--player needs --ruleset/],
  ["900000 899999 899998", /Raise --max-work/],
  ["--file absent.csv", /absent\.csv/],
  ["--format json", /standard input holds no position/],
  ["--format json strategy 5", /after "strategy"/],
  ["line 5", /--bonus/],
  ["table --piles 3", /--max-pile/],
  ["5 4 2 --shard 3/2", /index/],
  ["merge absent.json", /absent\.json is missing/],
  ["9 -r octal:0.77x", /"x" is not an octal digit/],
  ["9 -r subtraction:2,,3", /holds ""/],
  ["9 -r octal", /octal:\.77/],
  ["9 -r chess", /no ruleset "chess"/],
  ["..|. -r domineering", /Row 2/],
  ["30 -r kayles --max-positions 10", /Raise --max-positions/],
])("%s fails with one plain message", (args, message) => {
  const { status, stdout, stderr } = cli(args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: .*\n$/);
});

test("--output takes its format from the extension, and a failure midway keeps the old file", () => {
  const cwd = scratch();
  expect(cli("5 4 2 --output out.json", { cwd }).stdout).toBe("");
  const failed = cli("--output out.json", { cwd, input: "1 2\n900000 899999 899998\n" });
  expect(failed.stderr).toMatch(/standard input, line 2: .*--max-work/);
  expect([readdirSync(cwd), readFileSync(join(cwd, "out.json"), "utf8")]).toEqual([
    ["out.json"],
    json([5, 4, 2]),
  ]);
});

test("--output does not replace the file that is being read", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "mine.csv"), "5,4,2\n");
  expect(cli("--file mine.csv --output ./mine.csv", { cwd }).stderr).toMatch(/also an input/);
  expect(readFileSync(join(cwd, "mine.csv"), "utf8")).toBe("5,4,2\n");
});

test("a closed pipe ends the run quietly", async () => {
  const { child, ended } = startCli("table --piles 2 --max-pile 1000000");
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, signal: null, stderr: "" });
});

test.each(["1000 850 470", "strategy 1000 850 470"])("Ctrl-C ends %s and leaves no file", async (args) => {
  const cwd = scratch();
  const { child, ended } = startCli(`${args} --output out.json`, { cwd });
  await setTimeout(500);
  child.kill("SIGINT");
  expect(await ended).toEqual({ status: null, signal: "SIGINT", stderr: "" });
  expect(readdirSync(cwd)).toEqual([]);
});

test("the progress bar shows the time left, on a terminal only", () => {
  const written = [];
  const stderr = { isTTY: true, write: (text) => written.push(text) };
  const now = vi.spyOn(performance, "now");
  vi.stubGlobal("process", { ...process, env: {}, stderr, stdout: { isTTY: false } });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    now.mockRestore();
  });
  expect(progressBar({})).toBeUndefined();
  const report = progressBar({ output: "file" });
  for (const [time, done] of [
    [0, 0],
    [10_000, 1],
    [40_000, 4],
  ]) {
    now.mockReturnValue(time);
    report({ done, total: 4 });
  }
  expect(written).toEqual([expect.stringMatching(/█{6}░{18} 1\/4 strips, about 30 s left$/), "\r\x1b[K"]);
});
