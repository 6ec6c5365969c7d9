// Each move is the one that was meant, can be taken back, and has its result in sight.
import assert from "node:assert/strict";
import { DESKTOP, onBoth, PHONE, scenario, square } from "./browser.mjs";
import { fingersOn, middleOf } from "./touch.mjs";

const SHORT = { ...PHONE, viewport: { width: 360, height: 640 } };

scenario("the field holds only what was typed for this move", DESKTOP, async (tools) => {
  const { page, open, settle, sees } = tools;
  await open({ position: "20 19 2", bonus: "3" });
  await page.focus("#take");
  for (const [keys, selector, text] of [
    ["3", "#newest", "You: take 3 from pile 1"],
    ["99", "#play-message", "you cannot take 99"],
    ["0", "#play-message", "you cannot take 99"],
    ["2", "#newest", "You: take 2 from pile"],
  ]) {
    await page.keyboard.type(keys);
    assert.equal(await page.inputValue("#take"), keys);
    await page.keyboard.press("Enter");
    await settle();
    await sees(selector, text);
  }
});

scenario(
  "a second press of Enter plays no second move",
  DESKTOP,
  async ({ page, open, settle, sees, count }) => {
    for (const [settings, control] of [
      [{ position: "9 9 9 9", bonus: "100" }, "#take"],
      [{ position: "9 9 9 8", bonus: "100" }, "#play"],
      [{ game: "kayles", position: "9 9" }, "#moves button"],
    ]) {
      await open(settings);
      if (!settings.game) await page.fill("#take", "1");
      await page.locator(control).first().press("Enter");
      await sees("#newest", "Opponent:");
      await page.keyboard.press("Enter");
      await settle();
      assert.equal(await count("#history li"), 0, control);
    }
  },
);

onBoth("Restart can be undone, and a button with nothing to do is off", async (tools) => {
  const { page, open, take, press, settle, textOf } = tools;
  const active = async () => [await page.isEnabled("#undo"), await page.isEnabled("#restart")];
  await open({ position: "9 9 9 9", bonus: "100" });
  assert.deepEqual(await active(), [false, false]);
  assert.ok(await page.$eval("#undo", (undo) => getComputedStyle(undo).opacity < 0.5));
  const games = [];
  for (const stones of [1, 2]) {
    await take(stones, 1);
    assert.deepEqual(await active(), [true, true]);
    games.unshift(await textOf("#latest"));
    await press("#restart");
    assert.deepEqual(await active(), [true, false]);
    await press("#restart", { force: true });
  }
  await page.reload();
  await settle();
  for (const game of games) {
    await press("#undo");
    assert.equal(await textOf("#latest"), game);
    await press("#undo");
    assert.equal(await textOf("#newest"), "");
  }
  assert.deepEqual(await active(), [false, false]);
});

scenario("a tap after a move by keyboard is not taken for half of a double tap", PHONE, async (tools) => {
  const { page, open, take, settle, sees, textOf } = tools;
  await open({ position: "3 3", bonus: "100" });
  const fingers = await fingersOn(page);
  await fingers.tap(await middleOf(page.locator("#undo")));
  await take(1, 1);
  await sees("#newest", "Opponent:");
  await fingers.tap(await middleOf(page.locator("#undo")), 0.45);
  await settle();
  assert.equal(await textOf("#newest"), "");
});

onBoth("a game that was restarted is not called set aside", async ({ open, take, press, textOf }) => {
  await open();
  await take(1, 1);
  await press("#restart");
  await open({ position: "3 3" });
  assert.equal(await textOf("#set-aside"), "");
});

const isInSight = (page, selector) =>
  page.$eval(selector, (element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + 8, y)));
  });

for (const [settings, target, selector, text] of [
  [{ position: "1 2 3 4 1 2 3 5" }, "#stones .stone", "#newest", "Opponent:"],
  [{ position: "12 11 9" }, "#stones .stone", "#newest", "Opponent:"],
  [{ game: "nim:max-take=2", position: "12 11 9" }, "#stones .stone", "#play-message", "as many as 12"],
  [{ game: "nim:max-take=2", position: "30 30 9" }, "#stones .stone", "#play-message", "as many as 30"],
  [{ game: "phutball", position: ".|.|o|.|." }, square(1), "#newest", "Opponent:"],
  [{ game: "no-go", position: ".|.|.|.|.|.|.|." }, "#board .free", "#newest", "Opponent:"],
]) {
  scenario(`a tap on ${Object.values(settings).join(" ")} is answered in sight`, SHORT, async (tools) => {
    const { page, open, sees, settle } = tools;
    await open(settings);
    await page.$eval("#play-section", (section) => section.scrollIntoView());
    const { x, y } = await page.locator(target).first().boundingBox();
    await (await fingersOn(page)).tap({ x: x + 20, y: y + 20 });
    await sees(selector, text);
    await settle();
    assert.ok(await isInSight(page, "#latest"));
  });
}

scenario("the result does not cover the field that is in use", SHORT, async ({ page, open, take }) => {
  await open({ position: "30 30 30", bonus: "100" });
  await take(1, 1);
  for (const selector of ["#take", "#latest"]) assert.ok(await isInSight(page, selector), selector);
});

onBoth("a move names its piles as the board does", async ({ open, take, press, sees }) => {
  await open({ position: "3 3 3 1" });
  await take(2, 3);
  await sees("#newest", "You: take 2 from pile 3, leaving (3,3,1,1)");
  for (const [game, position, move] of [
    ["wythoff", "5 3", "take 2 from pile 1 and 2 from pile 2, leaving (3,1)"],
    ["grundys-game", "3 3", "split pile 2, leaving (3,2,1)"],
    ["officers", "4 4", "take 1 from pile 2, leaving (4,2,1)"],
  ]) {
    await open({ game, position });
    await press(`#moves button:has-text("${move}")`);
    await sees("#newest", `You: ${move}`);
  }
});
