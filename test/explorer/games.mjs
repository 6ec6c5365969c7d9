// The other games of the catalogue.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, onBoth, PHONE, scenario, square } from "./browser.mjs";

scenario("every game of the menu shows its answers, and can be played", PHONE, async (tools) => {
  const { page, open, settle, sees, textOf, count } = tools;
  await open();
  const names = await page.$$eval("#game option", (options) => options.map(({ value }) => value));
  const catalogue = readFileSync(new URL("../../src/rulesets/catalogue.ts", import.meta.url), "utf8");
  const listed = Array.from(catalogue.matchAll(/ entry\(\s*"([\w-]+)"/g), ([, name]) => name);
  assert.deepEqual(names.toSorted(), listed.toSorted());

  for (const name of names.slice(1)) {
    await page.selectOption("#game", name);
    await settle();
    const hasPayoff = await page.isVisible("#bonus");
    assert.match(await textOf("#verdict"), hasPayoff ? /has payoff/ : /wins|loses|draws/, name);
    assert.equal(await page.isVisible("#plot svg"), hasPayoff, name);
    assert.ok((await count("#best-moves li")) > 0, name);
    assert.equal(await count('[role="alert"]:not(:empty), #position-note:not(:empty)'), 0, name);

    await page.locator("#moves button").first().press("Enter");
    await sees("#newest em", "—");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
  }
});

onBoth(
  "Domineering has its board, its value and its thermograph",
  async ({ page, open, press, sees, count }) => {
    await open({ game: "domineering", position: "...|..." });
    // The value is that of CGSuite, in test/fixtures/cgsuite-values.json.
    await sees("#value", "{2|-1/2}");
    await sees("#value-facts", "Whoever starts wins. The mean is 3/4, and the temperature is 5/4.");
    await sees("#thermograph svg", "5/4");
    assert.equal(await count("#start .free"), 6);
    assert.equal(await count("#moves button"), 3);

    await page.selectOption("#player", "Right");
    await sees("#sides", "You are Right");
    assert.equal(await count("#moves button"), 4);
    await press(square(1));
    assert.equal(await count("#moves button"), 2);
    await press(square(2));
    await sees('#newest [aria-label=".##|..."]');
  },
);

onBoth("in Dots and Boxes a box earns another move", async ({ page, open, press, sees }) => {
  await open({ game: "dots-and-boxes:2x2" });
  await page.fill("#parameter-0", "1x2");
  await sees('#start [aria-label="o.o.o|._._.|o.o.o"]');
  // One line is missing from the first box, and after it two from the second.
  await page.fill("#position", "o.o#o|#_#_.|o#o.o");
  await sees('#board [aria-label="o.o#o|#_#_.|o#o.o"]');
  await press(square(1));
  await sees("#score", "You 1, the opponent 0.");
  await press(square(9));
  await sees("#score", "Game over. It is a tie. You 1, the opponent 1.");
  assert.ok(await page.isHidden("#value-section"));
});

scenario("a game with its own ending is scored by it", DESKTOP, async ({ page, open, sees }) => {
  await open({ game: "tic-tac-toe", position: "xx.|oo.|xo.", bonus: "7" });
  await sees("#verdict", "has payoff 1: Left, moving first, wins.");
  await page.click(square(8));
  await sees("#newest", "costs you 2");
  await sees("#score", "Game over. You lose by 1.");
});

onBoth("a game that can repeat shows its draws, and can be played", async ({ page, open, press, sees }) => {
  // From vertex 2 a token may stay, or go to 1, from which the opponent moves last.
  await open({ game: "sliding-tokens:2-2,2-1,1-0", position: "2" });
  await sees("#verdict", "The first player draws.");
  await sees("#best-moves", "leaving (2)");
  assert.ok(await page.isHidden("#figure"));
  await press('#moves button:has-text("(1)")');
  await sees("#newest", "turns a draw into a loss");
  await sees("#score", "Game over. You lose.");

  await open({ game: "phutball", position: ".|x|o|.|." });
  await sees("#verdict", /Left, moving first, wins after 1 move. Right, moving first, loses/);
  await press(square(3));
  await press(square(1));
  await sees("#score", "Game over. You win.");
});

scenario("a game too large for a payoff function may still have a value", DESKTOP, async ({ open, sees }) => {
  await open({ game: "kayles", position: "200" });
  await sees("#position-note", /too large for this page.*such as a pile of 40/);
  // Kayles has period 12 from 71 on, and 200 = 80 + 10 × 12, where the nim-value is 1.
  await sees("#value", /^\*$/);
});
