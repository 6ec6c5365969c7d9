import { parsePosition } from "../../piles/parse.js";
import { type Position, stonesIn } from "../../piles/position.js";
import { create } from "../dom.js";
import { isNim, type Played, SCORING_NIM, scoreOf } from "../problem.js";
import type { Look } from "./look.js";

export const MOST_DRAWN_STONES = 40;

interface Marks {
  /** What a move leaves. What it takes is hollow. */
  readonly left?: Position;
  /** The levels that are red, counted from 1. */
  readonly red?: readonly number[];
  /** The piles that the last move changed. */
  readonly marked?: readonly number[];
}

function stone(isTaken: boolean): HTMLElement {
  return create("span", isTaken ? "stone taken" : "stone");
}

/** Stones one by one, each of which knows how many lie before it. After the first `kept`, `take` are hollow. */
function stones(count: number, kept: number, take: number, red: readonly number[] = []): HTMLElement {
  const each = Array.from({ length: count }, (_, left) => stone(kept <= left && left < kept + take));
  for (const [left, element] of each.entries()) {
    element.dataset.left = `${left}`;
    element.classList.toggle("red", red.includes(left + 1));
  }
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

/** Piles of stones, or bars if there are too many. */
export function drawPiles(
  position: Position,
  { left = position, red = [], marked = [] }: Marks,
): HTMLElement {
  const largest = Math.max(...position);
  const items = position.map((count, pile) => {
    const take = count - left[pile];
    const drawing =
      largest <= MOST_DRAWN_STONES ? stones(count, left[pile], take, red) : bar(count, take, largest);
    const name = `Pile ${pile + 1} (${count}${red.includes(count) ? ", red top" : ""})`;
    const item = create(
      "li",
      "",
      create("span", marked.includes(pile) ? "name marked" : "name", name),
      drawing,
    );
    item.dataset.pile = `${pile}`;
    return item;
  });
  return create("ul", "piles", ...items);
}

function pilesOf({ from, step }: Played): Position[] {
  return [from.position, step.to].map((position) => parsePosition(position));
}

/** The piles that a move lowers, or into which it splits one. */
function changedPiles(move: Played): number[] {
  const [before, now] = pilesOf(move);
  const changed = now.flatMap((size, i) => (size === before[i] ? [] : i));
  if (now.length === before.length) return changed;
  return now.length > before.length ? [changed[0], changed[0] + 1] : [];
}

function describe(move: Played): string {
  const { from, step } = move;
  const [before, now] = pilesOf(move);
  const lowered = before.flatMap((size, i) => (size === now[i] ? [] : i));
  const first = `pile ${lowered[0] + 1}`;
  const take = stonesIn(before) - stonesIn(now);
  // Once a pile is split or gone, those after it have other numbers.
  const takes =
    now.length === before.length
      ? lowered.map((i) => `${before[i] - now[i]} from pile ${i + 1}`).join(" and ")
      : `${take} from ${first}`;
  const score = isNim(from) && from.rules !== SCORING_NIM ? ` and score ${scoreOf(step)}` : "";
  return `${take === 0 ? `split ${first}` : `take ${takes}`}${score}, leaving ${step.to}`;
}

export function pilesLook(red?: readonly number[]): Look {
  return {
    draw: (position, played) =>
      drawPiles(parsePosition(position), { red, marked: played.slice(-1).flatMap(changedPiles) }),
    describe,
  };
}

/** Piles that are rows, as in Kayles. A move is drawn on its row, where the pins that fall are hollow. */
export const ROWS: Look = {
  draw: pilesLook().draw,
  describe(move) {
    const [before, now] = pilesOf(move);
    const row = before.findIndex((size, i) => size !== now[i]);
    if (before[row] > MOST_DRAWN_STONES) return describe(move);
    const pins = stones(
      before[row],
      now.length < before.length ? 0 : now[row],
      stonesIn(before) - stonesIn(now),
    );
    return create("span", "row", pins, describe(move));
  },
};
