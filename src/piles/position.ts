import { invalidPosition, shorten, show } from "../base/errors.js";

/** The sizes of the piles, in any order. Empty piles are allowed. */
export type Position = readonly number[];

/** The rule that a pile breaks, if any. */
export function pileFault(pile: unknown): string | undefined {
  if (typeof pile !== "number" || Number.isNaN(pile)) return "a pile must be a number of stones";
  if (pile < 0) return "a pile cannot be negative";
  if (pile > Number.MAX_SAFE_INTEGER) return "a pile holds at most 2^53 - 1 stones";
  return Number.isInteger(pile) ? undefined : "a pile must be a whole number";
}

/** A checked copy of a caller's position. */
export function readPosition(position: Position): number[] {
  if (!Array.isArray(position)) {
    throw invalidPosition(
      `A position must be an array of pile sizes, such as [5, 4, 2], not ${show(position)}.`,
    );
  }
  const piles: number[] = [];
  for (const pile of position) {
    const fault = pileFault(pile);
    if (fault) throw invalidPosition(`The pile at index ${piles.length} is ${show(pile)}, but ${fault}.`);
    piles.push(Math.abs(pile)); // -0 becomes 0
  }
  return piles;
}

/** The position as `(5,4,2)`. */
export function formatPosition(position: Position): string {
  return `(${position.join(",")})`;
}

/** The position, cut to fit in a message. */
export function showPosition(position: Position): string {
  return shorten(formatPosition(position.slice(0, 80)));
}

export function stonesIn(position: Position): number {
  return position.reduce((total, pile) => total + pile, 0);
}

/** The piles that hold a stone, smallest first. Positions with equal `sortedPiles` are the same game. */
export function sortedPiles(position: Position): number[] {
  return position.filter((pile) => pile > 0).sort((a, b) => a - b);
}

export function descending(piles: Position): number[] {
  return [...piles].sort((a, b) => b - a);
}

/** The XOR of the piles, which is 0 exactly when the player to move loses normal Nim. */
export function nimSum(position: Position): number {
  return position.reduce(addNimbers, 0);
}

/** Bouton's theorem: misère Nim is won as normal Nim is, unless no pile has two stones. */
export function moverWinsNim(position: Position): { normal: boolean; misere: boolean } {
  const normal = nimSum(position) !== 0;
  return { normal, misere: position.some((pile) => pile > 1) ? normal : !normal };
}

/** The largest of some ascending piles, less the next, plus the next, and so on. It is the payoff at N = 0. */
export function alternatingSum(piles: Position): number {
  return piles.reduce((sum, pile) => pile - sum, 0);
}

/** Equal for positions that differ only in order and in empty piles. */
export function pilesKey(position: Position): string {
  return sortedPiles(position).join();
}

/** Whether a position of any game has the form of piles. It does not check their sizes. */
export function isPiles(value: unknown): value is Position {
  return Array.isArray(value) && value.every((pile) => typeof pile === "number");
}

const WORD = 2 ** 32;

/** The exclusive or of two whole numbers below 2^53. */
export function addNimbers(a: number, b: number): number {
  const low = (a ^ b) >>> 0;
  return a < WORD && b < WORD ? low : ((a / WORD) ^ (b / WORD)) * WORD + low;
}
