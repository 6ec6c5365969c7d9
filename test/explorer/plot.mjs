// The plot: pointing at N, zooming and panning, and what is downloaded.
import assert from "node:assert/strict";
import { DESKTOP, onBoth, PHONE, scenario } from "./browser.mjs";
import { fingersOn, middleOf } from "./touch.mjs";

const MARKER = '#plot path[stroke-width="2"]';

const asNumber = (text) => text.split("/").reduce((top, bottom) => top / bottom) * 1;

async function rangeOf(page) {
  return (await page.getAttribute("#plot svg", "data-range")).split(" ").map(asNumber);
}

/** Where the breakpoint of (5,4,2) at N = -4, -2, -1, 0, 1, 2 or 4 is on the screen. */
const bend = (page, n) => middleOf(page.locator("#plot circle").nth([-4, -2, -1, 0, 1, 2, 4].indexOf(n)));
const legend = (page) => middleOf(page.locator("#plot text", { hasText: /^\(5,4,2\)$/ }));

scenario("a finger that starts on the plot scrolls, and changes nothing", PHONE, async (tools) => {
  const { page, open, take, settle, sees } = tools;
  await open({ bonus: "3" });
  await take(4, 1);
  const fingers = await fingersOn(page);
  await fingers.tap(await legend(page));
  const start = await bend(page, -1);
  const before = await page.evaluate(() => scrollY);
  await fingers.drag({ ...start, dx: 12, dy: -160 });
  await page.waitForFunction((top) => scrollY > top + 80, before);
  await settle();
  assert.equal(await page.inputValue("#bonus"), "3");
  await sees("#newest", "take 4");
});

scenario(
  "a tap or a sideways drag sets N, and two fingers zoom",
  PHONE,
  async ({ page, open, sees, settle }) => {
    await open();
    const fingers = await fingersOn(page);
    await fingers.tap(await bend(page, 2));
    await sees("#verdict", "At N = 2,");
    const end = await bend(page, -4);
    const start = await bend(page, 1);
    await fingers.drag({ ...start, dx: end.x - start.x });
    await sees("#verdict", "At N = -4,");

    const [from, to] = await rangeOf(page);
    const { x, y } = await bend(page, -1);
    await fingers.drag({ x: x - 30, y, dx: -60 }, { x: x + 30, y, dx: 60 });
    await page.waitForURL(/from=/);
    await settle();
    const [left, right] = await rangeOf(page);
    assert.ok(
      Math.abs((to - from) / (right - left) - 3) < 0.3 && left < -1 && -1 < right,
      `${[left, right]}`,
    );
    assert.equal(await page.inputValue("#bonus"), "-4");
  },
);

scenario("only the main button, between the axes, sets N", DESKTOP, async ({ page, open, sees, settle }) => {
  await open({ bonus: "3" });
  const [start, end, name] = [await bend(page, 1), await bend(page, -4), await legend(page)];
  await page.mouse.click(name.x, name.y);
  await page.mouse.click(start.x, start.y, { button: "right" });
  await settle();
  assert.equal(await page.inputValue("#bonus"), "3");

  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
  await sees("#verdict", "At N = -4,");
  await page.press("#slider", "ArrowRight");
  await sees("#verdict", "At N = -7/2,");
});

onBoth(
  "the plot and the slider reach an N that is far out",
  async ({ page, open, sees, settle, press, count }) => {
    await open();
    await page.fill("#bonus", "100");
    await sees("#verdict", "At N = 100, (5,4,2) has payoff 97");
    assert.equal(await count(MARKER), 1);
    assert.equal(await page.inputValue("#slider"), "100");

    // The view holds still under the slider.
    const range = await rangeOf(page);
    await page.press("#slider", "PageDown");
    await settle();
    assert.deepEqual(await rangeOf(page), range);

    await press("#zoom-in");
    await page.fill("#bonus", "-1e30");
    await sees("#verdict", `has payoff ${10n ** 30n - 3n}`);
    assert.equal(await count(MARKER), 1);
  },
);

