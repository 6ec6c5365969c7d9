import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { version } from "../../package.json";
import { progressBar } from "../../src/cli/output/progress.js";
import { createProgram, run } from "../../src/cli/run.js";
import { PiecewiseLinear, payoffFunction } from "../../src/index.js";
import { toSmallMultiples, toSVG, toTerminal, toTikZ } from "../../src/render/index.js";
import { CATALOGUE } from "../../src/rulesets/catalogue.js";
import { corners } from "../support/assertions.js";
import { cli, printed, scratch, streams } from "../support/cli.js";

const json = (position) => `${JSON.stringify(payoffFunction(position))}\n`;
const lines = (text) => text.trimEnd().split("\n");

test.each([
  [["5", "4", "2"]],
  [["5,4,2"]],
  [["(5, 4, 2)"]],
  [["[5,4,2]"]],
  [["5,", "4,", "2"]],
  [["5+4+2"]],
  [["*5", "+", "*4", "+", "*2"]],
  [["5", "4", "2", "--threads", "2"]],
])("%j --format json is JSON.stringify(f)", async (words) => {
  expect(await cli([...words, "--format", "json"])).toMatchObject({
    status: 0,
    stdout: json([5, 4, 2]),
    stderr: "",
  });
});

test("a file gives one object a line, in order, with its position, and reads back", async () => {
  const { stdout } = await cli("--format json", { input: "2,2\n5 4 2\n" });
  const objects = lines(stdout).map((line) => JSON.parse(line));
  expect(objects.map(({ position }) => position)).toEqual([
    [2, 2],
    [5, 4, 2],
  ]);
  expect(corners(PiecewiseLinear.fromJSON(objects[0]))).toBe("(-1,1)");
  expect((await cli("--file - --format json", { input: stdout })).stdout).toBe(stdout);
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
  ["21 20 1 -f formula", "2 - dist(N, {-18, -16, …, 18})\n"],
  ["2 2 -f formula --language mathematica --variable t", "1 - Abs[t + 1]\n"],
  ["table --piles 1 --max-pile 1 -f formula", "(0)\t-N\n(1)\tN + 1\n"],
  ["1 -f csv --variable t", "t,payoff,"],
  ["1 -f latex --variable t --math --label $g_1$", "f_{\\text{$g_1$}}(t) = t + 1\n"],
  ["5 4 2 -f tikz --bands", "(1,4,2)"],
  ["5 4 2 -f tikz --width 8cm", "8cm"],
  ["5 4 2 -f svg --width 555 --x-label across", ">across<"],
  ["5 4 2 -f plot --y-label upwards", "upwards"],
  ["strategy 2 -f markdown --variable t", "| t "],
  // Every move from two equal piles loses, and the loser of (1,1) gets one stone.
  ["line 1 1 --bonus inf", "Scores without the bonus: first 1, second 1. Difference: 0\n"],
  ["1000000000 1000000000 --bonus inf", "too many to list. One of them:\n  take "],
  ["1000000000 1000000000 --bonus inf -f json", '"hasMore":true'],
  ["rulesets", "octal:.77 "],
  ["table --below 1 -n -3 -f csv", "position,N,payoff\n[0],-3,3\n[1],-3,-2\n"],
  [
    "strategy 1 -f json",
    '"strategy":[{"from":null,"to":null,"includesFrom":false,"includesTo":false,"moves":[{"pile":0,"take":1',
  ],
  ["--version", version],
])("%s", async (args, expected) => {
  expect(await cli(args)).toMatchObject({ status: 0, stdout: expect.stringContaining(expected), stderr: "" });
});

test.each(CATALOGUE.filter(({ isLoopy }) => !isLoopy))(
  "the listed example of $usage runs",
  async ({ usage, example }) => {
    expect(await cli(["--ruleset", usage, example])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Outcome:"),
    });
  },
);

const commands = createProgram(streams().io).commands.map((command) => command.name());

