// On a small screen nothing is covered or jumps, and everything can be reached by keyboard.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { DESKTOP, PHONE, SITE, scenario } from "./browser.mjs";

const SHORT = { ...PHONE, viewport: { width: 360, height: 640 } };
/** Chromium stops acting as a phone just before it leaves a page, which changes the layout. */
const NARROW = { viewport: SHORT.viewport };

const topOf = async (page, selector) => Math.round((await page.locator(selector).boundingBox()).y);

scenario("the result does not cover a board", SHORT, async ({ page, open, settle, sees }) => {
  for (const game of [
    "amazons",
    "cram",
    "dots-and-boxes:2x2",
    "phutball",
    "three-mens-morris",
    "kotzig:7:1,2",
  ]) {
    await open({ game });
    await page.locator("#moves button").first().press("Enter");
    await sees("#newest em", "—");
    await settle();
    await page.locator("#board").evaluate((board) => board.scrollIntoView({ block: "end" }));
    const [board, result] = [await page.locator("#board").boundingBox(), await topOf(page, "#latest")];
    assert.ok(board.y + board.height <= result, game);
  }
});

scenario("the plot stays put while N changes the text above it", SHORT, async ({ page, open, settle }) => {
  await open({ position: "3 3", compare: "2 1" });
  const places = new Set();
  await page.focus("#slider");
  for (const key of ["Home", ...Array(12).fill("ArrowRight"), "End"]) {
    await page.keyboard.press(key);
    await settle();
    places.add(await topOf(page, "#plot"));
  }
  assert.equal(places.size, 1);
});

scenario("the map stays put while its cells are opened", SHORT, async ({ page, open, settle, sees }) => {
  await open({ bonus: "3" });
  // Not every browser holds the view still by itself.
  await page.addStyleTag({ content: "* { overflow-anchor: none }" });
  await page.locator("#map").evaluate((map) => map.scrollIntoView({ block: "center" }));
  const before = await topOf(page, "#map");
  // No two in a row are at one spot, which would be a double tap.
  for (const [x, y] of [
    [4, 2],
    [2, 3],
    [0, 2],
    [4, 4],
  ]) {
    await page.tap(`#map rect:has(> title:text-matches("^x = ${x}, y = ${y}:"))`);
    await sees("#verdict", `(${x},${y},2)`);
    await settle();
    assert.ok(Math.abs((await topOf(page, "#map")) - before) <= 1, `${[x, y]}`);
  }
});

scenario("the map is reached and used by keyboard", DESKTOP, async ({ page, open, sees, settle }) => {
  await open();
  await page.focus("#play");
  for (const key of ["Tab", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  // At N = 0 the players take the piles in turn: 6 - 3 + 2.
  await sees("#map-cell", "(6,3,2) has payoff 5.");
  await page.keyboard.press("Enter");
  await sees("#verdict", "(6,3,2)");
  await settle();
  assert.equal(await page.evaluate(() => document.activeElement.id), "map");
});

scenario("the result takes the focus after the last move", DESKTOP, async ({ page, open, sees, settle }) => {
  for (const [settings, control] of [
    [{ position: "1" }, "#take"],
    [{ game: "kayles", position: "1 1" }, "#moves button"],
  ]) {
    await open(settings);
    if (!settings.game) await page.fill(control, "1");
    await page.locator(control).first().press("Enter");
    await sees("#score", "Game over");
    await settle();
    assert.equal(await page.evaluate(() => document.activeElement.id), "latest");
  }
});

scenario("a reload, and the way back from the reference, return to the same place", NARROW, async (tools) => {
  const { page, open, settle, sees } = tools;
  await open({ position: "7 5 3", bonus: "2" });
  const follow = (name) => page.getByRole("link", { name }).click();
  const returnsTo = async (selector, leave) => {
    await page.locator(selector).evaluate((element) => element.scrollIntoView());
    const before = await topOf(page, selector);
    await leave();
    await sees("#verdict", "At N = 2, (7,5,3)");
    await settle();
    assert.ok(Math.abs((await topOf(page, selector)) - before) <= 1, selector);
  };
  await returnsTo("#play-section", () => page.reload());
  for (const back of [() => page.goBack(), () => follow("back to the explorer")]) {
    await returnsTo("footer", async () => {
      await follow("Library reference");
      await sees("h1", "reference");
      await back();
    });
  }
});

scenario("no number is broken across lines", SHORT, async ({ page, open }) => {
  for (const position of ["100000001 100000000 2", "50000000 4000000 300000 20000 1000 7000000 123456"]) {
    await open({ position });
    const broken = await page.evaluate(() => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) {
        for (const { 0: digits, index } of texts.currentNode.data.matchAll(/\d{2,}/g)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + digits.length);
          if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1)
            found.push(texts.currentNode.data);
        }
      }
      return found;
    });
    assert.deepEqual(broken, []);
  }
});

scenario("the reference fits a phone, and its links have names", SHORT, async ({ page, sees, textOf }) => {
  const folder = new URL("api/", SITE);
  await page.goto(new URL("index.html", folder).href);
  await sees(".col-content a", /^payoffFunction$/);
  assert.doesNotMatch(await textOf(".col-content"), /\w!\w/);
  // The pages share their styles, so each is laid out in the place of the first.
  const pages = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".html"));
  const wide = await page.evaluate(
    (all) =>
      all.flatMap(([name, html]) => {
        const content = new DOMParser().parseFromString(html, "text/html").querySelector(".col-content");
        for (const icon of content.querySelectorAll("use")) icon.remove();
        document.querySelector(".col-content").replaceWith(content);
        return document.documentElement.scrollWidth > 360 ? name : [];
      }),
    pages.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
  );
  assert.ok(pages.length > 100);
  assert.deepEqual(wide, []);
});
