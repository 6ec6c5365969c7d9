import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, scratch } from "../support/cli.js";

const takeOne = "moves: (n) => (n > 0 ? [{ points: 2, to: n - 1 }] : []), key: (n) => n";
const heaps =
  "moves: (p) => p.flatMap((n, i) => (n > 0 ? [{ points: n, to: p.with(i, 0) }] : [])), key: String";

async function run(file, source, args, input) {
  const cwd = scratch();
  writeFileSync(join(cwd, file), source);
  return await cli(`${args} -r ${file}`.trim(), { cwd, input });
}

test.each([
  ["game.mjs", `export default { ${takeOne} };`, "3", "Payoff of 3 for the player to move:\n  N + 2\n"],
  ["game.cjs", `module.exports = { ${takeOne} };`, "3", "  N + 2\n"],
  ["game.cjs", `exports.default = { ${takeOne} };`, "3", "  N + 2\n"],
  ["game.mjs", `export default Object.freeze({ ${takeOne}, start: 4 });`, "", "Payoff of 4 "],
  ["game.mjs", `export default { ${heaps} };`, "5 1 -n 0", "of [5,1] at N = 0 for the player to move: 4\n"],
  [
    "game.mjs",
    `export default { ${takeOne}, parse: (text) => text.length, format: (n) => "i".repeat(n) };`,
    "ii",
    "Payoff of ii ",
  ],
  [
    "game.mjs",
    "export default new (class { #worth = { left: 1, right: 5 }; key(n) { return n; } moves(n, player) { return n > 0 ? [{ points: this.#worth[player], to: n - 1 }] : []; } })();",
    "2",
    "Payoff of 2 for Left, moving first:\n  -N - 4\n",
  ],
])("a ruleset from %s: %#", async (file, source, args, expected) => {
  expect(await run(file, source, args)).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining(expected),
  });
});

test.each([
  [`export const game = { ${takeOne} };`, "3", /default export of game\.mjs must be a ruleset/],
  ["export default {", "3", /game\.mjs cannot be loaded/],
  [`export default { ${takeOne} };`, "x.o", /no parse, so a position is JSON/],
])("a fault in %j is named", async (source, args, message) => {
  expect(await run("game.mjs", source, args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test("a family with too many orders is refused until the ruleset says unordered", async () => {
  const source = (more) => `export default { moves: () => [], ${more} };`;
  for (const args of ["census --max-stones 14", "table --max-stones 14 -n 0"]) {
    expect((await run("game.mjs", source(""), args)).stderr).toMatch(/^error: .*unordered: true/);
    expect(await run("game.mjs", source("unordered: true"), args)).toMatchObject({ status: 0, stderr: "" });
  }
});

test("a missing module is named", async () => {
  expect((await cli("3 -r absent.js")).stderr).toBe("error: There is no file absent.js.\n");
});

test("a game on plain numbers is never given an array", async () => {
  const parsed = await run(
    "game.mjs",
    `export default { ${takeOne}, parse: Number };`,
    "nim-sequence --up-to 2 -f bfile",
  );
  expect(parsed.stdout).toBe("0 0\n1 1\n2 0\n");
  for (const args of [
    "nim-sequence",
    "table --piles 1 --max-pile 2 -n 0",
    "census --piles 1 --max-pile 2",
    "sequence x --x 1..2",
  ]) {
    expect((await run("game.mjs", `export default { ${takeOne}, key: String };`, args)).stderr).toMatch(
      /moves to 0, which is no array/,
    );
  }
});

test("a module that is given the wrong kind of position is told so", async () => {
  expect((await run("game.mjs", `export default { ${takeOne} };`, "sequence x --x 1..2")).stderr).toMatch(
    /positions are arrays/,
  );
  expect((await run("game.mjs", `export default { ${heaps} };`, "5")).stderr).toMatch(
    /game\.mjs failed: .* written \[5\]/,
  );
});

test("a TypeScript module that Node cannot run is told to be compiled", async () => {
  const { stdout, stderr } = await run("game.ts", `export default { ${takeOne} };`, "3");
  if (process.features.typescript) expect(stdout).toContain("N + 2");
  else expect(stderr).toMatch(/does not run TypeScript, so compile it first/);
});
