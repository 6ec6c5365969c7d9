// What the page says when it cannot answer is so, and is meant for someone who has only the page.
import assert from "node:assert/strict";
import { ALERTS, DESKTOP, onBoth, scenario } from "./browser.mjs";

onBoth("too many best moves get a note, and no error", async ({ open, sees, count }) => {
  await open({ position: "100000 100000" });
  // The second player copies each move.
  await sees("#verdict", "(100000,100000) has payoff 0: a tie");
  await sees("#bands", "cannot list the best moves for every N");
  await sees("#best", /A best move at N = 0\s*take.*too many to list/s);
  assert.equal(await count(ALERTS), 0);
});

scenario("two best moves are listed, and a payoff out of reach says so", DESKTOP, async (tools) => {
  const { page, open, sees, textOf } = tools;
  await open({ position: "9000 8000 7000", bonus: "1000" });
  await sees("#best", /Best moves at N = 1000\s*take 8999 .*take 8998 /s);
  assert.equal(await textOf("#best-note"), "");

  await page.fill("#bonus", "20000");
  await sees("#verdict", /At N = 20000, finding the payoff .* is too large for this page/);
  const [, most] = /It would fit with \|N\| ≤ (\d+)/.exec(await textOf("#verdict"));
  await page.fill("#bonus", most);
  await sees("#verdict", `At N = ${most}, (9000,8000,7000) has payoff`);
});

scenario("a position that is too large is told a size that works", DESKTOP, async (tools) => {
  const { page, open, sees, textOf, count } = tools;
  for (const position of ["90000 80000 70", "9000 8000 7000"]) {
    await open({ position });
    const note = await textOf("#position-note");
    assert.doesNotMatch(note, /bytes|steps|maxWork/);
    assert.equal(await count(ALERTS), 0);
    const top = Number(/too large for this page. It would fit with no pile above (\d+)/.exec(note)[1]);
    // At N = 0 the players take the piles in turn, the largest first.
    const [x, y, z] = position.split(" ").map(Number);
    await sees("#verdict", `(${[x, y, z]}) has payoff ${x - y + z}`);

    const smaller = [top, top - 1, Math.min(z, top - 2)];
    await page.fill("#position", smaller.join(" "));
    await sees("#formulas", `(${smaller})`);
    assert.equal(await textOf("#position-note"), "");
  }
});

scenario("a game that is too large is told a size that works", DESKTOP, async (tools) => {
  const { page, open, sees, textOf } = tools;
  await open({ game: "dots-and-boxes:3x3" });
  const [, smaller] = /such as (\w+) boxes\. /.exec(await textOf("#position-note"));
  await page.fill("#parameter-0", smaller);
  await sees("#verdict", "has payoff");
  assert.equal(await textOf("#position-note"), "");
  await sees("#rules", "The sign | ends a row");
});

scenario("a refusal names its cause", DESKTOP, async ({ page, open, sees, count }) => {
  for (const [settings, field, cause] of [
    [{ game: "col:1-2,2-3" }, "game", /^Vertex 0 is in no edge\. Number the vertices from 0/],
    [{ game: "snort:0-30" }, "game", /^Vertex 1 is in no edge/],
    [{ game: "dots-and-boxes:12x12" }, "game", "A board of 12x12 is too large for this page."],
    [{ game: "cram", position: "|...|" }, "position", "A | stands only between two rows."],
    [{ from: "1" }, "zoom", "must give both from and to"],
  ]) {
    await open(settings);
    await sees(`#${field}-message`, cause);
    assert.equal(await count(ALERTS), 1);
    assert.equal(await page.isVisible("#verdict"), field === "zoom");
  }
  // Once the graph is put right, no vertex of it is coloured.
  await open({ game: "col:1-2,2-3" });
  await page.fill("#parameter-0", "0-1,1-2");
  await sees('#start [aria-label="..."]');
});

onBoth("a message stands under its own field, in the page's words", async ({ page, open, sees, textOf }) => {
  await open({ bonus: "abc" });
  await sees("#bonus-message", 'The bonus is "abc"');
  assert.equal(await textOf("#position-message"), "");
  const [field, message] = await Promise.all(
    ["#bonus", "#bonus-message"].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.ok(message.y >= field.y + field.height && Math.abs(message.x - field.x) < 2);

  await open({ game: "nim:max-take=0" });
  await sees("#game-message", /^Max take must be a whole number/);
});