test.each(["", ...commands.filter((name) => name !== "rulesets")])(
  "the examples in the help of %j run",
  { timeout: 60_000 },
  async (command) => {
    const cwd = scratch();
    for (const example of lines((await cli(`${command} --help`.trim())).stdout.split("Examples:\n")[1])) {
      const words = example.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^["']|["']$/g, ""));
      expect(await cli(words.slice(1), { cwd }), example).toMatchObject({
        status: 0,
        stderr: example.includes("theorem --check")
          ? "note: The proof in theorem.json holds.\n"
          : expect.stringMatching(/^(note: .*points are left out.*\n)?$/),
      });
    }
  },
);

test("the manual lists every command", () => {
  const manual = readFileSync(new URL("../../docs/guide/cli.md", import.meta.url), "utf8");
  expect(commands.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test.each([
  ["5 -4", /"-4".*negative/],
  ["5 x", /"x"/],
  ["5,4 3,1", /one position/],
  ["tabel", /neither a command nor a pile/],
  ["5 --bonus 1/0", /denominator/],
  ["5 --format yaml", /yaml/],
  ["5 --bonus 1 --format latex", /no latex form/],
  ["5 --bonus 1 --format plot", /from text, json, csv, svg, tikz/],
  ["5 --language python", /--format formula/],
  ["5 -f svg --width 8cm", /whole number/],
  ["5 -f svg --panels 2 --bands", /--bands has no effect/],
  ["5 4 --columns 1,2", /needs a --file/],
  ["5 --bands", /--format svg/],
  ["5 --format json --from 0", /--from has no effect/],
  ["5 --bonus 1 --title x", /--title has no effect/],
  ["5 --output figure.png", /no \.png form/],
  ["positions.csv", /--file positions\.csv/],
  ["table --below .. -r domineering", /played on heaps/],
  ["table --max-stones 3 -r wythoff -f json", /member of the family.*\(0,0,0\)/],
  ["5 --player left", /--player needs --ruleset/],
  ["60 41 23 --max-work 10", /--max-work/],
  ["--file absent.csv", /absent\.csv/],
  ["--format json", /standard input holds no position/],
  ["--format json strategy 5", /after "strategy"/],
  ["line 5", /--bonus/],
  ["table --piles 3", /--max-pile/],
  ["5 4 2 --shard 3/2", /index/],
  ["merge absent.json", /absent\.json is missing/],
  ["9 -r octal:0.77x", /"x" is not an octal digit/],
  ["9 -r subtraction:2,,3", /holds ""/],
  ["5 --max-work lots", /Expected a number/],
  ["5 --shard 3", /Expected a share/],
  ["table --below 2 -n inf", /needs a finite one/],
  ["1000 999 998 -n 2000 --max-work 10", /--max-work/],
  ["-r kotzig:x:1", /one whole number/],
  ["-r dots-and-boxes:2", /like 2x3/],
  ["... -r col:0,1", /like 0-1/],
  ["9 -r subtraction:1/2/3", /Left's and Right's/],
  ["9 -r octal", /octal:\.77/],
  ["9 -r chess", /no ruleset "chess"/],
  ["..|. -r domineering", /Row 2/],
  ["30 -r kayles --max-positions 10", /Raise --max-positions/],
])("%s fails with one plain message", async (args, message) => {
  const { status, stdout, stderr } = await cli(args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: .*\n$/);
});

test("a ruleset's JSON carries the outcome, and a user's module is a ruleset", async () => {
  const cwd = scratch();
  // Take one stone a turn, and move again after the first of three.
  const moves = "(n) => (n > 0 ? [{ points: 1, to: n - 1, again: n === 3 }] : [])";
  writeFileSync(join(cwd, "game.mjs"), `export default { key: String, moves: ${moves} };`);
  const answer = async (args) => JSON.parse((await cli(`${args} -r ./game.mjs -f json`, { cwd })).stdout);
  expect(await answer("1")).toMatchObject({ atZero: "1", outcome: { normal: "N", misere: "P" } });
  expect(await answer("2 -n 5")).toMatchObject({ payoff: "-5", outcome: { normal: "P", misere: "N" } });
  expect((await answer("line 3 -n 0")).movers).toEqual(["first", "first", "second"]);
  expect((await cli("line 3 -n 0 -r ./game.mjs", { cwd })).stdout).toMatch(/2\. first: .*\n.*3\. second: /);
});

test.each([
  ["svg", toSVG],
  ["tikz", toTikZ],
])("--bonus is a mark in %s", async (format, render) => {
  const series = [{ payoff: payoffFunction([5, 4, 2]), label: "(5,4,2)" }];
  expect(await printed(`5 4 2 -f ${format} -n 3`)).toBe(render(series, { bonus: 3 }));
  expect(render(series, { bonus: 3 })).not.toBe(render(series, { bonus: 2 }));
});

test.each([1, 2])("--panels %i gives each function its own axes", async (columns) => {
  const series = [
    [2, 2],
    [3, 2],
  ].map((position) => ({ position, payoff: payoffFunction(position) }));
  expect(await printed(`-f tikz --panels ${columns}`, { input: "2 2\n3 2\n" })).toBe(
    toSmallMultiples(series, { format: "tikz", columns }),
  );
});

test.each([
  ["-f svg", "1\n".repeat(201), /at most 200 functions/],
  ["value -f svg", "1\n".repeat(21), /at most 20 thermographs/],
])("%s refuses a crowded figure", async (args, input, message) => {
  expect(await cli(args, { input })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a finished shard is skipped", async () => {
  const cwd = scratch();
  expect(await printed("5 4 2 --shard 1/2 -o a", { cwd })).toBe("Wrote a\n");
  expect(await printed("5 4 2 --shard 1/2 -o a", { cwd })).toBe("Skipped a: it is finished\n");
});

test("with no position, a terminal is not waited for", async () => {
  const { io, printed } = streams();
  io.stdin.isTTY = true;
  expect([await run([], io), printed.stderr]).toEqual([1, expect.stringMatching(/Give a position/)]);
});

test("on a terminal, the text ends in a plot", async () => {
  expect(await printed("5 4 2", { isTTY: true })).toBe(
    `${await printed("5 4 2")}\n${toTerminal(payoffFunction([5, 4, 2]), { width: 72 })}`,
  );
});

test.each([
  [4, 1, /█{6}░{18} 1\/4, about 30 s left$/],
  [100, 1, /1\/100, about 17 min left$/],
  [1000, 1, /1\/1000, about 2\.8 h left$/],
  [Infinity, 1234, /1,234 positions in 10 s\r$/],
])("the progress of %d steps is shown, on a terminal only", (total, done, shown) => {
  vi.stubEnv("TERM", "xterm");
  const now = vi.spyOn(performance, "now");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    now.mockRestore();
  });
  const { io, printed } = streams("", { isTTY: true });
  io.stdout.isTTY = false;
  expect(progressBar({ io })).toBeUndefined();
  const report = progressBar({ io, output: "file" });
  const reportAt = (time, progress) => {
    now.mockReturnValue(time);
    report(progress);
  };
  reportAt(0, { done: 0, total });
  expect(printed.stderr).toBe("");
  reportAt(10_000, { done, total });
  const bar = printed.stderr;
  expect(bar).toMatch(shown);
  reportAt(40_000, { done: 4, total: 4 });
  expect(printed.stderr).toBe(`${bar}\r\x1b[K`);
});
