import { expect, test } from "vitest";
import { cli } from "../support/cli.js";

/** The positions that the command line answers for in a file, and what it says of the file. */
async function readAloud(input, flags = {}) {
  const words = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]);
  const { status, stdout, stderr } = await cli([...words, "--format", "json"], { input });
  if (status !== 0) throw new Error(stderr);
  const lines = stdout.trimEnd().split("\n");
  return { positions: lines.map((line) => JSON.parse(line).position), said: stderr };
}

const read = async (content, flags) => (await readAloud(content, flags)).positions;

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
  ["Excel's hint", "sep=;\n5;4;2\n3;1\n"],
  ["a header over two lines", '"pile\n1","pile\n2","pile\n3"\n5,4,2\n3,1\n'],
  ["a repeated header", "a,b,c\n5,4,2\na,b,c\n3,1\n"],
  ["a spaced id column", "id a b c\n1 5 4 2\n2 3 1\n"],
  ["an index between tabs", "\ta\tb\tc\n0\t5\t4\t2\n1\t3\t1\n"],
  ["an id column", "id,a,b,c\n1,5,4,2\n2,3,1,\n"],
  ["a # column", "#,a,b,c\n1,5,4,2\n2,3,1,\n"],
  ["an index from pandas", ",a,b,c\n0,5.0,4.0,2.0\n1,3.0,1.0,\n"],
  ["pandas' numbered columns", ",0,1,2\n0,5,4,2\n1,3,1,\n"],
  ["a run of letters", "i,j,k\n5,4,2\n3,1\n"],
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
  ["Windows-1252", Buffer.from("Größe 1;Größe 2;Größe 3\n5;4;2\n3;1", "latin1")],
  ["JSON", "[\n [5, 4, 2],\n [3, 1]\n]"],
  ["JSON objects", '{"positions": [{"position": [5,4,2], "note": "x"}, "3 1"]}'],
  ["JSON Lines", '{"position":[5,4,2]}\n\n# next\n[3,1]\n'],
  ["indented JSON documents", '{\n "position": [5,4,2]\n}\n{\n "position": [3,1]\n}\n'],
  ["a # in a label with no quotes", "pile1,note,pile2,pile3\n5,try #2,4,2\n3,#7,1,\n"],
  ["a # in a header with no quotes", "Game #,# of piles,pile1,pile2,pile3\n1,3,5,4,2\n2,2,3,1\n"],
  ["a # after a quoted line end", 'note,pile1,pile2,pile3\n"a\n# b ""c""",5,4,2\n,3,1\n'],
  ["comments after a header and a tab", "a\tb\tc # piles\n5\t4\t2\t# one, two\n3\t1#three\n"],
  ["commas in the cells of a file of semicolons", "name;position\nhard, long;5,4,2\neasy;3 1\n"],
  ["semicolons in the cells of a file of commas", "id,position\n1,5;4;2\n2,3;1\n"],
  ["a tab in a label", "name,pile1,pile2,pile3\na\tb,5,4,2\nc,3,1\n"],
  ["a Japanese series", "番号,山１,山２,山３\n1,5,4,2\n2,3,1,\n"],
  ["a series with its numbers first", "Nr;1. Haufen;2. Haufen;3. Haufen\n1;5;4;2\n2;3;1\n"],
  ["a series with # signs", "Pile #1,Pile #2,Pile #3\n5,4,2\n3,1\n"],
  ["a run out of order", "z,x,y\n2,5,4\n,3,1\n"],
  ["a row in a comment", "#hard,7,7\n5,4,2\n3,1\n"],
  ["a series out of order", "pile3,pile1,pile2\n2,5,4\n,3,1\n"],
  ["a series between spaces", "Spiel Haufen 1 Haufen 2 Haufen 3\n1 5 4 2\n2 3 1\n"],
  ["a series beside another", "pile1,pile2,pile3,try1,try2\n5,4,2,7,7\n3,1,,7,7\n"],
  ["letters beside a series of results", "x,y,z,score1,score2\n5,4,2,,\n3,1,,,\n"],
  ["names that pandas made unique", "pile,pile.1,pile.2\n5,4,2\n3,1\n"],
  ["columns numbered from 1", "game,1,2,3\nhard,5,4,2\neasy,3,1\n"],
  ["positions under any name", "Nr;Stellung\n1;(5,4,2)\n2;(3,1)\n"],
  ["positions with no quotes", "name,position,payoff\nfirst,(5,4,2),3\nsecond,(3,1),2\n"],
  ["a style a row under a header", "a,b,c\n5,4,2\n3 1\n"],
  ["labels with no header", "hard 5 4 2\neasy 3 1\n"],
  ["sums", "5+4+2\n*3 + *\n"],
  ["a numbered list", "1) (5,4,2)\n2) 3, 1\n"],
  ["a list from a word processor", "1.\t5\t4\t2\n2.\t3\t1\n"],
  ["NumPy's points", "5. 4. 2.\n3. 1.\n"],
  ["a Python assignment", "positions = [\n  (5, 4, 2),  # hard\n  [3, 1],\n]\n"],
  ["Mathematica's output", "Out[3]= {{5, 4, 2},\n {3, 1}};"],
  ["NumPy's print", "[[5. 4. 2.]\n [3. 1.]]"],
  ["NumPy's repr", "array([[5, 4, 2],\n       [3, 1]])"],
  ["a fenced block", "```json\n[[5,4,2],[3,1]]\n```\n"],
])("reads %s", async (_, content) => {
  expect(await read(content)).toEqual([
    [5, 4, 2],
    [3, 1],
  ]);
});

