import assert from "node:assert/strict";
import { DESKTOP, onBoth, PHONE, scenario } from "./browser.mjs";

/** The payoff, straight from the rules. */
function minimax(piles, n, known = new Map()) {
  const key = `${[...piles].sort()}`;
  if (!known.has(key)) {
    const gains = piles.flatMap((pile, i) =>
      Array.from({ length: pile }, (_, left) => pile - left - minimax(piles.with(i, left), n, known)),
    );
    known.set(key, gains.length > 0 ? Math.max(...gains) : -n);
  }
  return known.get(key);
}

const cell = (x, y) => `#map rect:has(> title:text-matches("^x = ${x}, y = ${y}:"))`;

onBoth("the map follows N, and a cell opens its position", async ({ page, open, press, sees, settle }) => {
  await open();
  for (const n of [3, -2]) {
    await page.fill("#bonus", `${n}`);
    await sees("#map-heading", `Map of (x,y,2) at N = ${n}`);
    await settle();
    const tips = await page.locator("#map rect > title").allTextContents();
    const known = new Map();
    assert.ok(tips.length >= 25);
    for (const tip of tips) {
      const [x, y, payoff] = tip.replaceAll("−", "-").match(/-?\d+/g).map(Number);
      assert.equal(payoff, minimax([x, y, 2], n, known) + 0, tip);
    }
  }

  await press(cell(7, 3));
  await sees("#verdict", `At N = -2, (7,3,2) has payoff ${minimax([7, 3, 2], -2)}`);
  await press('#map text:text-is("payoff")');
  assert.equal(await page.inputValue("#position"), "7 3 2");
  await page.goBack();
  await sees("#verdict", "(5,4,2)");

  await open({ position: "70 69 16" });
  await press(cell(71, 69));
  await sees("#verdict", "(71,69,16)");
});

scenario("every cell can be read and tapped, whatever the piles and N", PHONE, async (tools) => {
  const { page, open, textOf } = tools;
  const numbers = () => page.locator("#map text").allTextContents();
  await open({ bonus: "1/2" });
  assert.ok((await numbers()).filter((text) => text.endsWith("/2")).length >= 25);
  assert.ok((await page.locator(cell(5, 4)).boundingBox()).width >= 36);

  await open({ position: "9000 8000 7000" });
  const [, base] = /its payoff less c = (\d+)/.exec(await textOf("#map-note"));
  // At N = 0 the players take the piles in turn, the largest first.
  const shown = `${9000 - 8000 + 7000 - base}`;
  assert.equal(await textOf(cell(9000, 8000)), `x = 9000, y = 8000: ${shown}`);
  assert.ok((await numbers()).filter((text) => text === shown).length >= 3);
  assert.equal(await textOf("#map-cell"), "(9000,8000,7000) has payoff 8000.");
});

scenario("the mark returns to the position that is opened", DESKTOP, async ({ page, open, sees }) => {
  await open();
  for (const [act, caption] of [
    [() => page.click(cell(5, 4)), "(5,4,2)"],
    [() => page.fill("#position", "5 4 1"), "(5,4,1)"],
  ]) {
    await page.press("#map", "ArrowRight");
    await sees("#map-cell", "(6,4,2)");
    await act();
    await sees("#map-cell", caption);
  }
});

scenario("the mark is placed again after a variant, which has no map", PHONE, async ({ open, sees }) => {
  await open({ game: "nim:last=0", position: "20 19 2" });
  await open({ position: "20 19 2" });
  await sees("#map-cell", "(20,19,2)");
});
