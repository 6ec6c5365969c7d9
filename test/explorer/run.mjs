// Drives the built explorer in Chromium. Set CHROMIUM if it is not on the PATH, and SCREENSHOTS to keep pictures.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, beforeEach, test } from "node:test";
import { chromium } from "playwright-core";

const PAGE = new URL("../../docs/site/index.html", import.meta.url).href;
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
assert.ok(executablePath, "Install chromium, or set CHROMIUM to its path.");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

let page;
let faults;
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1100, height: 900 } });
  faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(?:file|blob|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(PAGE);
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(faults, []);
});

const sees = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const picture = (name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });

async function move(take, pile, round) {
  await page.selectOption("#pile", `pile ${pile}`);
  await page.fill("#take", `${take}`);
  await page.press("#take", "Enter");
  await sees(`#history li:nth-child(${round})`, /best move|costs/);
}

test("(5,4,2) at N = 3: the payoff, the best move, a whole game, and the address", async () => {
  await page.fill("#position", "(5,4,2)");
  await page.fill("#bonus", "3");
  await sees("#verdict", "At N = 3, (5,4,2) has payoff 2: the first player wins.");
  await sees("#best", "take 4 → (1,4,2)");
  assert.equal(await page.locator("#best .taken").count(), 4);
  assert.equal(await page.locator("#plot circle").count(), 7);

  // Taking all five gains 5 - f(4,2) = 5 - 5 = 0, where the best move gains 2.
  await page.click('#board [data-pile="0"] [data-left="0"]');
  await sees("#history", "You take 5 → (0,4,2), which costs you 2.");
  await page.click("#undo");
  await sees("#score", "You 0, the opponent 0.");

  await move(4, 1, 1);
  await move(3, 2, 2);
  await picture("desktop");
  await move(1, 1, 3);
  await sees("#score", "Game over. You win. You 8, the opponent 6.");

  await page.waitForURL(/bonus=3/);
  await page.reload();
  await sees("#verdict", "At N = 3, (5,4,2) has payoff 2");
  assert.equal(await page.inputValue("#position"), "(5,4,2)");
});

test("N follows the keyboard, a drag and a typed fraction, for both positions", async () => {
  await page.fill("#compare", "5 4 1");
  await page.fill("#bonus", "1/3");
  await sees("#verdict", /payoff 8\/3.*\(5,4,1\) has payoff 5\/3/);
  await page.fill("#bonus", "1");
  await page.press("#slider", "ArrowRight");
  await sees("#verdict", "At N = 3/2");
  await sees("#best", "take");
  const { x, y, width } = await page.locator("#plot circle").first().boundingBox();
  await page.mouse.move(x + 200, y);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y);
  await page.mouse.up();
  await sees("#verdict", /At N = -4,.*\(5,4,1\) has payoff 0: a tie/);
});

test("long work shows progress, and another position replaces it", async () => {
  await page.fill("#position", "200 150 90");
  await page.locator("#position-progress").waitFor();
  await sees("#verdict", "(200,150,90) has payoff 140");
  await sees("#best", "take 200");
  await picture("large");
  await page.fill("#position", "500 421 237");
  await page.locator("#position-progress").waitFor();
  await page.fill("#position", "2 2");
  await sees("#verdict", "(2,2) has payoff 0");
  await page.locator("#position-progress").waitFor({ state: "hidden" });
});

test("bad and oversized input gets a message beside its field", async () => {
  await page.fill("#position", "5 -4");
  await sees("#position-message", "cannot be negative");
  await page.fill("#position", "9000 8000 7000");
  await sees("#position-message", "too large for this page");
  await page.fill("#position", "3");
  await move(2, 1, 1);
  await page.click("#restart");
  await page.fill("#take", "9");
  await page.click("#play");
  await sees("#play-message", "holds 3");
  await page.fill("#bonus", "1/0");
  await sees("#bonus-message", "denominator");
});

test("text from the address stays text", async () => {
  const markup = encodeURIComponent("<img/src=x>");
  await page.goto(`${PAGE}#position=${markup}&compare=${markup}&bonus=${markup}`);
  for (const field of ["position", "compare", "bonus"]) await sees(`#${field}-message`, "<img/src=x>");
  assert.equal(await page.locator("img").count(), 0);
});

test("downloads", async () => {
  for (const [kind, start] of [
    ["svg", "<svg"],
    ["csv", 'label,N,payoff,slope_before,slope_after\n"[5,4,2]",-4,1'],
    ["tex", "f_{"],
  ]) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(`#download-${kind}`)]);
    assert.ok(readFileSync(await file.path(), "utf8").startsWith(start));
  }
});

test("fits a phone, in the dark", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${PAGE}#position=5+4+2&compare=5+4+1&bonus=-2`);
  await sees("#best", "take 4");
  await move(1, 3, 1);
  await picture("phone");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.equal(
    await page.locator("#plot svg > rect").evaluate((rect) => getComputedStyle(rect).fill),
    "rgb(20, 24, 29)",
  );
});
