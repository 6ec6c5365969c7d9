import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/rulesets/catalogue.js";
import { cli, printed } from "../support/cli.js";

test.each(CATALOGUE)("rulesets $name gives its rules, in whole sentences", async ({ usage, rules }) => {
  const text = await printed(`rulesets ${usage}`);
  expect(rules).toMatch(/^[A-Z].{30,}\.$/);
  expect(text.replaceAll("\n", " ")).toContain(rules);
  expect(text.split("\n").filter(({ length }) => length > 80)).toEqual([]);
});

test("rulesets refuses a name that is not in the catalogue", async () => {
  expect((await cli("rulesets chess")).stderr).toContain('There is no ruleset "chess"');
});
