import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { strategy } from "../../src/index.js";
import { toPhaseDiagram } from "../../src/render/index.js";
import { texts } from "../render/svg.js";
import { cli, printed } from "../support/cli.js";

test("phases draws what the library does", async () => {
  const rows = [3, 4, 5].map((y) => ({ y, strategy: strategy([y + 1, y, 2]) }));
  expect(await printed("phases y+1,y,2 --y 3..5 -f tikz --width 8cm --to 9 --bonus 2")).toBe(
    toPhaseDiagram(rows, { format: "tikz", width: "8cm", to: 9, bonus: 2 }),
  );
});

test("the manual's picture is what the command draws", async () => {
  expect(readFileSync("docs/phases.svg", "utf8")).toBe(await printed("phases y+1,y,2 --y 0..20"));
});

test("a board repeats a square, and a partizan game says who starts", async () => {
  const words = texts(await printed("phases .{y} .{y} --y 2..2 -r domineering --player right"));
  expect(words).toEqual(expect.arrayContaining(["Right, moving first", "#(1,1)(1,2); #(2,1)(2,2)"]));
});

test("in words, braces hold a number", async () => {
  expect(await printed(["phases", "L{y+1} R0", "--y", "1..3", "-r", "coin-sliding"])).toContain("<svg");
});

test("rows with a negative pile are left out, with a note", async () => {
  const { stdout, stderr } = await cli("phases y-2,y --y 0..5");
  expect(stderr).toContain("2 of the 6 values of y");
  expect(stdout).toBe(await printed("phases y-2,y --y 2..5"));
});

test.each([
  ["x,y,2 --y 1..3", /only y/],
  ["5,4,2 --y 1..3", /position in y/],
  ["y-9 --y 1..3", /negative number at every y/],
  ["y,2 --y 0..1000000", /1000001 rows/],
  ["y+1,y,1 --y 0..30 --max-memory 400000", /phase diagram of 31 rows.*--max-memory/],
  [".{y,y} --y 1..3 -r cram", /one number/],
  [".{y} --y 999999999..999999999 -r cram", /999999999 squares/],
  ["y,2 --y 1..3 --panels 2", /--panels/],
])("refuses phases %s", async (args, message) => {
  const { status, stderr } = await cli(`phases ${args}`);
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
});
