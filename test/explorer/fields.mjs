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
    await open({ position: "3 1" });
    // Only the wait before a complaint is put off, so that a busy machine makes no pause.
    await page.evaluate(() => {
      const wait = setTimeout;
      window.setTimeout = (run, delay) => wait(run, delay > 1000 ? 1e6 : delay);
    });
    for (const [id, text] of [
      ["#position", "(5,4,2)"],
      ["#bonus", "-1/2"],
    ]) {
      await page.locator(id).selectText();
      for (const key of text) {
        await page.keyboard.type(key);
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
  await page.fill("#position", "(7,6,3");
  await sees("#position-message", "has a stray bracket");
  await page.locator("#results").waitFor({ state: "hidden" });
  await page.fill("#position", "5 -4");
  await page.press("#position", "Enter");
  await sees("#position-message", "cannot be negative");
  await page.fill("#bonus", "1/");
  await page.tap("h1");
  await sees("#bonus-message", "must be written like");
  assert.equal(await page.getAttribute("#bonus", "aria-invalid"), "true");
});

scenario("Back never lands on a slip", PHONE, async ({ page, open, sees }) => {
  await open();
  for (const text of ["", "7 5 3", "7 -5", "9 6 2", "x"]) {
    await page.fill("#position", text);
    await page.press("#position", "Enter");
  }
  await page.selectOption("#game", "kayles");
  for (const position of ["9 6 2", "7 5 3", "5 4 2"]) {
    await page.goBack();
    await sees("#verdict", `(${position.split(" ")})`);
  }
});

scenario("an address survives a link detector", PHONE, async ({ page, open, sees }) => {
  // The one was opened as it is, and the other typed.
  await open({ game: "konane", position: "xo.o.." });
  assert.match(page.url(), /position=xo%2Eo%2E%2E$/);
  await page.fill("#position", ".xo..");
  await page.waitForURL(/position=%2Exo%2E%2E$/);
  await page.reload();
  await sees('#start [aria-label=".xo.."]');
});

scenario("a change of the rules never loses the position", PHONE, async ({ page, open, sees, settle }) => {
  await open();
  await page.tap("#variants summary");
  for (const text of ["2", ""]) {
    await page.fill("#parameter-weights", text);
    assert.equal(await page.inputValue("#position"), "5 4 2");
  }
  await open({ game: "col:0-1,1-2", position: "x.." });
  for (const [edges, position] of [
    ["0-1,1-2,0-2", "x.."],
    ["0-1,1-2,2-3", "...."],
    ["0-1,1-2", "x.."],
  ]) {
    await page.fill("#parameter-0", edges);
    await settle();
    await sees(`#start [aria-label="${position}"]`);
  }
});

scenario("lists are read as they are typed or pasted", PHONE, async ({ page, paste, open, sees, count }) => {
  await open({ position: "1 1" });
  await page.tap("#variants summary");
  await page.fill("#parameter-max-take", "any");
  await page.fill("#parameter-weights", "7 3");
  await sees("#verdict", "(1,1) has payoff 4");
  assert.equal(await count(ALERTS), 0);

  await open({ game: "col:0-1" });
  await paste("#parameter-0", "0-1,\r\n1-2\n2 3\n");
  assert.equal(await page.inputValue("#parameter-0"), "0-1,1-2,2 3");
  await sees('#start [aria-label="...."]');
});

scenario("text from the address stays text", DESKTOP, async ({ open, sees, count }) => {
  const markup = "<img/src=x>";
  await open({ position: markup, compare: markup, bonus: markup, from: markup, to: "1" });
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
