import { expect, test } from "vitest";
import { chunksOf } from "../../src/cli/output/report.js";

async function written(reports, format) {
  let text = "";
  for await (const chunk of chunksOf(reports, format)) text += chunk;
  return text;
}

test("a text in chunks is written before it has ended", async () => {
  function* endless() {
    for (let i = 0; ; i++) yield `${i}\n`;
  }
  const { value } = await chunksOf([{ heading: "n\n", text: endless }], "text").next();
  expect(value).toMatch(/^n\n0\n1\n2\n/);
});

test("texts in chunks are set apart as whole ones are", async () => {
  const lines = Array.from({ length: 2500 }, (_, i) => `${i}\n`);
  const reports = [{ text: () => "first\n" }, { text: () => lines }];
  expect(await written(reports, "text")).toBe(`first\n\n${lines.join("")}`);
});

test.each([0, 3, 1000, 2001])("a typed array of %i numbers is a list in JSON", async (length) => {
  const values = Uint32Array.from({ length }, (_, i) => i % 7);
  expect(await written([{ json: () => ({ values, period: null }) }], "json")).toBe(
    `${JSON.stringify({ values: [...values], period: null })}\n`,
  );
});
