// Coin sliding, on a strip whose bottom is at the left.

import { rational } from "../../piecewise/rational.js";
import { type Coin, coinSliding } from "../../rulesets/rules/coin-sliding.js";
import { create, described } from "../dom.js";
import type { Played } from "../problem.js";
import type { Look } from "./look.js";

/** A longer run of empty squares is left out. */
const LONGEST_GAP = 3;

const coinsOf = (position: string): readonly Coin[] => coinSliding().parse(position);

/** The coins whose move this is: several, if they are alike. */
function movedBy({ from, step }: Played): number[] {
  const [before, now] = [from.position, step.to].map((position) => position.split(" "));
  const moved = before.find((name, i) => name !== now[i]);
  return before.flatMap((name, i) => (name === moved ? i : []));
}

const coinOf = (move: Played): Coin => coinsOf(move.from.position)[movedBy(move)[0]];

function drawCoin({ owner, value = 1 }: Coin, index: number): HTMLElement {
  const worth = rational(value).toFraction();
  const coin = create(
    "span",
    `coin ${owner}`,
    `${owner[0].toUpperCase()}${worth === "1" ? "" : `:${worth}`}`,
  );
  coin.dataset.square = `${index}`;
  return coin;
}

export const COINS: Look = {
  draw(position, played) {
    const coins = coinsOf(position);
    const last = played.slice(-1).map((move) => coinOf(move).square);
    const first = played.slice(0, 1).flatMap(({ from }) => coinsOf(from.position));
    const held = [...new Set([0, ...last, ...[...first, ...coins].map(({ square }) => square)])].sort(
      (a, b) => a - b,
    );
    const drawSquare = (square: number): HTMLElement => {
      const here = coins.flatMap((coin, i) => (coin.square === square ? drawCoin(coin, i) : []));
      return create(
        "span",
        last.includes(square) ? "cell marked" : "cell",
        ...here,
        create("small", "", `${square}`),
      );
    };
    const cells = held.flatMap((square, i) => {
      const gap = i === 0 ? 0 : square - held[i - 1] - 1;
      if (gap > LONGEST_GAP) return [create("span", "", "…"), drawSquare(square)];
      return Array.from({ length: gap + 1 }, (_, j) => drawSquare(square - gap + j));
    });
    return described(create("span", "strip", create("small", "", "off ←"), ...cells), position);
  },
  describe(move) {
    const coin = coinOf(move);
    const name = coinSliding().format([coin]);
    if (coin.owner !== move.from.player) return `remove ${name}`;
    return coin.square > 0 ? `slide ${name} down` : `slide ${name} off, and score ${move.step.points}`;
  },
  picking: {
    hint: "Pick a coin of yours to slide it, or an enemy's to remove it.",
    orders: (move) => movedBy(move).map((coin) => [coin]),
  },
};