test.each([
  ["x,y,z,w\n5,4,2,3\n", [5, 4, 2, 3], /^$/],
  ["x,y,stones\n5,4,9\n", [5, 4], /^$/],
  ["piles,a,b,c,f\n3,5,4,2,1\n", [5, 4, 2], /^$/],
  ["pile\n5\n", [5], /^$/],
  ["pile1,pile2,weight\n5,4,2\n", [5, 4], /^$/],
  ["position,N,best_move_leaves\n[5],3,[0]\n", [5], /"N".*--bonus-column/],
  ["x,y,N\n5,4,2\n", [5, 4], /"N".*--bonus-column/],
  ["Table 2\npile1,pile2\n5,4\n", [5, 4], /line 1: .*title/],
  ["#3,2\n5,4\n", [5, 4], /^$/],
  ["# id,a,b\n1,5,4\n", [5, 4], /^$/],
  ["# id x y\n1 5 4\n", [5, 4], /^$/],
  ["Nr;Haufen 1;Haufen 2\n1;5;4\nSumme;5;4\n", [5, 4], /line 3: .*total/],
  ["# a remark, in words\n5,4\n", [5, 4], /^$/],
  ["# Test case list\n5 4 2\n", [5, 4, 2], /^$/],
])("reads %j as %j, and says what it left out", async (content, position, note) => {
  expect(await readAloud(content)).toEqual({ positions: [position], said: expect.stringMatching(note) });
});

test.each([
  ["left,right,winner\n5,4,1\n", "left,right,winner"],
  ["left right winner\n5 4 1\n", "left,right,winner"],
  ["left right winner note\n5 4 1\n", "left,right,winner"],
  ["# left,right,winner\n5,4,1\n", "left,right,winner"],
  ["name,left pile,right pile,weight\nfirst,5,4,1\n", "2,3,weight"],
  ["a,a,b\n5,4,1\n", "1,2,b"],
  ["a,b,v\n5,4,1\n", "a,b,v"],
  ["a,b,n\n5,4,1\n", "a,b,n"],
  ["L,M,N\n5,4,1\n", "L,M,N"],
  ["x1,x2,y\n5,4,1\n", "x1,x2,y"],
  ["pile1,pile2,extra pile\n5,4,1\n", "pile1,pile2,3"],
  ["score1,score2,left\n5,4,1\n", "score1,score2,left"],
  ["position,left,right\n5,4,1\n", "position,left,right"],
  ["Größe;Maß;Länge\n5;4;1\n", "Größe,Maß,Länge"],
  ["links,rechts\n5,4,1\n", "1,2,3"],
  ["Piles, second draft\n5,4,1\n", "1,2,3"],
  ["Test case list\n5 4 1\n", "Test,case,list"],
])("refuses the header of %j, with --columns %s to type", async (content, columns) => {
  const { status, stdout, stderr } = await cli("-f json", { input: content });
  expect([status, stdout]).toEqual([1, ""]);
  expect(/^error: standard input, line 1: .* --columns (\S+)\n$/.exec(stderr)?.[1]).toBe(columns);
  expect(await readAloud(content, { columns })).toEqual({ positions: [[5, 4, 1]], said: "" });
});

