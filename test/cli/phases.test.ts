import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { payoffFunction, strategy } from "../../src/index.js";
import { toPhaseDiagram, toSVG } from "../../src/render/index.js";
import { texts } from "../render/svg.js";
import { cli, printed } from "../support/cli.js";

test("phases draws what the library does", async () => {
  const rows = [3, 4, 5].map((y) => ({ y, strategy: strategy([y + 1, y, 2], { to: 9 }) }));
  expect(await printed("phases y+1,y,2 --y 3..5 -f tikz --width 8cm --to 9 --bonus 2")).toBe(
    toPhaseDiagram(rows, { format: "tikz", width: "8cm", to: 9, bonus: 2 }),
  );
});

// From y = 60 up, more moves tie at some single N than the command lists.
test.each(["", "--from -17 --to 15"])("figures are those of the whole lists of moves %s", async (flags) => {
  const range = flags ? { from: -17, to: 15 } : {};
  const rows = [60, 61, 62].map((y) => ({ y, strategy: strategy([y + 1, y, 3]) }));
  expect(await printed(`phases y+1,y,3 --y 60..62 ${flags}`.trim())).toBe(toPhaseDiagram(rows, range));
  const series = { payoff: payoffFunction([61, 60, 3]), label: "(61,60,3)" };
  expect(await printed(`61 60 3 --bands -f svg ${flags}`.trim())).toBe(
    toSVG(series, { bands: strategy([61, 60, 3], range), ...range }),
  );
});

test.each(["", " -r nim"])("figures of huge piles list few moves%s", async (ruleset) => {
  const part = `--from -20 --to 20 --max-memory 3e6${ruleset}`;
  const diagram = await printed(`phases y+1,y,3 --y 1000000..1000002 ${part}`);
  expect(diagram).toMatch(/y = 1000000, N = -17: x → 8, 12, 13, …, 34 and more</);
});

test.each(["", " -r nim"])("bands of huge piles list few moves%s", async (ruleset) => {
  const plot = await printed(
    `1000001 1000000 3 --bands -f svg --from -20 --to 20 --max-memory 3e7${ruleset}`,
  );
  expect(texts(plot)).toContain("(12,1000000,3), (13,1000000,3)");
});

test.each(["latex", "markdown", "text"])("a strategy in %s says what its positions are", async (format) => {
  for (const position of ["2 1", "3 -r kayles", ".. .. -r cram"])
    expect(await printed(`strategy ${position} -f ${format}`)).toMatch(/Best moves .*leave/);
});

test("the manual's picture is what the command draws", async () => {
  expect(readFileSync("docs/guide/phases.svg", "utf8")).toBe(await printed("phases y+1,y,2 --y 0..20"));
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
  ["y+1,y,2 --y 0..1000", /1001 positions.*--max-work.*--from and --to/],
  ["y+1,y,2 --y 0..60 --max-work 1e7", /61 positions.*--max-work/],
  ["y+1,y,1 --y 0..30 --max-memory 400000", /phase diagram of 31 rows.*--max-memory/],
  [".{y,y} --y 1..3 -r cram", /one number/],
  [".{y} --y 999999999..999999999 -r cram", /999999999 squares/],
  ["y,2 --y 1..3 --panels 2", /--panels/],
])("refuses phases %s", async (args, message) => {
  const { status, stderr } = await cli(`phases ${args}`);
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
});
