// What a newcomer is told and shown of each game.
import assert from "node:assert/strict";
import { DESKTOP, onBoth, scenario, square } from "./browser.mjs";

/** The middles of the vertices of the graph that is played on, by their numbers. */
const vertices = (page) =>
  page.$$eval("#board .vertex", (all) =>
    Object.fromEntries(
      all.map((vertex) => {
        const { x, y, width, height } = vertex.querySelector(".disc").getBoundingClientRect();
        return [vertex.querySelector("text").textContent, { x: x + width / 2, y: y + height / 2 }];
      }),
    ),
  );

scenario("the rules say what a move is, for the parameters that are typed", DESKTOP, async (tools) => {
  const { page, open, sees, textOf } = tools;
  await open({ game: "octal:.07" });
  await sees("#rules", "you may take 2 if that leaves nothing, one pile, or two piles.");
  await page.fill("#parameter-0", ".4");
  await sees("#rules", "you may take 1 if that leaves two piles.");
  assert.doesNotMatch(await textOf("#rules"), /Any octal game/);
  await open({ game: "kayles" });
  await sees("#rules", /Knock down one pin, or two.*the other scores a bonus N/);
});

onBoth("a star is drawn as a star, in each game on a graph", async ({ page, open, count }) => {
  for (const name of ["col", "snort", "geography", "sliding-tokens"]) {
    await open({ game: `${name}:0-1,0-2,0-3,0-4` });
    const { 0: centre, ...leaves } = await vertices(page);
    assert.deepEqual(Object.keys(leaves), ["1", "2", "3", "4"], name);
    assert.equal(await count("#board .link"), 4, name);
    assert.equal(await count("#board .link polygon"), ["col", "snort"].includes(name) ? 0 : 4, name);
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    const [first, ...others] = Object.values(leaves);
    assert.ok(
      others.every((leaf) => apart(leaf, first) > apart(leaf, centre)),
      name,
    );
  }
  await open({ game: "kotzig:5:1,2" });
  assert.deepEqual(Object.keys(await vertices(page)), ["0", "1", "2", "3", "4"]);
});

onBoth("what the rules speak of is drawn", async ({ page, open, count, sees }) => {
  await open({ game: "chromatic-nim:2,5", position: "6 3" });
  const red = await page.$$eval("#board .red", (stones) => stones.map(({ dataset }) => dataset.left));
  assert.deepEqual(red, ["1", "4", "1"]);

  await open({ game: "phutball", position: ".|x|o|.|." });
  await sees("#board", /Here Left wins.*Here Right wins/);
  assert.equal(await count('#board [data-goal="left"]'), 2);

  // Three lines each way, and two diagonals.
  await open({ game: "three-mens-morris" });
  assert.equal((await page.getAttribute("#board svg path", "d")).match(/M/g).length, 8);

  await open({ game: "coin-sliding", position: "L2 R0:5" });
  assert.deepEqual(await page.locator("#board .cell").allTextContents(), ["R:50", "1", "L2"]);
});

const squaresIn = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ dataset }) => +dataset.square));

onBoth("dominoes show their owners, and the last is marked", async ({ page, open, press }) => {
  await open({ game: "domineering", position: "...|.##" });
  await press(square(0));
  await press(square(3));
  assert.deepEqual(await squaresIn(page, "#board .domino.left"), [0, 3]);
  assert.deepEqual(await squaresIn(page, "#board .domino.right"), [1, 2]);
  assert.deepEqual(await squaresIn(page, "#board .marked"), [1, 2]);
});

onBoth("boxes show their owners, and the last line is marked", async ({ page, open, press, count }) => {
  await open({ game: "dots-and-boxes:1x2", position: "o.o#o|#_#_.|o#o.o" });
  await press(square(1));
  await press(square(9));
  assert.deepEqual(await squaresIn(page, "#board .closed.left"), [6]);
  assert.deepEqual(await squaresIn(page, "#board .closed.right"), [8]);
  assert.equal(await count("#board .line.marked"), 1);
});

scenario("a value has a key, and says if it leaves points out", DESKTOP, async ({ open, sees, textOf }) => {
  await open({ game: "coin-sliding", position: "L1 R0:5" });
  await sees("#value", /^v\*$/);
  await sees("#value-key", /Star.*Down, \{\*\|0\}.*side by side are added/);
  await sees("#value-points", "points are left out");
  assert.doesNotMatch(await textOf("#value-key"), /Up,/);
});

scenario("parameters give the empty board, and a komi may be left out", DESKTOP, async (tools) => {
  const { page, open, settle, sees, count, textOf } = tools;
  await open();
  await page.selectOption("#game", "dots-and-boxes");
  await settle();
  assert.deepEqual([await count("#board .gap"), await count("#board .line")], [12, 0]);

  await page.selectOption("#game", "col");
  await page.fill("#parameter-0", "0-1,1-2,2-3");
  await sees('#board [aria-label="...."]');

  await page.selectOption("#game", "go");
  await page.fill("#parameter-0", "");
  await page.press("#parameter-0", "Enter");
  await settle();
  assert.equal(await textOf("#game-message"), "");
  await sees("#verdict", "Left, moving first, wins");
});

scenario("a board is pasted with its line breaks", DESKTOP, async ({ page, paste, open, sees }) => {
  await open({ game: "domineering" });
  await paste("#position", "...\r\n...\r\n");
  assert.equal(await page.inputValue("#position"), "...|...");
  await sees("#value", "{2|-1/2}");
});
