import { formatPosition, type Move, type Position } from "scoring-nim";
import { create } from "./dom.js";

export const MOST_STONES = 40;
const MOST_NAMED = 4;

/** Stones one by one, or as a bar if there are too many. The last `take` of them are hollow. */
function stones(count: number, take: number, largest: number): HTMLElement {
  const stone = (isTaken: boolean): HTMLElement => create("span", isTaken ? "stone taken" : "stone");
  if (largest <= MOST_STONES) {
    const each = Array.from({ length: count }, (_, left) => stone(left >= count - take));
    for (const [left, element] of each.entries()) element.dataset.left = `${left}`;
    return create("span", "stones", ...each);
  }
  const parts = [count - take, take].flatMap((size, i) => {
    const part = stone(i === 1);
    part.style.width = `${(100 * size) / largest}%`;
    return size > 0 ? part : [];
  });
  return create("span", "stones bar", ...parts);
}

/** A list item for each pile, with any best moves in it marked on its stones and named beside them. */
export function drawPiles(position: Position, best: readonly Move[] = []): HTMLElement[] {
  return position.map((count, pile) => {
    const moves = best.filter((move) => move.pile === pile);
    const names = moves.slice(0, MOST_NAMED).map(({ take, to }) => `take ${take} → ${formatPosition(to)}`);
    if (moves.length > MOST_NAMED) names.push(`${moves.length - MOST_NAMED} more`);
    const drawing = stones(count, moves[0]?.take ?? 0, Math.max(...position));
    const name = create("span", "name", `Pile ${pile + 1} (${count})`);
    const item = create("li", "", name, drawing, create("span", "note", names.join(", or ")));
    item.dataset.pile = `${pile}`;
    return item;
  });
}
