import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toThermograph } from "../../src/render/index.js";
import { GameValue } from "../../src/values/index.js";
import { cli, scratch } from "../support/cli.js";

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
    "position,value,outcome,left_stop,right_stop,temperature,mean",
    "..|..,'+-1,N,1,-1,1,0",
    ".|.,1,L,1,1,-1,1",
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
])("%s", async (command, expected) => {
  expect((await cli(command)).stdout).toContain(expected);
});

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
  ["nim-sequence -r cram", /game on heaps/],
  ["nim-sequence", /--ruleset/],
  ["nim-sequence -r octal:.6 --up-to 1e12", /--max-heap/],
])("%s is refused", async (command, message) => {
  const { stdout, stderr, status } = await cli(command);
  expect([stdout, status > 0]).toEqual(["", true]);
  expect(stderr).toMatch(message);
});
