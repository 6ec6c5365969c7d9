import type { Position } from "../../piles/position.js";
import { create } from "../dom.js";

export const MOST_STONES = 40;

function stone(isTaken: boolean): HTMLElement {
  return create("span", isTaken ? "stone taken" : "stone");
}

/** Stones one by one, each of which knows how many lie before it. The last `take` of them are hollow. */
function stones(count: number, take: number): HTMLElement {
  const each = Array.from({ length: count }, (_, left) => stone(left >= count - take));
  for (const [left, element] of each.entries()) element.dataset.left = `${left}`;
  return create("span", "stones", ...each);
}

function bar(count: number, take: number, largest: number): HTMLElement {
  const parts = [count - take, take].flatMap((size, i) => {
    const part = stone(i === 1);
    part.style.width = `${(100 * size) / largest}%`;
    return size > 0 ? part : [];
  });
  return create("span", "bar", ...parts);
}

/** Piles of stones, or bars if there are too many. What a move to `left` takes is hollow. */
export function drawPiles(position: Position, left: Position = position): HTMLElement {
  const largest = Math.max(...position);
  const items = position.map((count, pile) => {
    const take = count - left[pile];
    const drawing = largest <= MOST_STONES ? stones(count, take) : bar(count, take, largest);
    const item = create("li", "", create("span", "name", `Pile ${pile + 1} (${count})`), drawing);
    item.dataset.pile = `${pile}`;
    return item;
  });
  return create("ul", "piles", ...items);
}
