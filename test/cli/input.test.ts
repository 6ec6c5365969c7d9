import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameOf } from "../../src/cli/game.js";
import { readPositions } from "../../src/cli/input/index.js";
import { scratch } from "../support/cli.js";

async function read(content, flags = {}) {
  const file = join(scratch(), "positions");
  writeFileSync(file, content);
  return (await readPositions(file, gameOf(flags))).map(({ position }) => position);
}

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["commas", "5,4,2\n3,1\n"],
  ["semicolons", "5;4;2\n3;1;"],
  ["tabs", "5\t4\t2\n3\t1\t\n"],
  ["spaces", "  5  4 2\n3 1"],
  ["brackets", "(5, 4, 2)\n[3,1]"],
  ["a style a row", "5,4,2\n3 1\n"],
  ["a header", "a,b,c\n5,4,2\n3,1,\n"],
  ["a numbered header", "pile 1;pile 2;pile 3\n5;4;2\n3;1\n"],
  ["an ordinal header", "1st,2nd,3rd\n5,4,2\n3,1\n"],
  ["a spaced header", "x y z\n5 4 2\n3 1\n"],
  ["a title", "Positions for table 2; draft,,\n,,\nx,y,z\n5,4,2\n3,1,\n"],
  ["a title over spaced rows", "Positions to check\n5 4 2\n3 1\n"],
  ["a title that starts like a header", "Piles for testing\n5 4 2\n3 1\n"],
  ["a title with a comma", "Piles, second draft\n5,4,2\n3,1\n"],
  ["Excel's hint", "sep=;\n5;4;2\n3;1\n"],
  ["a header over two lines", '"first\npile","second\npile","third\npile"\n5,4,2\n3,1\n'],
  ["a repeated header", "a,b,c\n5,4,2\na,b,c\n3,1\n"],
  ["a spaced id column", "id a b c\n1 5 4 2\n2 3 1\n"],
  ["an index between tabs", "\ta\tb\tc\n0\t5\t4\t2\n1\t3\t1\n"],
  ["an id column", "id,a,b,c\n1,5,4,2\n2,3,1,\n"],
  ["a # column", "#,a,b,c\n1,5,4,2\n2,3,1,\n"],
  ["an index from pandas", ",a,b,c\n0,5.0,4.0,2.0\n1,3.0,1.0,\n"],
  ["pandas' numbered columns", ",0,1,2\n0,5,4,2\n1,3,1,\n"],
  ["a run of letters", "i,j,k\n5,4,2\n3,1\n"],
  ["a row longer than its header", "m,n\n5,4,2\n3,1\n"],
  ["other columns beside named piles", "heap1,heap2,heap3,weight\n5,4,2,9\n3,1,,9\n"],
  ["a position column", 'name,position,stones\nfirst,"(5, 4, 2)",11\nsecond,"3,1",4\n'],
  ["an empty first column", ",5,4,2\n,3,1,\n"],
  ["quotes", '"5","4","2"\n"3 1"\n'],
  ["comments and blank rows", "# it's a \"test\n\n5,4,2 # first; of two\n,,\n  # more\n3,1\n"],
  ["decimal commas", "5,0;4,00;2\n3;1\n"],
  ["numpy's floats", "5.000000000000000000e+00 4e0 2.0\n3 1\n"],
  ["a BOM and CRLF", "\ufeff5,4,2\r\n3,1\r\n"],
  ["full-width digits", "５，４，２\n３，１\n"],
  ["commented JSON", "// two\n[[5,4,2],[3,1]]"],
  ["old Mac line ends", "5,4,2\r3,1\r"],
  ["UTF-16", utf16("\ufeffa\tb\tc\r\n5\t4\t2\r\n3\t1\r\n")],
  ["big-endian UTF-16", utf16("\ufeff5,4,2\n3,1").swap16()],
  ["UTF-16 with no BOM", utf16("5,4,2\n3,1")],
  ["Windows-1252", Buffer.from("Größe;Maß;Länge\n5;4;2\n3;1", "latin1")],
  ["JSON", "[\n [5, 4, 2],\n [3, 1]\n]"],
  ["JSON objects", '{"positions": [{"position": [5,4,2], "note": "x"}, "3 1"]}'],
  ["JSON Lines", '{"position":[5,4,2]}\n\n# next\n[3,1]\n'],
])("reads %s", async (_, content) => {
  expect(await read(content)).toEqual([
    [5, 4, 2],
    [3, 1],
  ]);
});

