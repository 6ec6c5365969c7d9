// Long results, and the advice of refusals.
import { expect, test } from "vitest";
import { optimalMoves, strategy } from "../../src/index.js";
import { cli, printed, spawnCli } from "../support/cli.js";

test.each([
  ["5000 5000 -n 0", "moves", () => optimalMoves([5000, 5000], 0)],
  ["strategy 5000 5000", "strategy", () => strategy([5000, 5000])],
  ["strategy 701 700 1", "strategy", () => strategy([701, 700, 1])],
])("the parts of the JSON of %s join up", async (args, field, expected) => {
  expect(JSON.parse(await printed(`${args} -f json`))[field]).toEqual(JSON.parse(JSON.stringify(expected())));
});

test("long texts are set apart as short ones are", async () => {
  const one = await printed("2500 2500 -n 0");
  expect(await printed("-n 0", { input: "2500 2500\n2500 2500\n" })).toBe(`${one}\n${one}`);
});

test("one wide cell does not widen every row of a table", async () => {
  const rows = (await printed("strategy 5000 5000 -f markdown")).split("\n");
  expect(rows[0].length).toBeLessThan(100);
});

const inHeap = (megabytes, args) =>
  spawnCli(args, {
    env: { ...process.env, NODE_OPTIONS: `--max-old-space-size=${megabytes}` },
    maxBuffer: 2 ** 28,
  });

test.each([
  ["150000 150000 -n 0", /leaving \(150000,\d+\)\n$/],
  ["150000 150000 -n 0 -f csv", /"\[150000,\d+\]"\n$/],
  ["strategy 150000 150000", /\(150000,\d+\)\n$/],
])("%s is written in a heap that holds little more than its moves", { timeout: 60_000 }, (args, end) => {
  const { status, stdout } = inHeap(112, args);
  expect([status, stdout.slice(-100)]).toEqual([0, expect.stringMatching(end)]);
});

test.each([
  "strategy 600000 600000",
  "104001 104000 2 -f csv",
  "phases y+1,y,2 --y 0..200",
  "sequence x+1,x,1 --x 0..2800",
  "table --above 10001,10000 --below 10040,10000 --beside 1 -f svg",
])("%s is refused in a heap that cannot hold it", { timeout: 60_000 }, (args) => {
  expect(inHeap(64, args).stderr).toMatch(/^error: .* (?:--max-memory|NODE_OPTIONS=--max-old-space-size=)/);
});

test.each([
  ["strategy 130000 130000 -f latex", /--format csv/, "--format csv"],
  ["1000001 1000000 2 -f csv", /--format csv with --from and --to/, "--from -3 --to 3"],
  ["1000001 1000000 2 -f latex", /--format formula/, "--format formula"],
  ["sequence x+1,x,3 --x 1000000..1000001", /--value breakpoints/, "--value breakpoints"],
  ["grid x+1,x,y --x 1000000 --y 3", /--bonus/, "--bonus 3"],
  ["table --below 1000001,1000000 --above 1000001,1000000 --beside 1", /--bonus/, "--bonus 3"],
  ["phases y+1,y,2 --y 0..20 --max-memory 1e4", /Raise --max-memory/, "--max-memory 1e7"],
  ["strategy 100001 100000 3", /--from and --to/, "--from -5 --to 5"],
  ["100001 100000 3 --bands -f svg", /--from and --to/, "--from -5 --to 5"],
  ["phases y+1,y,3 --y 100000..100001", /--from and --to/, "--from -5 --to 5"],
  ["40 31 22 --max-work 10", /Raise --max-work/, "--max-work 1e9"],
  ["value 30 -r kayles --max-heap 3 --max-positions 3", /Raise --max-/, "--max-heap 99 --max-positions 1e6"],
])("the advice of %s can be followed", { timeout: 30_000 }, async (args, advice, more) => {
  const refused = await cli(args);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringMatching(advice)]);
  expect(refused.stderr).not.toMatch(/[a-z][A-Z]|"scoring-nim/);
  expect((await cli(`${args} ${more}`)).status).toBe(0);
});

test("--from and --to give the rows of a part", async () => {
  expect(await printed("5 4 2 -f csv --from -1 --to 1/2")).toBe(
    "N,payoff,slope_before,slope_after\n-1,2,-1,1\n0,3,1,-1\n1/2,5/2,-1,-1\n",
  );
});

test.each(["", " -r nim:max-take=5"])("--from and --to give a part of a strategy%s", async (ruleset) => {
  // From (2,1), to take both stones leaves N + 1 to the other player, and to take one leaves -N.
  expect(await printed(`strategy 2 1 --from -1 --to 0${ruleset}`)).toBe(
    "N        Best moves from (2,1) leave\n[-1, 0)  (0,1)\n0        (0,1)  (1,1)\n",
  );
});

test("a command takes a limit that its help does not list", async () => {
  expect(await printed("lexicode 7 3 --max-memory 1e9")).toBe(await printed("lexicode 7 3"));
});
