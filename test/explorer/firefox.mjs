import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, PAGE, TIMEOUT } from "./browser.mjs";

test("Firefox loads the page from a file, solves and plays", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    // With no look-ups of names, it makes none of its own requests.
    extraPrefsFirefox: { "network.dns.disabled": true },
    timeout: TIMEOUT,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(TIMEOUT);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const sees = (selector, text) =>
      page.waitForFunction(
        (at, words) => document.querySelector(at)?.textContent.includes(words),
        {},
        selector,
        text,
      );

    await page.goto(`${PAGE}#bonus=3`);
    await sees("#verdict", "At N = 3, (5,4,2) has payoff 2");
    await sees("#plot", "(1,4,2)");
    await sees("#map", "x = 5, y = 4: 2");
    await page.locator('#stones [data-left="1"]').click();
    await sees("#newest", "a best move");
    await page.select("#game", "domineering");
    await sees("#verdict", "this board has payoff");
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
});
