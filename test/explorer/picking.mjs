// A click or a tap on a board plays only the move that was meant.
import assert from "node:assert/strict";
import { onBoth, square } from "./browser.mjs";

/** Picks squares, of which only the last may make a move. */
async function pick({ press, textOf }, ...squares) {
  for (const index of squares) {
    assert.equal(await textOf("#newest"), "");
    await press(square(index));
  }
}

onBoth("the ball waits to be told where it goes, which may be past the goal", async (tools) => {
  const { open, press, sees } = tools;
  // Squares 0 and 6 lie beyond the goals.
  await open({ game: "phutball", position: "x|x|o|x|." });
  await pick(tools, 3, 0);
  await sees("#score", "Game over. You win.");
  await press("#undo");
  await pick(tools, 3, 5);
  await sees("#score", "Game over. You lose.");
});

onBoth("an amazon can shoot back to the square that it left", async (tools) => {
  await tools.open({ game: "amazons", position: "x..o" });
  await pick(tools, 0, 1, 0);
  await tools.sees('#newest [aria-label="#x.o"]');
});

onBoth("a jump that could go on is not cut short by a tap", async (tools) => {
  const { open, press, sees } = tools;
  await open({ game: "konane", position: "xo.o." });
  await pick(tools, 0, 2, 4);
  await sees('#newest [aria-label="....x"]');
  await press("#undo");
  await pick(tools, 0, 2, 2);
  await sees('#newest [aria-label="..xo."]');
});

onBoth("a stray tap drops the piece that was picked, and makes no move", async (tools) => {
  const { open, count, textOf } = tools;
  await open({ game: "phutball", position: ".|x|o|.|." });
  // With no ball picked, a tap on square 4 would place a man.
  await pick(tools, 3, 4);
  assert.equal(await textOf("#newest"), "");
  assert.equal(await count("#board .picked"), 0);
});
