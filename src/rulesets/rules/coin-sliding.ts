import { invalidPosition, show } from "../../base/errors.js";
import { isRecord, readFields, refuseOptions } from "../../base/options.js";
import { sign } from "../../piecewise/fraction.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { withFacts } from "../../solver/facts.js";
import type { Player, TextRuleset } from "../../solver/ruleset.js";
import { isIndex } from "../graph.js";

/** A coin on the strip. Coins may share a square. */
export interface Coin {
  /** Who may slide it. */
  readonly owner: Player;
  /** Its square; the bottom one is 0. */
  readonly square: number;
  /** What it scores, which must be positive. Default: 1. */
  readonly value?: Rational;
}

function readCoins(coins: readonly Coin[]): Coin[] {
  if (!Array.isArray(coins)) throw invalidPosition(`A position is an array of coins, not ${show(coins)}.`);
  return Array.from(coins, (coin) => {
    if (isRecord(coin)) readFields("A coin", coin, ["owner", "square", "value"]);
    const value = rational(coin?.value ?? 1, "A coin's value");
    if (["left", "right"].includes(coin?.owner) && isIndex(coin.square, Infinity) && sign(value) > 0) {
      return Object.freeze({ owner: coin.owner, square: coin.square, value });
    }
    const rule = 'an owner "left" or "right", a whole square from 0 and a positive value';
    throw invalidPosition(`A coin is ${show(coin)}, but it needs ${rule}.`);
  });
}

function parseCoin(text: string): Coin {
  const [, owner, square, value] = /^([LR])(\d+)(?::(.+))?$/i.exec(text) ?? [];
  if (!owner) throw invalidPosition(`A coin is written like L2 or R0:5, not ${show(text)}.`);
  if (sign(rational(value ?? 1, "A coin's value")) <= 0)
    throw invalidPosition(`The coin ${show(text)} must have a positive value.`);
  return { owner: owner.toUpperCase() === "L" ? "left" : "right", square: Number(square), value };
}

function parseCoins(text: string): Coin[] {
  if (typeof text !== "string")
    throw invalidPosition(`A position is written like "L2 R0:5", not ${show(text)}.`);
  const words = text.trim();
  return words === "-" ? [] : readCoins(words.split(/[\s,]+/).map(parseCoin));
}

function formatCoin({ owner, square, value = 1 }: Coin): string {
  const worth = rational(value).toFraction();
  return `${owner === "left" ? "L" : "R"}${square}${worth === "1" ? "" : `:${worth}`}`;
}

function areAlike(a: Coin, b: Coin): boolean {
  return a.square === b.square && a.owner === b.owner && formatCoin(a) === formatCoin(b);
}

/**
 * Moews's coin sliding: slide one of your coins down a square, or remove an enemy coin. A coin slid off the
 * bottom scores its value. As text, `L2 R0:5` is a coin of Left's on square 2 and one of Right's, worth 5,
 * on square 0; `-` is the empty strip. Coins that are alike have one move between them.
 */
export function coinSliding(...rest: []): TextRuleset<readonly Coin[]> {
  refuseOptions("coinSliding", rest);
  const ruleset: TextRuleset<readonly Coin[]> = {
    partizan: true,
    *moves(coins, player) {
      for (const [i, coin] of coins.entries()) {
        if (coins.findIndex((other) => areAlike(coin, other)) < i) continue;
        const isOwn = coin.owner === player;
        if (isOwn && coin.square > 0) {
          const slid = { ...coin, square: coin.square - 1 };
          yield { points: 0, to: coins.map((other, j) => (j === i ? slid : other)) };
        } else {
          yield { points: isOwn ? (coin.value ?? 1) : 0, to: coins.filter((_, j) => j !== i) };
        }
      }
    },
    key: (coins) => coins.map(formatCoin).sort().join(),
    components: (coins) => coins.map((coin) => [coin]),
    normalize: readCoins,
    parse: parseCoins,
    format: (coins) => coins.map(formatCoin).join(" ") || "-",
  };
  return withFacts(ruleset, {});
}
