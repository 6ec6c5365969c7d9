import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseTemplate } from "../../src/cli/input/template.js";
import { census } from "../../src/experiments/index.js";
import { toTable } from "../../src/render/index.js";
import { expectRefusal } from "../support/assertions.js";
import { cli, printed, scratch } from "../support/cli.js";
import { minimax, range } from "../support/minimax.js";

const payoff = (bonus, position) => minimax(bonus).payoff(position).split("/")[0];

test.each([
  ["x,y,1", [5, 3, 1]],
  ["x y 1", [5, 3, 1]],
  ["(x, y, x xor y)", [5, 3, 6]],
  ["[2x+1, 2(x-y), x*x]", [11, 4, 25]],
  ["(x+1)*(y+1)", [24]],
  ["(x-y),(y)", [2, 3]],
  ["x-y-1,x⊕y+1,2xor y", [1, 1, 1]],
  ["x,y-4", undefined],
])("%s at x = 5 and y = 3", (text, position) => {
  expect(parseTemplate(text.split(" ")).at(5, 3)).toEqual(position);
});

test.each([
  ["x^y", /power or a nim-sum/],
  ["x,z", /"z" is out of place/],
  ["x,y 1", /"1" is out of place/],
  ["x/2", /"\/" is out of place/],
  ["x,(y", /ends too soon/],
  ["x,", /ends too soon/],
  ["(".repeat(9000), /at most 1000 parts/],
])("a malformed position is refused: %#", (text, message) => {
  expectRefusal(() => parseTemplate([text]), "INVALID_POSITION", message);
});

test("table --bonus gives a row a position", async () => {
  const members = [
    [4, 3, 2],
    [4, 4, 2],
    [5, 3, 2],
  ];
  const slice = "table --piles 2 --above 3,3 --min-stones 7 --max-stones 8 --beside 2 --bonus -4";
  expect(await printed(slice)).toBe(
    `position\tf(-4)\n${members.map((p) => `(${p})\t${payoff(-4, p)}\n`).join("")}`,
  );
  expect((await printed(`${slice} -r nim -f json`)).trim().split("\n").map(JSON.parse)).toEqual(
    members.map((position) => ({ position, bonus: "-4", payoff: payoff(-4, position) })),
  );
});

test("table and census cover every order of a user's game", async () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, "first.mjs"),
    "export default { key: String, moves: ([a, b]) => (a > 0 ? [{ points: b, to: [a - 1, b] }] : []) };",
  );
  expect(
    (await printed("table --below 1,1 -r ./first.mjs -n 0 -f json", { cwd })).match(/\[.*\]/g).sort(),
  ).toEqual(["[0,0]", "[0,1]", "[1,0]", "[1,1]"]);
  expect(await printed("census --piles 2 --max-pile 6 -r ./first.mjs", { cwd })).toMatch(
    /^49 positions.*\(0,1\)/s,
  );
});

test("a census comes as CSV and LaTeX", async () => {
  // With two piles, piles of at most 1 give a line, and a pile of 2 gives one breakpoint.
  expect(await printed("census --piles 2 --max-pile 2 -f csv")).toBe(
    'Stones,Most breakpoints,Held by\n0,0,[]\n1,0,[1]\n2,1,[2]\n3,1,"[2,1]"\n4,1,"[2,2]"\n',
  );
  expect(await printed("census --piles 2 --max-pile 2 -f csv --part counts")).toBe(
    "Breakpoints,Positions\n0,3\n1,3\n",
  );
  const latex = await printed("census --max-stones 9 -f latex");
  expect(latex.match(/begin\{tabular\}/g)).toHaveLength(4);
  expect(latex).toContain("($-$1,$-$1)");
  expect(latex).toBe(toTable(census({ maxStones: 9 }), { format: "latex" }));
  expect(await printed("census --max-stones 9 -f csv")).not.toContain("more");
  expectRefusal(() => toTable(census([[1]]), { part: "record" }), "INVALID_OPTION", /part/);
});

test("the JSON of a census is the library's", async () => {
  expect(await printed("census --below 4,3,2 -f json")).toBe(
    `${JSON.stringify(census({ below: [4, 3, 2] }))}\n`,
  );
});

test("a grid has a row for each x, and leaves out negative piles", async () => {
  const rows = range(1, 4).map((x) => [
    x,
    ...range(0, 2).map((y) => (x < y ? "" : payoff(3, [x - y, 4, 2]))),
  ]);
  expect(await printed("grid x-y,4,2 --x 1..4 --y 0..2 --bonus 3 -f csv")).toBe(
    `x\\y,0,1,2\n${rows.join("\n")}\n`,
  );
});

