// A drawing shows the moves that there are, and the one that was made.
import assert from "node:assert/strict";
import { onBoth, PHONE, scenario, square } from "./browser.mjs";

/** Each edge of the board as the vertices that it touches, in order, with a star if it has been walked. */
const edgesOn = (page) =>
  page.$eval("#board svg", (svg) => {
    const middles = [...svg.querySelectorAll(".vertex")].map(({ transform }) => transform.baseVal[0].matrix);
    return [...svg.querySelectorAll(".link path")].map((path) => {
      const touched = Array.from({ length: 101 }, (_, i) => {
        const { x, y } = path.getPointAtLength((path.getTotalLength() * i) / 100);
        return middles.findIndex(({ e, f }) => Math.hypot(x - e, y - f) < 20);
      });
      const vertices = touched.filter((vertex, i) => vertex >= 0 && vertex !== touched[i - 1]);
      return `${vertices.join("-")}${path.closest(".walked") ? "*" : ""}`;
    });
  });

scenario("an edge touches only its ends", PHONE, async ({ page, open }) => {
  const edges = "0-1,0-3,0-4,1-2,1-6,3-5,3-6,4-6";
  for (const game of ["col", "geography", "sliding-tokens"]) {
    await open({ game: `${game}:${edges}`, position: game === "col" ? "......." : "0" });
    assert.equal(`${await edgesOn(page)}`, edges, game);
  }
});

onBoth("Kotzig's arrows are the steps made and the steps open", async ({ page, open, press }) => {
  await open({ game: "kotzig:13:2,5", position: "0 2" });
  assert.deepEqual(await edgesOn(page), ["0-2*", "2-4", "2-7"]);
  await press(square(7));
  assert.deepEqual((await edgesOn(page)).slice(0, 2), ["0-2*", "2-7*"]);
});

onBoth("a token goes round its loop when its vertex is picked twice", async (tools) => {
  const { page, open, press, sees, count } = tools;
  await open({ game: "sliding-tokens:2-2,2-1,1-0", position: "2" });
  assert.deepEqual(await edgesOn(page), ["2-2", "2-1", "1-0"]);
  await press(square(2));
  assert.equal(await count("#board .target"), 2);
  await press(square(2));
  await sees("#newest", /You: slide 2 → 2, leaving \(2\) — a best move\s*Opponent: slide 2 → 2/);
  assert.equal(await count(`${square(2)}.marked`), 1);
});

onBoth("twin coins have one move, which either makes", async ({ open, press, sees, count }) => {
  for (const [position, move] of [
    ["L1 L1 R2", "slide L1 down"],
    ["R2 L1 R2", "remove R2"],
  ]) {
    await open({ game: "coin-sliding", position });
    assert.equal(await count("#moves button"), 2);
    assert.ok((await count(`#best-moves li:has-text("${move}")`)) <= 1);
    for (const coin of [0, position.startsWith("L") ? 1 : 2]) {
      await press(square(coin));
      await sees("#newest", `You: ${move}`);
      await press("#undo");
    }
  }
});

onBoth("a move in Kayles shows which pins fall", async ({ page, open, press }) => {
  const rowsIn = (selector) =>
    page.$$eval(`${selector} .stones`, (rows) =>
      rows.map(({ children }) => [...children].map((pin) => (pin.matches(".taken") ? "-" : "I")).join("")),
    );
  await open({ game: "kayles", position: "2 5" });
  assert.deepEqual(await rowsIn("#moves"), ["I-", "--", "IIII-", "III-I", "II-II", "III--", "II--I"]);
  await press("#moves li:last-child button");
  assert.equal((await rowsIn("#newest"))[0], "II--I");
});

onBoth("Go shows its score", async ({ page, open, press, sees }) => {
  // The stone in the middle owns all three points, and Right has no move but to pass.
  await open({ game: "go:1/2", position: "..." });
  await sees("#score", "you are behind by 1/2.");
  await press(square(1));
  await sees("#score", "you are ahead by 5/2.");
  await press('#moves button:has-text("pass")');
  await sees("#score", "Game over. You win. On area and komi you are ahead by 5/2.");
  await page.selectOption("#player", "Right");
  await sees("#score", "you are ahead by 1/2.");
});

for (const colorScheme of ["light", "dark"]) {
  scenario(`the last move is marked in yellow (${colorScheme})`, { ...PHONE, colorScheme }, async (tools) => {
    const { page, open, settle } = tools;
    for (const [game, marked, property] of [
      ["kayles", ".marked", "backgroundColor"],
      ["cram", ".marked", "boxShadow"],
      ["dots-and-boxes:2x2", ".marked", "boxShadow"],
      ["coin-sliding", ".marked", "boxShadow"],
      ["kotzig:7:1,2", ".marked .reach", "fill"],
    ]) {
      await open({ game });
      await page.locator("#moves button").first().press("Enter");
      await settle();
      const colour = await page.$eval(
        `#board ${marked}`,
        (mark, name) => getComputedStyle(mark)[name],
        property,
      );
      const [red, green, blue] = colour.match(/\d+/g).map(Number);
      assert.ok(red > 230 && green > 200 && blue < 140, `${game}: ${colour}`);
    }
  });
}
