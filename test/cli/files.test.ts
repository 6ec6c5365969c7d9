// Files of positions and of saved functions, through the built command.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { cli, scratch, spawnCli } from "../support/cli.js";

const cwd = fileURLToPath(new URL("../fixtures/positions/", import.meta.url));
const objectsIn = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const QUIET = /^$/;

test.each([
  ["bonus.csv", "5,4,2 3,2,1", /"bonus".*--bonus-column/],
  ["game-number.csv --columns left,middle,right", "5,4,2 3,2,1", QUIET],
  ["german.csv", "5,4,2 3,2,1", QUIET],
  ["hash-in-header.csv", "5,4", QUIET],
  ["hash-in-label.csv", "5,4 3,2", /over the text in column 1/],
  ["hash-in-note.csv", "5,4,2", QUIET],
  ["mathematica.txt", "5,4,2 3,2,1", QUIET],
  ["max-pile.csv", "5,4,2", QUIET],
  ["nimbers.txt", "5,4,2 3,2,1", QUIET],
  ["numbered.txt", "5,4,2 3,2,1", QUIET],
  ["pile-count.csv", "5,4,2", QUIET],
  ["python.txt", "5,4,2 3,2,1", QUIET],
  ["remarks.tsv", "5,4,2 3,2,1 7,6,1", QUIET],
  ["score-column.csv --columns first,second,third", "5,4,2", QUIET],
  ["semicolon-in-name.csv", "5,4,2 3,2,1", QUIET],
  ["total.csv", "5,4 3,2", /^note: total\.csv, line 4: .*total/],
  ["two-line-cell.csv", "5,4", QUIET],
  ["value-column.csv", "5,4,2", QUIET],
])("%s holds %s", async (file, positions, note) => {
  const { stdout, stderr } = await cli(`--file ${file} --format json`, { cwd });
  expect(
    objectsIn(stdout)
      .map(({ position }) => position)
      .join(" "),
  ).toBe(positions);
  expect(stderr).toMatch(note);
});

test("--bonus-column asks each row at its own N", async () => {
  // Two equal piles pay 1 - |1 + N|.
  const input = "a;b;N\n2;2;3\n4;4;-1,5\n3;3;inf\n";
  const { stdout } = await cli("--bonus-column N -f json", { input });
  expect(objectsIn(stdout)).toMatchObject([
    { position: [2, 2], bonus: "3", payoff: "-3" },
    { position: [4, 4], bonus: "-3/2", payoff: "1/2" },
    { position: [3, 3], bonus: "Infinity", payoff: null },
  ]);
  const lines = await cli("line --bonus-column 3 --columns 1,2 -f json", { input: "2,2,3\n2,2,-1\n" });
  expect(objectsIn(lines.stdout).map(({ payoff }) => payoff)).toEqual(["-3", "1"]);
});

test("a million rows are read in a 512 MB heap", { timeout: 120_000 }, () => {
  const file = join(scratch(), "long.csv");
  // The whole file is read before any row is solved, so a fault in the last row spares us the solving.
  writeFileSync(file, `pile1,pile2,pile3\n${"5,4,2\n".repeat(1e6)}5,x,2\n`);
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=512" };
  expect(spawnCli(["--file", file], { env }).stderr).toMatch(/^error: .*line 1000002: .*"x"/);
});

test("a sequence that the heap cannot hold is refused", () => {
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=512" };
  expect(spawnCli("sequence x --x 0..1300000 -n 3", { env }).stderr).toMatch(
    /^error: .*--max-old-space-size/,
  );
});

const saved = async (args, options) => ({ input: (await cli(`${args} -f json`.trim(), options)).stdout });

test.each(["json", "csv", "formula", "latex --label f", "svg --label f"])(
  "a saved function comes back in, as %s",
  async (format) => {
    expect((await cli(`-f ${format}`, await saved("5 4 2"))).stdout).toBe(
      (await cli(`5 4 2 -f ${format}`)).stdout,
    );
  },
);

test("saved functions may be indented, and joined end to end", async () => {
  const indented = async (args) => `${JSON.stringify(JSON.parse((await saved(args)).input), null, 2)}\n`;
  expect((await cli("-f formula", { input: (await indented("1")) + (await indented("0")) })).stdout).toBe(
    "function 1\tN + 1\nfunction 2\t-N\n",
  );
});

test("a saved function has a value at N, but no moves", async () => {
  expect((await cli("-n 3 -f json", await saved("2 2"))).stdout).toBe('{"bonus":"3","payoff":"-3"}\n');
  expect((await cli("-n 3 -f csv", await saved("2 2"))).stdout).toBe(
    "position,N,payoff,best_move_leaves\n,3,-3,\n",
  );
  expect((await cli("-n 3", await saved("2 2"))).stdout).toBe("Saved payoff at N = 3: -3\n");
  expect((await cli("strategy", await saved("2 2"))).stderr).toMatch(/line 1: .*names no position/);
  expect(
    (await cli("-f latex", { input: (await saved("2 2")).input.replace('"atZero":"0"', '"atZero":"5"') }))
      .stderr,
  ).toMatch(/line 1: .*atZero/);
});

test("saved runs of peaks come back, and are listed only if they are few", async () => {
  const huge = await saved("1000001 1000000 2");
  expect((await cli("-f json", huge)).stdout).toBe(huge.input);
  expect((await cli("-n 1/2", huge)).stdout).toBe("Saved payoff at N = 1/2: 5/2\n");
  expect((await cli([], huge)).stdout).toContain("Breakpoints (1000003): too many to list");
  expect((await cli("-f csv", huge)).stderr).toMatch(/would list 1000003 breakpoints/);
  const runs = [{ first: "-1", step: "1", count: "1", height: "1" }];
  const few = { format: "scoring-nim/sawtooth", version: 1, runs, rays: { left: null, right: null } };
  expect((await cli([], { input: JSON.stringify(few) })).stdout).toContain("Breakpoints (1): (-1,1)");
});

test("the functions of another game are not taken for Scoring Nim's", async () => {
  const kayles = await saved("-r kayles", { input: "3\n4\n" });
  expect((await cli("-f json", kayles)).stdout).toBe(kayles.input);
  expect((await cli("strategy", kayles)).stderr).toMatch(/another game.*--ruleset/);
  expect((await cli("strategy -r kayles", kayles)).stdout).toBe(
    (await cli("strategy -r kayles", { input: "3\n4\n" })).stdout,
  );
  expect((await cli("-f json -r kayles", await saved("", { input: "3\n4\n" }))).stdout).toBe(kayles.input);

  const boards = await saved("-r domineering", { input: "..|..\n" });
  expect((await cli("-f csv", boards)).stdout).toBe(
    (await cli("-f csv -r domineering", { input: "..|..\n" })).stdout,
  );
  expect((await cli("-f json -r domineering", boards)).stdout).toBe(boards.input);
});
