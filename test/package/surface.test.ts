// A released name is a promise. test/package/surface/ pins today's, and `vitest -u` rewrites that: read the diff.
// The fixtures of the releases are frozen.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { declarationsOf, flagsOf } from "../support/surface.mjs";

const ENTRIES = ["index", "node", "experiments", "render", "rulesets", "values"];
const surface = { ...declarationsOf("dist", ENTRIES), cli: flagsOf("dist") };
const released = ["0.1.0", "0.2.0"].flatMap((version) =>
  Object.entries(JSON.parse(readFileSync(`test/fixtures/surface-${version}.json`, "utf8"))).map((entry) => [
    version,
    ...entry,
  ]),
);
const nameOf = (line) => line.split(":")[0];

test.each(Object.keys(surface))("the surface of %s is as pinned", async (entry) => {
  await expect(`${surface[entry].join("\n")}\n`).toMatchFileSnapshot(`surface/${entry}.txt`);
});

test.each(ENTRIES)("both builds of %s hold exactly the values that are declared", async (entry) => {
  const path = `../../dist/${entry}`;
  const values = surface[entry].filter((line) => /^(\w+): (?:class|function|\1:)/.test(line)).map(nameOf);
  const expected = [...new Set(values)].sort();
  expect(Object.keys(await import(`${path}.js`)).sort()).toEqual(expected);
  expect(Object.keys(createRequire(import.meta.url)(`${path}.cjs`)).sort()).toEqual(expected);
});

test.each(released)("all that %s had in %s is still there", (_, entry, names) => {
  // A command whose argument is optional still runs with none.
  const bare = surface.cli.map((line) => line.replace(/^([\w-]+:) \[\w+\]$/, "$1"));
  const present = new Set(entry === "cli" ? [...surface.cli, ...bare] : surface[entry].map(nameOf));
  expect(names.filter((name) => !present.has(name))).toEqual([]);
});
