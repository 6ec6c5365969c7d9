// Each view, at both widths and in both schemes.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, SITE, scenario } from "./browser.mjs";

/** An address, and what to click there. */
const VIEWS = {
  start: [{}],
  comparison: [{ compare: "5 4 1", bonus: "3" }, "#stones .stone"],
  zoomed: [{ position: "70 69 16", from: "20", to: "60" }, "#breakpoint-count"],
  huge: [{ position: "9000 8000 7000" }, "#play"],
  slip: [{ position: "5 -4" }],
  heaps: [{ game: "kayles" }, "#moves button"],
  board: [{ game: "amazons" }, "#numbered summary", "#moves button"],
  lattice: [{ game: "dots-and-boxes:2x2" }, "#moves button", "#moves button", "#earlier summary"],
  teeth: [{ position: "1000001 1000000 2" }, "#zoom-near"],
  variant: [{ game: "nim:per-pile=N:last=0" }, "#play"],
  graph: [{ game: "snort:0-1,0-2,0-3" }, "#moves button"],
  coins: [{ game: "coin-sliding" }, "#moves button"],
  draws: [{ game: "three-mens-morris" }, "#moves button"],
};

/** The contrast of two colours, as WCAG defines it. */
function contrast(...colours) {
  const [a, b] = colours.map((colour) => {
    const channels = colour.match(/\d+/g).map((digits) => ((digits / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05;
  });
  return Math.max(a / b, b / a);
}

for (const [width, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    const name = `every view fits, and axe finds no serious fault (${width}, ${colorScheme})`;
    scenario(name, { ...device, colorScheme }, async ({ page, open, settle }) => {
      await page.addInitScript(axe.source);
      for (const [view, [settings, ...clicks]] of Object.entries(VIEWS)) {
        await open(settings);
        for (const selector of clicks) {
          if (selector === "#play") await page.fill("#take", "1");
          await page.locator(selector).first().click();
          await settle();
        }
        const { violations } = await page.evaluate(() =>
          window.axe.run({ resultTypes: ["violations"], preload: false }),
        );
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        const faults = serious.map(
          ({ id, nodes }) => `${view}: ${id} at ${nodes.map(({ target }) => target)}`,
        );
        assert.deepEqual(faults, []);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
        const folder = process.env.SCREENSHOTS;
        if (folder)
          await page.screenshot({
            path: join(folder, `${view}-${width}-${colorScheme}.png`),
            fullPage: true,
          });
      }

      // What axe does not look at: the placeholder, and the paper of a picture.
      await open();
      const [placeholder, field, paper] = await page.evaluate(() => [
        getComputedStyle(document.querySelector("#compare"), "::placeholder").color,
        getComputedStyle(document.querySelector("#compare")).backgroundColor,
        getComputedStyle(document.querySelector("#plot svg > rect")).fill,
      ]);
      assert.ok(contrast(placeholder, field) >= 4.5);
      assert.equal(paper, field);
    });
  }
}

test("the licences of what is bundled go along", () => {
  const files = readdirSync(SITE);
  for (const name of ["fraction.js", "d3-array", "d3-scale-chromatic", "d3-color"]) {
    assert.ok(files.includes(`${name}.LICENSE`), name);
  }
});

scenario("the reference opens with an example, and leads back", DESKTOP, async ({ page, open, sees }) => {
  await open();
  await page.getByRole("link", { name: "Library reference" }).click();
  await sees("pre", "payoffFunction([5, 4, 2])");
  await page.getByRole("link", { name: "back to the explorer" }).click();
  await sees("#verdict", "(5,4,2) has payoff 3");
});
