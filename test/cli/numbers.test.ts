import { expect, test } from "vitest";
import { cli } from "../support/cli.js";

/** Each row's position and N, as in "5,4 at 3", and what was said of the file. */
async function read(input, flags = "--bonus-column N") {
  const { stdout, stderr, status } = await cli(`${flags} -f json`, { input });
  const rows = stdout.split("\n").filter(Boolean).map(JSON.parse);
  return { rows: rows.map(({ position, bonus }) => `${position} at ${bonus}`), said: stderr, status };
}

test.each([
  ["pile1;pile2;N\n5;4;0,125\n", ["5,4 at 1/8"]],
  ["pile1;pile2;N\n5;4;1,125\n3;2;-2,5\n", ["5,4 at 9/8", "3,2 at -5/2"]],
  ["pile1,pile2,N\n5,4,1.125\n3,2,2.5\n", ["5,4 at 9/8", "3,2 at 5/2"]],
  ["pile1;pile2;N\n5,0000;4,0e0;−1,5e1\n", ["5,4 at -15"]],
  ['pile1,pile2,N\n5,4,"2,5"\n', ["5,4 at 5/2"]],
  ["pile1,pile2,N\n5,4,1e3\n5,4,1 1/2\n", ["5,4 at 1000", "5,4 at 3/2"]],
  ["N,pile1,pile2\n2.,5,4\n", ["5,4 at 2"]],
  ["pile1,pile2,N\n5.,4,2.\n", ["5,4 at 2"]],
  ["Nr,pile1,pile2,N\n1.,5,4,2\n", ["5,4 at 2"]],
  ["pile1,pile2,N\n5,4,1.250\n", ["5,4 at 5/4"]],
  ["N,a,b\n2.,5,4\n", ["5,4 at 2"]],
  ["position N\n(5,4,2) 3\n", ["5,4,2 at 3"]],
  ["id  N  position\n1  3  [5, 4, 2]\n2  1/2  (3 1)\n", ["5,4,2 at 3", "3,1 at 1/2"]],
  ["   pile1  pile2    N\n0      5      4  2.5\n7      3      2 -1.0\n", ["5,4 at 5/2", "3,2 at -1"]],
  ["Results\n\n   N  Pile 1  Pile 2\n0  3       5       4\n", ["5,4 at 3"]],
  ["    position  N\n0  (5, 4, 2)  3\n", ["5,4,2 at 3"]],
  ["  N pile1 pile2\n1 3     5     4\n", ["5,4 at 3"]],
])("reads %j with no note", async (input, rows) => {
  expect(await read(input)).toEqual({ rows, said: "", status: 0 });
});

test.each([
  ["pile1,pile2,pile1_after,pile2_after\n5,4,1,4\n", ["5,4"]],
  ["new_pile1,new_pile2,pile1,pile2\n1,4,5,4\n", ["5,4"]],
  ["   0  1  2\n0  5  4  2\n1  3  2  1\n", ["5,4,2", "3,2,1"]],
  ["    0\n3   5\n12  3\n", ["5", "3"]],
  ["   x  y\n0  5  4\n", ["5,4"]],
  ["   x  y\n5  4\n", ["5,4"]],
  ["   7 1\n10 5 4\n", ["7,1", "10,5,4"]],
])("finds the piles of %j", async (input, positions) => {
  const rows = positions.map((position) => `${position} at 3`);
  expect(await read(input, "-n 3")).toEqual({ rows, said: "", status: 0 });
});

test.each([
  ["1.250", /thousands/],
  ["1,250", /thousands/],
  ["-1.250", /thousands/],
  ["1.23457E+14", /rounded/],
  ["-1,23457E+14", /rounded/],
  ["050", /thousands/],
])("%s is refused as a bonus and as a pile", async (number, reason) => {
  for (const row of [`5;4;${number}`, `5;${number};3`]) {
    const { said, status } = await read(`pile1;pile2;N\n${row}\n3;2;2,5\n3;2;0.5\n`);
    expect([status, said]).toEqual([1, expect.stringMatching(reason)]);
    expect(said).toMatch(new RegExp(`line 2: .* is written "${number.replace("+", "\\+")}"`));
  }
});

test.each([
  ["pile1;pile2;N\n5;4;1.250\n3;2;2,5\n", /line 2: .*"1.250".*thousands/],
  ["pile1;pile2;N\n5;4;1,250\n", /line 2: .*"1,250".*thousands/],
  ["N,pile1,pile2\n(2),5,4\n", /line 2: The bonus is "\(2\)"/],
  ["a,b\n5,4\n", /no single column "N"/],
  ["pile1;pile2;N\n5;4;1.250\n", /line 2: .*"1.250".*thousands/],
  ["N,pile1,pile2\n1,5,5,4\n2,3,2\n", /line 2: .*4 cells, not 3/],
  ["", /^error: standard input holds no position/],
  ["# nothing\n", /^error: standard input holds no position/],
  ["Total,5,4\n", /line 1: /],
  ['"5,4\n', /line 1: .*quotation/],
])("refuses %j", async (input, message) => {
  expect(await read(input)).toEqual({ rows: [], said: expect.stringMatching(message), status: 1 });
});

test("several positions in a row are quoted as they were written", async () => {
  const two = "(5,4,2),(3,2,1)";
  for (const { stderr } of [await cli("-n 3", { input: two }), await cli([two])])
    expect(stderr).toContain(`"${two}" holds several positions`);
});