onBoth(
  "the zigzags can be seen, and the zoom is kept in the address",
  async ({ page, open, press, sees, settle }) => {
    /** How many pixels one point of payoff takes, by the teeth of the zigzag. */
    const toothHeight = () =>
      page.$$eval("#plot circle", (marks) => {
        const [a, b] = marks.slice(marks.length >> 1).map((mark) => mark.cy.baseVal.value);
        const [p, q] = marks.slice(marks.length >> 1).map((mark) => /, (.*)\)/.exec(mark.textContent)[1]);
        return Math.abs((a - b) / (p - q));
      });
    await open({ position: "70 69 16" });
    assert.ok((await toothHeight()) > 15);

    await open({ position: "200 150 90" });
    await sees("#verdict", "(200,150,90) has payoff 140");
    const whole = await rangeOf(page);
    for (let i = 0; i < 4; i++) await press("#zoom-in");
    assert.ok((await toothHeight()) > 15);
    const zoomed = await rangeOf(page);
    for (let i = 0; i < 2; i++) await press("#pan-right");
    await sees("#adrift", "N = 0 lies to the left");
    const panned = await rangeOf(page);
    assert.ok(panned[0] > zoomed[0] && Math.abs(panned[1] - panned[0] - (zoomed[1] - zoomed[0])) < 0.1);

    await page.waitForURL(new RegExp(`from=${panned[0]}&to=${panned[1]}`));
    await page.reload();
    await settle();
    assert.deepEqual(await rangeOf(page), panned);
    await press("#zoom-reset");
    assert.deepEqual(await rangeOf(page), whole);
  },
);

scenario("the wheel zooms only with Control, and a new position is shown whole", DESKTOP, async (tools) => {
  const { page, open, settle, sees } = tools;
  await open();
  const whole = await rangeOf(page);
  const { x, y } = await bend(page, 0);
  await page.mouse.move(x, y + 20);
  await page.mouse.wheel(0, 10);
  await page.waitForFunction(() => scrollY > 0);
  await settle();
  assert.deepEqual(await rangeOf(page), whole);

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.waitForURL(/from=/);
  const [from, to] = await rangeOf(page);
  assert.ok(whole[0] < from && to < whole[1]);

  await page.keyboard.down("Shift");
  await page.mouse.down();
  await page.mouse.move(x - 100, y + 20);
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await settle();
  assert.ok((await rangeOf(page))[0] > from);
  assert.equal(await page.inputValue("#bonus"), "0");

  await page.fill("#position", "21 20 1");
  await sees("#formulas", "2 - dist(N, {-18, -16, …, 18})");
  assert.ok((await rangeOf(page))[1] > 18);
  await page.selectOption("#language", "LaTeX");
  await sees("#formulas", "\\operatorname{dist}");
});

onBoth(
  "the SVG that is downloaded is the picture on the screen",
  async ({ page, open, count, downloaded }) => {
    for (const settings of [
      { bonus: "3" },
      { position: "70 69 16" },
      { position: "70 69 16", from: 10, to: 50 },
    ]) {
      await open(settings);
      const isSame = await page.evaluate(
        (text) => {
          const file = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
          return file.lastElementChild.isEqualNode(document.querySelector("#plot svg").lastElementChild);
        },
        await downloaded("svg"),
      );
      assert.ok(isSame);
      assert.equal(await count(MARKER), settings.from ? 0 : 1);
    }
  },
);

scenario("every band of (70,69,16) is named", DESKTOP, async ({ open, downloaded }) => {
  await open({ position: "70 69 16" });
  const svg = await downloaded("svg");
  assert.ok(svg.match(/<text[^>]*>\([\d–]+,\d+,\d+\)/g).length >= 33);
  assert.doesNotMatch(svg, /The widest/);
});

onBoth("the axes and the slider stay put as bands come and go", async (tools) => {
  const { page, open, press, sees, settle } = tools;
  await open({ position: "20 20" });
  // Every place that they take is recorded, however briefly.
  await page.evaluate(() => {
    window.places = new Set();
    const [figure, plot, slider] = ["#figure", "#plot", "#slider"].map((id) => document.querySelector(id));
    new MutationObserver(() => {
      const heights = plot.firstElementChild.dataset.heights.split(" ").map((y) => +y + plot.offsetTop);
      window.places.add(`${[...heights, slider.offsetTop].map((y) => y - figure.offsetTop)}`);
    }).observe(plot, { childList: true });
  });
  await page.fill("#position", "70 69 16");
  await sees("#plot", "what the best moves leave");
  await settle();
  for (const button of ["#zoom-near", "#zoom-in", "#zoom-in"]) await press(button);
  assert.equal(await page.evaluate(() => window.places.size), 1);
});

scenario("a close view has bands where the whole has too many", PHONE, async ({ page, open, sees }) => {
  await open({ position: "1001 1000 2", compare: "5 4 2" });
  await sees("#bands", "there are no bands. A closer view may have them.");
  await sees("#breakpoint-count", "Breakpoints of (1001,1000,2): ");
  await page.tap("#zoom-near");
  // Near N = 0 it is best to take the largest pile.
  await sees("#plot", "(0,1000,2)");
  // Far out, it is best to move as in Nim.
  await page.fill("#bonus", "5000");
  await sees("#plot", "(1001,1000,1)");
  await open({ position: "1000001 1000000 2", from: "2000000", to: "2000020" });
  await sees("#plot", "(1000001,1000000,1)");
  await sees("#best-moves", "(0,1000000,2)");
});
