// On a small screen nothing is covered or jumps, and everything can be reached by keyboard.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, SITE, scenario } from "./browser.mjs";

const SHORT = { ...PHONE, viewport: { width: 360, height: 640 } };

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
  for (const [x, y] of [
    [2, 2],
    [0, 0],
    [5, 5],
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

scenario("the reference's front page fits a phone, and its links have names", SHORT, async (tools) => {
  const { page, sees, textOf } = tools;
  await page.goto(new URL("api/index.html", SITE).href);
  await sees(".col-content a", /^payoffFunction$/);
  assert.doesNotMatch(await textOf(".col-content"), /\w!\w/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
});