test("refuses a header that shows piles in two ways", () =>
  expect(read("x,y,try1,try2\n5,4,1,1\n")).rejects.toThrow("--columns x,y,try1,try2"));

test("--bonus-column takes either case, as --columns does", async () => {
  const { stdout } = await cli("--bonus-column N --columns A,B -f json", { input: "a,b,n\n2,2,3\n" });
  expect(JSON.parse(stdout)).toMatchObject({ position: [2, 2], bonus: "3", payoff: "-3" });
});

test.each([
  ["a,b,c,v\n5,4,2,3\n", "a, b,c"],
  ["v,c,b,a\n3,2,4,5\n", "4,3,2"],
  ["3,5,4,2\n", "2,3,4"],
  ["Left,Mid,RIGHT,mid\n5,0,2,4\n", "left,mid,right"],
  ["Test case list bonus\n5 4 2 3\n", "Test,case,list"],
  ["x,y,N,rank\n5,4,2,3\n", "x,y,N"],
  [Buffer.from("Größe;Maß;Höhe;Länge\n5;4;3;2", "latin1"), "Größe,Maß,Länge"],
])("--columns settles %j, with no note", async (content, columns) => {
  expect(await readAloud(content, { columns })).toEqual({ positions: [[5, 4, 2]], said: "" });
});

test.each([
  ["a,b\n5,4\n", { columns: "a,c" }, /no single column "c".*"a", "b"/],
  ["a,a\n5,4\n", { columns: "a" }, /no single column "a"/],
  ["5,4\n", { columns: "3" }, /no single column "3"/],
  ["a,b\n5,4\n1,2,3\n", { columns: "a,b" }, /line 3: .*3 cells/],
  ["a,b,N\n5,4,3\n5,4,\n", { "bonus-column": "N" }, /line 3: .*bonus/],
  ["[[5,4]]", { columns: "1" }, /no columns/],
])("refuses %j with %j", (content, flags, message) => expect(read(content, flags)).rejects.toThrow(message));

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
  ["pile1,pile2,pile3\n5,4,2,11\n", /line 1: .*names 3 columns/],
  ["a b c\n1 5 4 2\n2 3 1 0\n", /line 1: .*names 3 columns/],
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
  ['5,4,2\n5,"#4",2\n', /line 2: .*"#4"/],
  ["5\n1\u00a0250\n", /line 2: .*one number or several/],
  ["(5,4),(3,1)\n", /line 1: .*"\(5/],
  ["id,name\n1,first\n", /line 1: .*--columns id/],
  ["   left  right\n0     5      4\n", /--columns index,left,right/],
  ["m,n\n5,4,2\n3,1\n", /line 2: .*3 cells, not 2/],
  ['name,pile1,pile2\n"open,3,2\n', /^error: standard input, line 2: .*quotation.*\n$/],
  ['name,pile1,pile2\n"open,3,2\n"shut",5,4\n', /line 2: .*quotation/],
  // The byte 0x96 is a dash in Windows-1252, and 0xa0 is a space.
  [Buffer.from("5;\x964", "latin1"), /line 1: .*not UTF-8/],
  [Buffer.from("\xa05\n4", "latin1"), /line 1: .*not UTF-8/],
  [utf16("5,4,2\n3,1"), /UTF-16 with no BOM/],
  ["a,b,c\n", /line 1: No position follows/],
  ["\n# nothing\n", /holds no position/],
  ["PK\x03\x04\0\0", /not text/],
])("refuses file %#, saying $1", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