test("reads one JSON position, single piles and the empty position", async () => {
  expect(await read("[\n5,\n4\n]")).toEqual([[5, 4]]);
  expect(await read("7\n()\n0\n")).toEqual([[7], [], [0]]);
});

test("an indented first row is no header from pandas", async () => {
  expect(await read(",0,1\n,5,4\n")).toEqual([
    [0, 1],
    [5, 4],
  ]);
});

test("reads boards one to a line", async () => {
  expect(await read('# boards\nBoard\n#.|..\n\n"..."\n', { ruleset: "domineering" })).toEqual([
    "#.|..",
    "...",
  ]);
});

test.each([
  ["5,4,2\n\n3,x\n", /line 3: .*"x"/],
  ["x,4,2\n3,1\n", /line 1: .*"x"/],
  ["l 4\n3 1\n", /line 1: .*"l"/],
  ["NaN\n3\n", /line 1: .*"NaN"/],
  ["5,4\n#N/A,3\n", /line 2: .*#N\/A/],
  ["5,4\n3,#REF!\n", /line 2: .*#REF!/],
  ["5,4\nTotal\n", /line 2: .*"Total"/],
  ["5,,2\n", /line 1: .*empty/],
  ["5\t\t2\n", /line 1: .*empty/],
  ["5\t4\n\t2\n", /line 2: .*empty/],
  ["x,y,stones\n5,4,9\n", /line 1: .*not clear.*"stones"/],
  ["x,y,N\n5,4,3\n", /line 1: .*not clear.*"N"/],
  ["k,x,y,z\n2,5,4,1\n", /line 1: .*not clear.*"k"/],
  ["a,b,n\n5,4,3\n", /line 1: .*not clear.*"n"/],
  ["piles,a,b,c\n3,5,4,2\n", /line 1: .*not clear.*"piles"/],
  ["pile1,pile2,pile3\n5,4,2,11\n", /line 1: .*names 3 columns/],
  ["a b c\n1 5 4 2\n2 3 1 0\n", /line 1: .*names 3 columns/],
  ["Piles, second draft\n5,4\n", /line 1: .*not clear/],
  ["Test case list\n5 4 2\n", /line 1: .*not clear/],
  ["5,4\n,3\n", /line 2: .*empty/],
  ["5,-4\n2.5\n", /line 1: .*negative.*\n.*line 2: .*whole/],
  ["1,000,5\n", /line 1: .*thousands/],
  ['"1,250"\n', /line 1: .*one number or several/],
  ['"1,250",3\n', /line 1: .*"1,250"/],
  ["5;4\n2,5\n", /line 2: .*one number or several/],
  ["1.000;5\n", /line 1: .*thousands/],
  ["1.23457E+14,5\n", /line 1: .*rounded/],
  ['5,4\n"3,1\n2,2\n', /line 2: .*quotation/],
  ["a,b,id\n5,4,2,1\n3,1,2\n", /line 2: .*4 cells/],
  ["[[5,4],\n[3,9007199254740993]]", /line 2: .*2\^53/],
  ["[[5,4],\n[3 1]]", /line 2: .*not valid JSON/],
  ['{"position":[5]}\n{"position":[3', /line 2: .*not valid JSON/],
  ['{"position":[5]}\n{"p":[3]}', /line 2: .*"position"/],
  ["a,b,c\n", /line 1: No position follows/],
  ["\n# nothing\n", /holds no position/],
  ["PK\x03\x04\0\0", /not text/],
])("refuses %j", async (content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    code: "INVALID_FILE",
    message: expect.stringMatching(message),
  });
});
