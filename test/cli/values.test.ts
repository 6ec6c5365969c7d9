import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { run } from "../../src/cli/run.js";
import { toThermograph } from "../../src/render/index.js";
import { GameValue } from "../../src/values/index.js";
import { cli, scratch, streams } from "../support/cli.js";

const BOARD = "value ... ... -r domineering";

test("JSON holds the value, its text and its walls", async () => {
  const { position, text, temperature, value, thermograph } = JSON.parse(
    (await cli(`${BOARD} -f json`)).stdout,
  );
  expect([position, text, temperature]).toEqual(["...|...", "{2|-1/2}", "5/4"]);
  expect(`${GameValue.fromJSON(value)}`).toBe("{2|-1/2}");
  expect(thermograph.left.breakpoints).toEqual([{ x: "5/4", y: "3/4" }]);
});

test("a file gives a row for each position, and a value is no formula", async () => {
  const { stdout } = await cli("value -r domineering -f csv", { input: "..|..\n.|.\n" });
  expect(stdout.split("\n")).toEqual([
    "position,value,outcome,left_stop,right_stop,temperature,mean,convention",
    "..|..,'+-1,N,1,-1,1,0,normal",
    ".|.,1,L,1,1,-1,1,normal",
    "",
  ]);
});

test.each(["svg", "tikz"])("a thermograph is drawn as %s", async (format) => {
  const walls = { ...GameValue.parse("{2|-1/2}").thermograph(), label: "...|..." };
  expect((await cli(`${BOARD} -f ${format} --from 0`)).stdout).toBe(
    toThermograph([walls], { format, from: 0 }),
  );
});

test.each([
  ["value 5 4 2", "Value of (5,4,2): *3\n"],
  ["evaluate -1/2 - -^ + *", "Value of -1/2 - -^ + *: -1/2^*\n"],
  ["evaluate * --heat 2", "Value of *, heated by 2: +-2\n"],
  [`${BOARD} --cool 5/4`, "cooled by 5/4: 3/4*\n"],
  ["evaluate ^^*", "Atomic weight: 2\n"],
  ["nim-sequence -r subtraction:1,2 --up-to 11", "10:  1  2\nProved: the period is 3, from heap 0 on.\n"],
  ["nim-sequence -r octal:.6 --max-heap 500", "No period is proved by the heaps up to 500."],
  ["nim-sequence -r nim --up-to 1", "0:  0  1\nNo period is sought"],
  ["nim-sequence -r octal:.77 --up-to 1 -f csv", "heap,nim_value\n0,0\n1,1\n"],
  ["nim-sequence -r octal:.77 --up-to 1 -f json", '{"values":[0,1],"period":{"preperiod":71,"period":12}}\n'],
  [
    "evaluate on + off --convention loopy -f csv",
    "expression,value,left_first,right_first,onside,offside,convention\non + off,dud,draw,draw,on,off,loopy\n",
  ],
  [
    "evaluate -over --convention loopy",
    "Loopy value of -over: under\nOutcome: going first, Left loses and Right wins\n",
  ],
  ["evaluate -off + 1 -on --convention loopy", "Loopy value of -off + 1 -on: dud\n"],
  ["evaluate -o{0|o} --convention loopy", ": under\n"],
  ["value 2 1 --convention loopy", "Loopy value of (2,1): *3\n"],
  ["evaluate 5000 + over --convention loopy", ": 5000over\n"],
  ["value 7500 --convention misere --max-steps 1e4", "Misère value of (7500): 7500\n"],
  ["evaluate -2 -f csv", "\n-2,-2,R,"],
  ["evaluate --v -v", "Value of --v -v: 0\n"],
  ["evaluate {{0|}|} --max-depth 2", ": 2\n"],
  ["value L0:5 R0:1 -r coin-sliding --points", ": {5|4||0|-1}\n"],
  [
    "value 1 --convention scoring -n 1/2 -f csv",
    "position,value,left_score,right_score,guaranteed,convention\n[1],<<^1/2|^3/2>|<^-3/2|^-1/2>>,3/2,-3/2,true,scoring\n",
  ],
  ["value .. -r domineering --convention scoring", "Guaranteed: no, so it is not reduced: in <^0|-1>"],
  [
    "evaluate -1/2 + <1|0> --convention scoring -f latex",
    "\\langle \\frac{1}{2} \\mid -\\frac{1}{2} \\rangle\n",
  ],
  [
    "value 12 -r kayles --convention misere --max-length 9",
    "too long to show\nOutcome: P (whoever starts loses)\nGenus: 4^046\n",
  ],
  [
    "evaluate 2 + 1 --convention misere -f json",
    '{"expression":"2 + 1","convention":"misere","text":"3","outcome":"N","genus":"3^31","birthday":3,"value":{',
  ],
])("%s", async (command, expected) => {
  expect((await cli(command)).stdout).toContain(expected);
});

test.each([
  ["value", "note: The moves' points are left out. To count them, use --points or --convention scoring.\n"],
  [
    "value --convention misere",
    "note: The moves' points are left out. To count them, use --convention scoring.\n",
  ],
  ["value --convention loopy", "note: The moves' points are left out.\n"],
  ["value --points", ""],
  ["value --convention scoring", ""],
])("%s says once whether points were left out", async (command, stderr) => {
  expect(await cli(command, { input: "0\n1\n2\n" })).toMatchObject({ status: 0, stderr });
});

