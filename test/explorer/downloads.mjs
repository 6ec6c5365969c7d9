// The formula and the points, for a function of any size.
import assert from "node:assert/strict";
import { PHONE, scenario } from "./browser.mjs";

const pointsIn = (csv) => Array.from(csv.matchAll(/",(-?\d+),(-?\d+),/g), ([, n, payoff]) => [+n, +payoff]);

scenario("a small function is downloaded case by case, and by its points in view", PHONE, async (tools) => {
  const { open, downloaded } = tools;
  await open({ from: "-3", to: "1" });
  // The paper's example.
  assert.deepEqual(pointsIn(await downloaded("csv")).join(" "), "-3,2 -2,3 -1,2 0,3 1,2");
  assert.match(await downloaded("tex"), /^f_\{.*\\begin\{cases\}/);
});

scenario("a huge function is downloaded as its formula, and by its points near N", PHONE, async (tools) => {
  const { page, open, sees, settle, downloaded } = tools;
  for (const pile of [1000, 100000, 1000000]) {
    await open({ position: `${pile + 1} ${pile} 1`, bonus: "500" });
    const tex = await downloaded("tex");
    assert.ok(
      tex.length < 300 && tex.includes(`(${pile + 1},${pile},1)`) && tex.includes(`${pile - 2}`),
      tex,
    );
  }
  // The paper's theorem: the payoff is 2 at an even N, and 1 at an odd one.
  const teeth = (from, to) =>
    Array.from({ length: to - from + 1 }, (_, i) => [from + i, 2 - ((from + i) & 1)]);
  await sees("#csv-range", "with -9500 ≤ N ≤ 10500.");
  assert.deepEqual(pointsIn(await downloaded("csv")), teeth(-9500, 10500));
  await page.tap("#zoom-near");
  await settle();
  assert.deepEqual(pointsIn(await downloaded("csv")), teeth(488, 512));
});
