import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, scratch } from "../support/cli.js";

/** A tug of war on the vertices 0 to 3. A player has won where only they can move. */
const TUG = "sliding-tokens:0-0,1-0,2-1/1-2,2-3,3-3";
const json = async (args) => JSON.parse((await cli(`${args} --format json`)).stdout);

test("draws gives each starter's result, length and move", async () => {
  expect(await json("draws . x o . . -r phutball")).toMatchObject({
    position: ".|x|o|.|.",
    left: { result: "win", length: 1, move: { to: "o|.|.|.|." } },
    right: { result: "lose", length: 2 },
  });
});

test("draws as JSON needs no solver that a cycle would stop", async () => {
  expect(await json("draws 1 -r sliding-tokens:1-1")).toEqual({
    position: [1],
    left: { result: "draw", move: { points: "1", to: [1] } },
    right: { result: "draw", move: { points: "1", to: [1] } },
  });
});

test("a file of positions gives rows, with empty cells where there is no length or move", async () => {
  const file = join(scratch(), "tokens.txt");
  writeFileSync(file, "0\n1\n");
  expect((await cli(`draws -r sliding-tokens:1-1 --file ${file} -f csv`)).stdout.split("\n")).toEqual([
    "position,first,result,moves,best_move_leaves",
    "[0],left,lose,0,",
    "[0],right,lose,0,",
    "[1],left,draw,,[1]",
    "[1],right,draw,,[1]",
    "",
  ]);
});

test("loopy-value writes a number, or ∞ with its subscripts", async () => {
  expect((await json("loopy-value 5 3")).value).toBe(6);
  expect((await cli("loopy-value 2 -r sliding-tokens:1-0,2-0,2-1,2-2 -f csv")).stdout).toContain(
    "\n[2],Infinity,0 1\n",
  );
});

test("bidding gives the value, the bid and the moves", async () => {
  expect(await json(`bidding 1 -r ${TUG}`)).toMatchObject({
    value: "1/3",
    bid: "1/3",
    zugzwang: false,
    left: { value: "0", move: { to: [0] } },
    right: { value: "2/3", move: { to: [2] } },
  });
  expect((await cli(`bidding 2 -r ${TUG} -f csv`)).stdout).toContain("\n[2],2/3,1/3,false,left,1/3,[1]\n");
  expect((await cli("bidding . -r domineering")).stdout).toMatch(
    /Bid 1\/2 of all the money, to make the other player move/,
  );
});

test("bidding-payoff shows a function from Left's side, with no outcome of alternating play", async () => {
  const { stdout } = await cli("bidding-payoff . . -r domineering");
  expect(stdout).toMatch(/^Payoff of \.\|\. for Left, with bids in points:\n/);
  expect(stdout).toContain("Ties: {-1}");
  expect(stdout).not.toContain("Outcome");
});

test("complex gives the sets and the counts", async () => {
  expect(await json("complex .. .. -r domineering")).toMatchObject({
    fVector: [1, 4, 2],
    pieceCounts: [
      [1, 2, 1],
      [2, 0, 0],
      [1, 0, 0],
    ],
  });
  expect((await cli("complex . -r domineering")).stdout).toContain("Facets (1):\n  {}\n");
  expect((await cli("complex .. -r domineering -f csv")).stdout).toBe(
    "position,left_pieces,right_pieces,faces\n..,0,0,1\n..,0,1,1\n",
  );
});

test("lexicode gives its words as text, which JSON cannot round", async () => {
  expect(await json("lexicode 5 3")).toEqual({
    length: 5,
    distance: 3,
    dimension: 2,
    basis: ["00111", "11001"],
  });
});

test.each([
  ["draws ... ... ... -r three-mens-morris --max-positions 10", /limit is 10/],
  ["draws 1 --player left", /unknown option '--player'/],
  ["loopy-value .. .. -r domineering", /must be impartial/],
  [`bidding-payoff 1 -r ${TUG}`, /cycle/],
  ["complex TT.FF -r toads-and-frogs", /strong placement game/],
  ["lexicode 24", /a length and a distance/],
  ["lexicode 24 8 --max-steps 100", /limit is 100/],
])("%s is refused", async (args, message) => {
  const { status, stdout, stderr } = await cli(args);
  expect([status === 0, stdout]).toEqual([false, ""]);
  expect(stderr).toMatch(message);
});
