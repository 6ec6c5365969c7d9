import { invalidOption, readFields, wholeNumber } from "../../base/options.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import type { Points } from "../../solver/algebra.js";
import { pointsOf } from "../../solver/rules.js";
import type { Reward } from "../../solver/ruleset.js";

/** How a game differs from Scoring Nim. The options combine. */
export interface NimVariant {
  /** What a stone of each pile scores. A position then has one pile for each weight, and their order matters. */
  readonly weights?: readonly Rational[];
  /** The most stones that one move may take. Default: `Infinity`. */
  readonly maxTake?: number;
  /** What a move also scores if it empties a pile, even the last one. Default: nothing. */
  readonly perPile?: Reward;
  /** What the last stone of all also scores. It replaces the default, which is `{ bonuses: 1 }`. */
  readonly last?: Reward;
}

export type CheckedReward = Readonly<Record<keyof Reward, Points>>;

/** A variant, checked and with its defaults. */
export interface NimRules {
  readonly weights: readonly Points[] | undefined;
  readonly maxTake: number;
  readonly perPile: CheckedReward;
  readonly last: CheckedReward;
}

const readNumber = (name: string, value: Rational): Points => pointsOf(rational(value, name));

function readReward(name: string, reward: Reward): CheckedReward {
  if (typeof reward !== "object")
    throw invalidOption(name, reward, "{ points, bonuses }, which scores points + bonuses * N");
  const { points = 0, bonuses = 0 } = readFields(name, reward, ["points", "bonuses"]);
  return { points: readNumber(`${name}.points`, points), bonuses: readNumber(`${name}.bonuses`, bonuses) };
}

function readWeights(weights: readonly Rational[]): Points[] {
  if (!Array.isArray(weights))
    throw invalidOption("weights", weights, "an array with a number for each pile");
  return Array.from(weights, (weight, i) => readNumber(`The weight at index ${i}`, weight));
}

export function readVariant(variant: NimVariant | undefined): NimRules {
  const keys = ["weights", "maxTake", "perPile", "last"];
  const { weights, maxTake, perPile, last } = readFields("A variant of Nim", variant, keys);
  const cap = maxTake ?? Infinity;
  return {
    weights: weights == null ? undefined : readWeights(weights),
    maxTake: cap === Infinity ? cap : wholeNumber("maxTake", cap, 1),
    perPile: readReward("perPile", perPile ?? {}),
    last: readReward("last", last ?? { bonuses: 1 }),
  };
}

/** `total + count * points`, exactly. */
export function plusMultiple(total: Points, count: number, points: Points): Points {
  if (typeof total === "number" && typeof points === "number") {
    const product = count * points;
    if (Number.isSafeInteger(product) && Number.isSafeInteger(total + product)) return total + product;
  }
  return pointsOf(rational(points).mul(BigInt(count)).add(rational(total)));
}
