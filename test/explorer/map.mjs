import assert from "node:assert/strict";
import { onBoth } from "./browser.mjs";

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
    assert.ok(tips.length >= 81);
    for (const tip of tips) {
      const [x, y, payoff] = tip.replaceAll("−", "-").match(/-?\d+/g).map(Number);
      assert.equal(payoff, minimax([x, y, 2], n, known) + 0, tip);
    }
  }

  await press(cell(7, 1));
  await sees("#verdict", `At N = -2, (7,1,2) has payoff ${minimax([7, 1, 2], -2)}`);
  await press('#map text:text-is("payoff")');
  assert.equal(await page.inputValue("#position"), "7 1 2");
  await page.goBack();
  await sees("#verdict", "(5,4,2)");

  await open({ position: "70 69 16" });
  await press(cell(71, 70));
  await sees("#verdict", "(71,70,16)");
});