test.each([
  // The Candy Nim value of (2k+1, 2k, 1) is 2k, and that of a pair is 0.
  ["grid x,y,1 --x 6..7 --y 6 --value candy", [[null], ["6"]]],
  ["grid x,y,1 --x 7 --y 6 --value breakpoints", [[9]]],
  ["grid x,y,2 --x 5 --y 4 --value move -n 3", [[[1, 4, 2]]]],
  ["grid x,y,2 --x 5 --y 4 --value move -n inf -r nim", [[[5, 4, 1]]]],
])("%s", async (args, cells) => {
  expect(JSON.parse(await printed(`${args} -f json`)).cells).toEqual(cells);
});

test("a sequence comes with its period, counted in x", async () => {
  // One pile pays x - 1 + |1 + N| from x = 2 on, and two equal ones 1 - |1 + N|.
  expect(await printed("sequence x --x 1..9")).toMatch(/a\(x \+ 1\) = a\(x\) \+ 1 for x ≥ 2\.\n$/);
  expect(await printed("sequence 20-x --x 0..9 -n 0")).toMatch(/= a\(x\) - 1 for x ≥ 0/);
  expect(await printed("sequence x --x 1..3")).toMatch(/No period/);
  expect(JSON.parse(await printed("sequence x,x --x 2..6 -n 3 -f json"))).toEqual({
    xs: range(2, 6),
    terms: Array(5).fill("-3"),
    period: { preperiod: 0, period: 1, saltus: "0" },
  });
  expect(await printed("sequence 2x+1,2x,1 --x 1..3 --value breakpoints -f bfile")).toBe("1 1\n2 5\n3 9\n");
});

test.each([
  ["table --below 3 --bonus 1 -f svg", /no svg form/],
  ["table --below 3 --bonus 1 --title T", /--title has no effect/],
  ["census --max-stones 2 -f json --part counts", /--part has no effect/],
  ["census --piles 2 --max-pile 100000", /--max-memory/],
  ["grid x,y --x 0..2", /--y/],
  ["grid x,y --x 2..0 --y 0..2", /rising range/],
  ["grid x,y --x 0..9007199254740993 --y 0", /'0\.\.9007199254740993'.*2\^53/],
  ["grid x,y --x 0 --y 0 --width 500", /--width has no effect/],
  ["grid x,y --x 0..2 --y 0..2 --value move", /needs --bonus/],
  ["grid x,y --x 0..2 --y 0..2 --value candy -n 1", /--bonus has no effect/],
  ["grid x,y --x 0..2 --y 0..2 -r domineering", /played on heaps/],
  ["sequence x,y --x 0..2", /use "grid"/],
  ["sequence x-1 --x 0..2", /no term at x = 0/],
  ["sequence x --x 0..2 -f bfile", /needs --bonus/],
])("%s is refused", async (args, message) => {
  const { stdout, stderr, status } = await cli(args);
  expect([stdout, status]).toEqual(["", 1]);
  expect(stderr).toMatch(message);
});

test.each([
  ["svg", /^<svg.*Three piles.*f\(3\)/s],
  ["tikz", /tikzpicture/],
])("a grid is a heat map in %s", async (format, pattern) => {
  const args = ["grid", "x,y,1", "--x", "0..5", "--y", "0..5", "-n", "3", "--title", "Three piles"];
  expect(await printed([...args, "-f", format])).toMatch(pattern);
});

test("a grid's parameters take the names that are given", async () => {
  const { stdout } = await cli("grid x,y --x 0..0 --y 1..1 --bonus 3 --x-label a --y-label b -f csv");
  // The one stone scores 1, and the bonus 3.
  expect(stdout).toBe("a\\b,1\n0,4\n");
});

test("a heat map takes a width and a height", async () => {
  const sizeOf = async (flags) =>
    /viewBox="0 0 (\S+) (\S+)"/
      .exec(await printed(`grid x,y --x 0..9 --y 0..9 -n 3 -f svg ${flags}`))
      .slice(1)
      .map(Number);
  expect((await sizeOf("--width 400"))[0]).toBe(400);
  expect((await sizeOf("--height 250"))[1]).toBeLessThanOrEqual(250);
  const tikz = "grid x,y --x 0..9 --y 0..9 -n 3 -f tikz";
  expect(await printed(`${tikz} --width 6cm`)).not.toBe(await printed(tikz));
});
