import { expect, test } from "vitest";
import { parseJSON } from "../../src/cli/input/own-ruleset.js";
import { parseShard } from "../../src/node/shard-file.js";
import { expectRefusal } from "../support/assertions.js";
import { cli, printed } from "../support/cli.js";

const DEEP = `${"[".repeat(2e4)}1${"]".repeat(2e4)}`;

test("JSON that is nested 20,000 deep is refused wherever it comes in", async () => {
  expect((await cli("-n 3", { input: DEEP })).stderr).toMatch(/nested more than 1000 deep/);
  expectRefusal(() => parseJSON(DEEP), "INVALID_POSITION", /nested/);
  expect(parseShard(`{"format":"scoring-nim/shard","version":1,"position":${DEEP}}`, "a")).toBeUndefined();
});

test("brackets in a string, or one after another, are no nesting", async () => {
  const input = JSON.stringify({ position: [1], note: "[".repeat(2000), more: Array(2000).fill([]) });
  expect(await printed("-f formula", { input })).toContain("N + 1");
});
