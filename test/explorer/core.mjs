// Huge piles, many piles, variants, theorems and phase diagrams.
import assert from "node:assert/strict";
import { checkTheorem } from "../../dist/index.js";
import { DESKTOP, onBoth, scenario } from "./browser.mjs";

onBoth("two huge piles have a formula, and a plot whose teeth can be seen", async (tools) => {
  const { page, open, sees, press, count } = tools;
  // The paper's theorem: f(2k + 1, 2k, 1) = 2 - dist(N, {-(2k - 2), …, 2k - 2}) up to |N| = 2k - 1.
  await open({ position: "1000001 1000000 1", bonus: "500001" });
  await sees("#formulas", "2 - dist(N, {-999998, -999996, …, 999998})");
  await sees("#verdict", "has payoff 1:");
  assert.equal(await count("#plot circle"), 0);
  await press("#zoom-near");
  const tips = await page.locator("#plot circle").allTextContents();
  for (const tip of ["(500000, 2)", "(500001, 1)", "(500002, 2)"]) assert.ok(tips.includes(tip), tip);
});

scenario("many huge piles are answered and played at a small bonus", DESKTOP, async (tools) => {
  const { open, sees, take } = tools;
  // At N = 0 the players take the piles in turn, the largest first.
  await open({ position: "50000000 4000000 300000 20000 1000" });
  await sees("#verdict", "has payoff 46281000");
  await take(50000000, 1);
  await sees("#newest", /a best move\s*Opponent: take 4000000/);
});

onBoth("the family's theorem is stated, and its proof can be checked", async (tools) => {
  const { page, open, sees, downloaded } = tools;
  await open({ position: "1 20 21" });
  await sees("#theorem-heading", "Theorem for (x,y,1)");
  await sees("#theorem-scope", "Here x = 21 and y = 20, so it covers this position.");
  await page.selectOption("#theorem-format", "LaTeX");
  await sees("#theorem", "\\operatorname{dist}");
  const theorem = checkTheorem(JSON.parse(await downloaded("proof")));
  assert.deepEqual(theorem.rest, [1]);

  await page.fill("#position", "3 2 2");
  await sees("#theorem-scope", "this position is too small for it");
  await page.fill("#position", "90 80 70");
  await sees("#theorem-note", "cannot prove a form");
  assert.ok(await page.isHidden("#theorem"));
});

scenario("a long proof waits to be asked for", DESKTOP, async ({ page, open, sees }) => {
  await open({ position: "30 29 8" });
  assert.ok(await page.isHidden("#theorem"));
  await page.click("#prove");
  await sees("#theorem", "f(x,y,8)");
});

onBoth("the family has its phase diagram", async ({ page, open, sees, downloaded }) => {
  await open();
  await sees("#phases-heading", "Phase diagram of (y+1,y,2)");
  // The paper's example: from (5,4,2), each of these is best at some N.
  for (const move of ["x → 0", "x → 1", "2 → 1"]) await sees("#phases", move);
  // What comes later is drawn on top, and the marker of N = 0 runs through the name x → 0.
  const picture = await page.innerHTML("#phases");
  const marker = picture.indexOf('stroke-width="3.5"');
  assert.ok(0 < marker && marker < picture.indexOf("x → 0</text>"));
  assert.match(await downloaded("phases"), /^<svg.*x → 1/s);
  await page.fill("#position", "1000001 1000000 2");
  await sees("#phases-note", "these are the family's first rows");
});

onBoth("the rules can be varied, and a move's bonuses are scored", async (tools) => {
  const { page, open, press, take, sees } = tools;
  await open({ position: "2 1", bonus: "10" });
  await press("#variants summary");
  await page.fill("#parameter-weights", "1,3");
  await page.fill("#parameter-per-pile", "N");
  await page.fill("#parameter-last", "0");
  // Emptying the second pile scores 3 + N, and leaves 2 + N. Any other move does worse.
  await sees("#verdict", "At N = 10, (2,1) has payoff 1:");
  await take(1, 2);
  await sees("#newest", /take 1 from pile 2 and score N \+ 3.*a best move/);
  await sees("#score", "You win by 1. You 13, the opponent 12.");

  await page.fill("#parameter-max-take", "1");
  await sees("#score", "You 0, the opponent 0.");
  await take(2, 1);
  await sees("#play-message", "These rules do not let you take as many as 2.");
});