test("a file whose name starts like a value may still be joined to -o", async () => {
  const cwd = scratch();
  await cli("evaluate 1+1 -on.tex -f latex", { cwd });
  expect(readFileSync(join(cwd, "n.tex"), "utf8")).toBe("2\n");
});

test("a game with no points has no such note", async () => {
  expect(await cli("value 0")).toMatchObject({ status: 0, stderr: "" });
});

test.each(["text", "json", "csv", "bfile"])(
  "a long nim-sequence is written in parts, as %s",
  async (format) => {
    const { io, printed } = streams();
    const write = vi.spyOn(io.stdout, "write");
    expect(await run(`nim-sequence -r kayles --up-to 120008 -f ${format}`.split(" "), io)).toBe(0);
    expect(write.mock.calls.length).toBeGreaterThan(1);
    // The heaps 120,006 to 120,008 have the values of 78 to 80.
    const ends = {
      text: /\n120000: {2}4 {2}1 .* 7 {2}2 {2}1\n/,
      json: /,7,2,1\],"period"/,
      csv: /\n120008,1\n$/,
      bfile: /\n120007 2\n120008 1\n$/,
    };
    expect(printed.stdout.slice(-200)).toMatch(ends[format]);
  },
);

test("a value too long to show still has its temperature", async () => {
  const { stdout, stderr, status } = await cli(`${BOARD} --max-length 5`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/too long to show.*Temperature: 5\/4/s);
  expect(stderr).toContain("--max-length");
});

test("a user's own game has a sequence", async () => {
  const cwd = scratch();
  const moves = "([n]) => [1, 4].filter((k) => k <= n).map((k) => ({ points: k, to: [n - k] }))";
  writeFileSync(join(cwd, "game.mjs"), `export default { key: String, moves: ${moves} };`);
  expect((await cli("nim-sequence -r ./game.mjs --up-to 6", { cwd })).stdout).toMatch(
    /^0: {2}0 {2}1 {2}0 {2}1 {2}2 {2}0 {2}1\n/,
  );
});

test.each([
  ["evaluate {1|2/3}", /character 4.*\n {2}\{1\|2\/3\}\n {5}\^/],
  ["value -r dots-and-boxes:1x1", /extra turn/],
  [`${BOARD} --max-positions 2`, /--max-positions/],
  [`${BOARD} --from 0`, /--from has no effect/],
  [`${BOARD} --cool 1 --heat 1`, /cannot be used with/],
  ["evaluate 1 --formt json", /no option --formt\./],
  ["evaluate 1 --formt=json", /no option --formt\./],
  ["evaluate 1 -x", /no option -x\./],
  ["evaluate {{0|}|} --max-depth 1", /Raise --max-depth/],
  ["value 2 --bonus 1", /--bonus has no effect.*--convention scoring/],
  ["value 2 --convention misere --points", /--points has no effect.*--convention normal/],
  ["evaluate 2 --convention scoring --cool 1", /--cool has no effect/],
  ["evaluate 2 --convention misere -f svg", /no svg form/],
  ["value .. -r domineering --convention misere", /impartial/],
  ["value tt.f -r backsliding-toads-and-frogs", /use --convention loopy or "scoring-nim draws"/],
  ["nim-sequence -r cram", /game on heaps/],
  ["nim-sequence", /--ruleset/],
  ["nim-sequence -r octal:.6 --up-to 1e12", /--max-heap/],
])("%s is refused", async (command, message) => {
  const { stdout, stderr, status } = await cli(command);
  expect([stdout, status > 0]).toEqual(["", true]);
  expect(stderr).toMatch(message);
});

test("a hopeless scoring value is refused long before its limit, and its scores are to be had", async () => {
  const { stderr } = await cli("value 15 14 12 --convention scoring --max-steps 2e9");
  expect(stderr).toMatch(/would take .* at its present pace.*Raise --max-steps.*payoffs at that bonus/);
  // At N = 0 the payoff is the alternating sum.
  expect((await cli("15 14 12 --bonus 0")).stdout).toContain("13");
});

test("a lexicode is refused long before its limit, with a length that fits", async () => {
  const { stderr } = await cli("lexicode 240 8 --max-steps 1e8");
  const [, length] = /would take .* fit with a length of (\d+)/.exec(stderr);
  // That length fits in half the steps, so the refusal came before half were spent.
  expect(Number(length)).toBeGreaterThan(30);
  expect(await cli(`lexicode ${length} 8 --max-steps 5e7`)).toMatchObject({ status: 0 });
});

test("loopy-value advises only what the command line has", async () => {
  const command = "loopy-value 600 -r octal:.6 --max-heap";
  expect((await cli(`${command} 500`)).stderr).toContain("Raise --max-heap");
  expect(await cli(`${command} 600`)).toMatchObject({ status: 0 });
  expect((await cli("loopy-value -r dots-and-boxes:1x1")).stderr).toContain('Use "scoring-nim draws"');
  expect(await cli("draws -r dots-and-boxes:1x1")).toMatchObject({ status: 0 });
});
