import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { computeShard, mergeShards } from "../../src/node/index.js";
import { scratch } from "../support/cli.js";
import { range } from "../support/minimax.js";
import { unprunedValues } from "../support/unpruned.js";

// Version 0.1.0 wrote these. It cut a dominant pile to 2S + 2 = 68, where S + 2 is enough.
test.each([[100], [50]])("a shard of (%i,20,13) is the released one, and merges with it", async (top) => {
  const released = (index) =>
    fileURLToPath(new URL(`../fixtures/shard-v1-${top}-20-13-${index}-of-2.json`, import.meta.url));
  const file = join(scratch(), "2.json");
  await computeShard([top, 20, 13], { index: 2, count: 2, file, threads: 1 });
  expect(readFileSync(file, "utf8")).toBe(readFileSync(released(2), "utf8"));
  const { payoff } = await mergeShards([released(1), file]);
  expect(range(-140, 140).map((n) => Number(payoff.at(n)))).toEqual(unprunedValues([top, 20, 13], 140).top);
});

test("a shard of a few stones holds strips, as a released one does, although the recurrence would be quicker", async () => {
  const file = join(scratch(), "1.json");
  await computeShard([5, 4, 2], { index: 1, count: 1, file, threads: 1 });
  expect(JSON.parse(readFileSync(file, "utf8")).stripCount).toBe(1);
});
