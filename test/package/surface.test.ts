// test/package/surface/ pins every name, signature and flag, so that none changes unseen.
// `vitest -u` rewrites that: read the diff.
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { declarationsOf, flagsOf } from "../support/surface.mjs";

const ENTRIES = ["index", "node", "experiments", "render", "rulesets", "values"];
const surface = { ...declarationsOf("dist", ENTRIES), cli: flagsOf("dist") };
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
