// Scoring Nim against the perfect opponent.
import assert from "node:assert/strict";
import { DESKTOP, onBoth, PHONE, scenario } from "./browser.mjs";
import { fingersOn, middleOf } from "./touch.mjs";

const stone = (pile, left) => `#stones [data-pile="${pile - 1}"] [data-left="${left}"]`;

onBoth(
  "a whole game states N, a blunder's remedy and the final lead",
  async ({ open, press, take, sees }) => {
    await open({ bonus: "3" });
    // Taking all five gains 5 - f(4,2) = 5 - 5 = 0, where the best move gains 2.
    await press(stone(1, 0));
    await sees("#newest", /leaving \(0,4,2\) — costs you 2\s*Better: take 4 from pile 1, leaving \(1,4,2\)/);
    await press("#undo");
    await sees("#score", "N = 3. You 0, the opponent 0.");

    await take(4, 1);
    await sees("#newest", "a best move");
    await take(9, 1);
    await sees("#play-message", "Pile 1 holds 1");
    await take(3, 2);
    await take(1, 1);
    await sees(
      "#score",
      "Game over. You win by 2. You 8, the opponent 6. The bonus N = 3 went to the opponent.",
    );
    await press("#restart");
    await sees("#score", "You 0, the opponent 0.");
  },
);

onBoth("a game outlasts retyping, and is set aside by a real change", async (tools) => {
  const { page, open, take, press, sees, settle, textOf } = tools;
  await open({ bonus: "1/2" });
  await take(2, 2);
  const played = await textOf("#latest");
  await page.fill("#position", "5  4 2 ");
  await page.locator("#bonus").selectText();
  for (const key of "0.5") {
    await page.keyboard.type(key);
    await settle();
  }
  assert.equal(await textOf("#latest"), played);
  assert.equal(await textOf("#set-aside"), "");

  await page.fill("#position", "3 3");
  await sees("#set-aside", "Your game from (5,4,2) at N = 1/2 is set aside.");
  await sees("#score", "You 0, the opponent 0.");
  await press("#set-aside button");
  assert.equal(await textOf("#latest"), played);
});

scenario(
  "a double click makes one move, and a held key undoes one",
  DESKTOP,
  async ({ page, open, take, settle, sees }) => {
    await open({ position: "9 9 9 9", bonus: "100" });
    const { x, y } = await middleOf(page.locator(stone(1, 8)));
    await page.mouse.move(x, y);
    // The opponent answers between the two clicks.
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await settle();
    }
    await sees("#score", "You 1,");

    await take(1, 2);
    await page.focus("#undo");
    for (let i = 0; i < 3; i++) {
      await page.keyboard.down("Enter");
      await settle();
    }
    await sees("#score", "You 1,");
  },
);

// The browser counts the first as a double tap, and the second as two single ones.
for (const pause of [0.1, 0.45]) {
  scenario(`two taps ${pause} s apart, on a stone in a wrapped row, make one move`, PHONE, async (tools) => {
    const { page, open, settle, sees, count } = tools;
    await open({ position: "8 30 30", bonus: "100" });
    const fingers = await fingersOn(page);
    const spot = await middleOf(page.locator(stone(1, 6)));
    // The first pile loses its second row, so a stone of the next comes under the finger.
    await fingers.tap(spot);
    await sees("#newest", /Opponent:/);
    assert.ok(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).matches(".stone"), spot));
    await fingers.tap(spot, pause);
    await settle();
    assert.equal(await count("#history li"), 0);

    await fingers.tap(spot, 2);
    await sees("#earlier summary", "Earlier moves");
    assert.equal(await count("#history li"), 1);
  });
}

onBoth("huge piles can be played", async ({ open, take, sees, textOf }) => {
  await open({ position: "1000000 999999" });
  // Equal piles at N = 0 are a tie, and every move from them that is copied is a best one.
  await take(1, 1);
  await sees("#newest", /leaving \(999999,999999\) — a best move\s*Opponent: take/);
  assert.equal(await textOf("#play-message"), "");
});

scenario("on a phone, stones are large and in line, and the result is in sight", PHONE, async (tools) => {
  const { page, open, settle } = tools;
  await open({ position: "40 9 33" });
  const boxes = await page.$$eval("#stones .stone", (all) =>
    all.map((one) => one.getBoundingClientRect().toJSON()),
  );
  assert.ok(boxes.every(({ width, height }) => width >= 44 && height >= 44));
  const starts = boxes.filter(({ top }, i) => top !== boxes[i - 1]?.top).map(({ left }) => left);
  assert.ok(starts.length > 3);
  assert.equal(new Set(starts).size, 1);

  await (await fingersOn(page)).tap(await middleOf(page.locator(stone(1, 20))));
  await page.getByText("Opponent:").waitFor();
  await settle();
  const { y, height } = await page.locator("#latest").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height + 1);
});

scenario(
  "the result does not cover a game at the foot of the screen",
  PHONE,
  async ({ page, open, sees }) => {
    await open();
    await page.locator("#stones").evaluate((stones) => stones.scrollIntoView({ block: "end" }));
    await page.tap(stone(1, 4));
    await sees("#newest", /Opponent:/);
    const [form, result] = [
      await page.locator("#move").boundingBox(),
      await page.locator("#latest").boundingBox(),
    ];
    assert.ok(form.y + form.height <= result.y);
  },
);
