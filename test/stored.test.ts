// Files as version 0.2.0 wrote them. Each format's own tests open its other frozen example.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PiecewiseLinear } from "../src/index.js";
import { mergeShards } from "../src/node/index.js";
import { GameValue } from "../src/values/index.js";
import { printed } from "./support/cli.js";
import { range } from "./support/minimax.js";
import { unprunedValues } from "./support/unpruned.js";

const path = (file) => `test/fixtures/stored-0.2.0/${file}`;
const parsed = (file) => JSON.parse(readFileSync(path(file), "utf8"));

test.each([
  ["function.json", PiecewiseLinear],
  ["value.json", GameValue],
])("%s opens whole", (file, type) => {
  const stored = parsed(file);
  expect(stored).toMatchObject(type.fromJSON(stored).toJSON());
});

test("its shards merge", async () => {
  const { payoff } = await mergeShards([path("shard-1.json"), path("shard-2.json")]);
  expect(range(-130, 130).map((n) => Number(payoff.at(n)))).toEqual(unprunedValues([70, 31, 22], 130).top);
});

test("the command line reads its own list of functions back", async () => {
  const rows = (await printed(["--file", path("kayles.jsonl"), "-f", "csv"])).split("\n");
  expect(rows.slice(1, 3)).toEqual(["[3],0,1,-1,1", '"[4,2]",-1,1,-1,1']);
});
