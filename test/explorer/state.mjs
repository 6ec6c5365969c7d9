// Nothing is changed or lost by accident, and no old result stands under new input.
import assert from "node:assert/strict";
import { DESKTOP, onBoth, PHONE, scenario } from "./browser.mjs";
import { fingersOn, middleOf } from "./touch.mjs";

scenario("a swipe that starts on the slider scrolls, and a sideways one sets N", PHONE, async (tools) => {
  const { page, open, settle, sees } = tools;
  await open({ bonus: "3" });
  const fingers = await fingersOn(page);
  const { x, y } = await middleOf(page.locator("#slider"));
  const before = await page.evaluate(() => scrollY);
  await fingers.drag({ x: x - 80, y, dx: 5, dy: -160 });
  await page.waitForFunction((top) => scrollY > top + 80, before);
  await settle();
  assert.deepEqual([await page.inputValue("#bonus"), await page.inputValue("#slider")], ["3", "3"]);

  await page.reload();
  await settle();
  await fingers.drag({ ...(await middleOf(page.locator("#slider"))), dx: -150 });
  await sees("#verdict", "At N = -6,");
  assert.ok(await page.isVisible(".for-touch"));
});

onBoth("a game outlasts a reload, and Undo in another game", async (tools) => {
  const { page, open, take, press, settle, sees, textOf } = tools;
  await open({ bonus: "1/2" });
  await take(2, 2);
  const played = await textOf("#latest");
  await page.reload();
  await settle();
  assert.equal(await textOf("#latest"), played);

  await page.fill("#position", "3 3");
  await sees("#verdict", "(3,3)");
  await take(1, 1);
  await press("#undo");
  await sees("#set-aside", "Your game from (5,4,2) at N = 1/2 is set aside.");
  await press("#set-aside button");
  assert.equal(await textOf("#latest"), played);
});

scenario("a variant is stated by its values, and told from the game set aside", PHONE, async (tools) => {
  const { page, open, take, sees, settle } = tools;
  await open();
  await take(2, 2);
  await page.tap("#variants summary");
  await page.fill("#parameter-per-pile", "N");
  await sees("#rules", /Emptying a pile also scores N\. .* the last pile pays 2N\./);
  await sees("#set-aside", "Your game from (5,4,2) in Scoring Nim at N = 0 is set aside.");
  await settle();
  await take(1, 1);
  await page.fill("#parameter-max-take", "3");
  await sees("#rules", "But take at most 3.");
  await sees("#set-aside", "Your game from (5,4,2) in Scoring Nim (per-pile=N) at N = 0 is set aside.");
});

onBoth("the zoom comes back when a slip is put right", async ({ page, open, sees, settle }) => {
  await open({ position: "70 69 16", from: "20", to: "60", bonus: "30" });
  await page.focus("#position");
  await page.keyboard.press("End");
  await page.keyboard.type("7");
  await sees("#verdict", "(70,69,167)");
  assert.notEqual(await page.getAttribute("#plot svg", "data-range"), "20 60");
  await page.keyboard.press("Backspace");
  await sees("#verdict", "(70,69,16) ");
  await settle();
  assert.equal(await page.getAttribute("#plot svg", "data-range"), "20 60");
});

scenario("the last board's value does not stand under a refused board", DESKTOP, async (tools) => {
  const { page, open, sees, textOf } = tools;
  await open({ game: "domineering", position: "...|..." });
  await sees("#value", "{2|-1/2}");
  await page.fill("#position", Array(9).fill(".........").join("|"));
  await sees("#position-note", "too large for this page");
  assert.equal(await textOf("#value"), "");
  assert.ok(await page.isHidden("#thermograph"));
});

scenario("a map never stands under another's heading", DESKTOP, async ({ page, open, settle, sees }) => {
  await open();
  // Every state that the page passes through is recorded, however briefly it lasts.
  await page.evaluate(() => {
    window.states = new Set();
    const record = () => {
      const label = document.querySelector("#map svg")?.getAttribute("aria-label");
      window.states.add(JSON.stringify([document.querySelector("#map-heading").textContent, label]));
    };
    new MutationObserver(record).observe(document.querySelector("#map-section"), {
      childList: true,
      subtree: true,
    });
  });
  for (const [field, text, heading] of [
    ["#position", "70 69 16", "(x,y,16) at N = 0"],
    ["#bonus", "20000", "(x,y,16) at N = 20000"],
    ["#position", "9000 8000 7000", "(x,y,7000) at N = 20000"],
  ]) {
    await page.fill(field, text);
    await sees("#map-heading", heading);
    await settle();
  }
  const states = (await page.evaluate(() => [...window.states])).map((state) => JSON.parse(state));
  assert.ok(states.length >= 3);
  for (const [heading, label] of states) assert.ok(!label || label.endsWith(heading.slice(4)), heading);
  await sees("#map-note", "too large to map");
});
