// Typing, the address and the Back button.
import assert from "node:assert/strict";
import { ALERTS, DESKTOP, onBoth, PHONE, scenario } from "./browser.mjs";

onBoth(
  "the first screen is Scoring Nim, and the address brings a view back",
  async ({ page, open, sees, count }) => {
    await open();
    await sees("#verdict", "At N = 0, (5,4,2) has payoff 3: the first player wins.");
    await page.fill("#bonus", "3");
    await sees("#best", /Best moves at N = 3\s*take 4 from pile 1, leaving \(1,4,2\)/);
    assert.equal(await count("#start .taken"), 4);
    assert.equal(await count("#plot circle"), 7);

    await page.fill("#compare", "5 4 1");
    await page.fill("#bonus", "1/3");
    await page.waitForURL(/compare=5\+4\+1&bonus=1%2F3/);
    await page.reload();
    await sees("#verdict", /payoff 8\/3.*\(5,4,1\) has payoff 5\/3/);
    await sees("#bands", "the best moves of (5,4,2), the solid line");
    await sees("#plot", "best moves from (5,4,2)");
  },
);

onBoth("Back returns to the position before, however it was typed over", async ({ page, open, sees }) => {
  // A pause would end an edit too.
  await page.clock.setFixedTime(0);
  await open();
  const field = page.locator("#position");
  await field.selectText();
  await field.pressSequentially("7 5 3");
  await field.selectText();
  await field.pressSequentially("9 6 2");
  for (let i = 0; i < 5; i++) await field.press("Backspace");
  await field.pressSequentially("8 1");
  await field.press("Enter");
  await field.pressSequentially(" 4");
  await page.clock.setFixedTime(60_000);
  await field.pressSequentially(" 2");
  await sees("#verdict", "(8,1,4,2)");

  for (const position of ["8 1 4", "8 1", "9 6 2", "7 5 3", "5 4 2"]) {
    await page.goBack();
    await sees("#verdict", `(${position.split(" ")})`);
    assert.equal(await field.inputValue(), position);
  }
  await page.goForward();
  await sees("#verdict", "(7,5,3)");
});

onBoth(
  "what is half typed draws no complaint, and leaves the results",
  async ({ page, open, sees, settle, count }) => {
    await page.clock.install();
    await open({ position: "3 1" });
    for (const [id, text] of [
      ["#position", "(5,4,2)"],
      ["#bonus", "-1/2"],
    ]) {
      await page.locator(id).selectText();
      for (const key of text) {
        await page.keyboard.type(key);
        await page.clock.fastForward(10_000);
        await settle();
        assert.equal(await count(ALERTS), 0);
        assert.ok(await page.isVisible("#plot svg"));
      }
    }
    await sees("#verdict", "At N = -1/2, (5,4,2) has payoff 5/2");
  },
);

scenario("a slip is named after a pause, on Enter, or on leaving", PHONE, async ({ page, open, sees }) => {
  await open();
  await page.fill("#position", "5 -4");
  await sees("#position-message", "cannot be negative");
  await page.locator("#results").waitFor({ state: "hidden" });
  await page.fill("#position", "(5,4");
  await page.press("#position", "Enter");
  await sees("#position-message", "(5");
  await page.fill("#bonus", "1/");
  await page.tap("h1");
  await sees("#bonus-message", "must be written like");
  assert.equal(await page.getAttribute("#bonus", "aria-invalid"), "true");
});

scenario("text from the address stays text", DESKTOP, async ({ open, sees, count }) => {
  const markup = "<img/src=x>";
  await open({ position: markup, compare: markup, bonus: markup, from: markup });
  for (const field of ["position", "compare", "bonus", "zoom"]) await sees(`#${field}-message`, markup);
  for (const settings of [
    { game: markup },
    { game: `octal:${markup}` },
    { game: "clobber", player: markup },
  ]) {
    await open(settings);
    await sees("#game-message", markup);
  }
  assert.equal(await count("img"), 0);
});

scenario(
  "long work shows progress, and another position replaces it",
  DESKTOP,
  async ({ page, open, sees }) => {
    await open();
    await page.fill("#position", "500 421 237");
    await page.locator("#position-progress").waitFor();
    await page.fill("#position", "2 2");
    await sees("#verdict", "(2,2) has payoff 0");
    await page.locator("#position-progress").waitFor({ state: "hidden" });
  },
);
