import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Sawtooth } from "../../src/index.js";
import { cli, printed, scratch } from "../support/cli.js";

const HUGE = "1000001 1000000 2";
const FORMULA = "max(3 - dist(N, {-999998, -999994, …, 999998} ∪ {0}), |N| - 999999)";

test("a function with too many breakpoints is printed as a formula, stored as runs and plotted", async () => {
  expect(await printed(HUGE, { isTTY: true })).toContain(
    `  ${FORMULA}\nBreakpoints (1000003): too many to list\n`,
  );
  expect(await printed(`${HUGE} --format formula`)).toBe(`${FORMULA}\n`);
  expect(await printed(`${HUGE} --format svg --from -20 --to 20`)).toContain("<svg");
  const { stdout, stderr } = await cli(`${HUGE} --format json`);
  expect(Sawtooth.fromJSON(JSON.parse(stdout)).at("1/2").toFraction()).toBe("5/2");
  expect(stderr).toContain("runs of peaks");
});

test("a stored theorem is checked and stated again, from a file or a pipe", async () => {
  const cwd = scratch();
  await printed("theorem 2 1 --output t.json", { cwd });
  const statement = await printed("theorem 1,2 --format latex");
  expect(statement).toContain("f(x,y,2,1)");
  expect(await cli("theorem --check t.json --format latex", { cwd })).toEqual({
    status: 0,
    stdout: statement,
    stderr: "note: The proof in t.json holds.\n",
  });
  const input = `\ufeff${readFileSync(join(cwd, "t.json"), "utf8")}`;
  expect((await cli("theorem --check - --format latex", { input })).stdout).toBe(statement);
});

test("a theorem is labelled, and states how its breakpoints grow", async () => {
  expect(await printed("theorem 1 --format latex --label thm:one")).toMatch(
    /^\\begin\{theorem\}\\label\{thm:one\}\n.*\$4k - 3\$.*\\end\{theorem\}\n$/s,
  );
});

test("a law of growth that is past a limit is left out, with a note", async () => {
  const json = JSON.parse(await printed("theorem 1 --format json"));
  const deep = { kind: "run", height: -(10 ** 6), step: 1, first: [0, 0], last: [0, 0] };
  json.cases[0][2].push(json.terms.push(deep) - 1);
  const { status, stdout, stderr } = await cli("theorem --check -", { input: JSON.stringify(json) });
  expect([status, stdout.includes("Theorem."), stdout.includes("breakpoints")]).toEqual([0, true, false]);
  expect(stderr).toContain("The law of growth is left out");
});

test("a sequence reports a pattern by residue, as observed", async () => {
  const args = "sequence x+1,x,3 --x 7..60 --value breakpoints";
  // Half of the proved gains over 12 levels, which are 12 for odd x and 8 for even x.
  expect(await printed(args)).toContain(
    `Observed, not proved: a(x + 6) = a(x) + s(x mod 6) for x ≥ 7,\nwhere s(0), s(1), … are 4, 6, 4, 6, 4, 6.\n`,
  );
  expect(JSON.parse(await printed(`${args} --format json`))).toMatchObject({
    period: null,
    quasiPeriod: { preperiod: 0, period: 6, saltuses: new Array(3).fill(["6", "4"]).flat() },
  });
});

test.each([
  ["theorem 2 --label two", /--label/],
  ["theorem 31 --format latex --label a%b", /label must be/],
  [`${HUGE} --format csv`, /--max-memory.*formula/i],
  ["theorem", /Give the piles/],
  ["theorem 2 --check false.json", /not both/],
  ["theorem 7 --max-work 1000", /\(x,y,7\).*--max-work/],
  ["theorem --check missing.json", /missing.json cannot be read/],
  ["theorem --check text.json", /text.json is not JSON/],
  ["theorem --check false.json", /false.json: The theorem is false for \(\d+,[012],2\) at N = /],
  ["theorem --check false.json --output false.json", /false.json/],
])("%s is refused", async (args, message) => {
  const cwd = scratch();
  const theorem = JSON.parse(readFileSync("test/fixtures/theorem-v1.json", "utf8"));
  writeFileSync(join(cwd, "false.json"), JSON.stringify({ ...theorem, from: 0 }));
  writeFileSync(join(cwd, "text.json"), "Theorem.");
  const { status, stdout, stderr } = await cli(args, { cwd });
  expect([status > 0, stdout]).toEqual([true, ""]);
  expect(stderr).toMatch(message);
});
