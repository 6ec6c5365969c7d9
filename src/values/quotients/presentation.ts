// A monoid by generators and relations, in the manner of Plambeck and Siegel's tables.
import { type HeapMonoid, imageOf, leastPosition } from "../../solver/quotient/monoid.js";

export interface Presentation {
  /** For each generator, the least heap whose image it is. No generator is a product of earlier ones. */
  readonly generators: readonly { readonly name: string; readonly heap: number }[];
  /** Each rewrites a word to an earlier one. Applied in any order, they take any word to that of its element. */
  readonly relations: readonly (readonly [string, string])[];
  /** The word of each element, such as "ab^2". */
  readonly words: readonly string[];
}

/** a to z, then a' to z', and so on. */
function letter(i: number): string {
  return String.fromCharCode(97 + (i % 26)) + "'".repeat(Math.floor(i / 26));
}

export function presentationOf(monoid: HeapMonoid): Presentation {
  // A least position holds no heap whose image the smaller heaps generate, so it is a word in the generators.
  const heaps = [...new Set(monoid.largest)].slice(1);
  const names = new Map(heaps.map((heap, i) => [heap, letter(i)]));
  const wordOf = (position: readonly number[]): string =>
    heaps
      .map((heap) => {
        const power = position.filter((size) => size === heap).length;
        return power === 0 ? "" : names.get(heap) + (power > 1 ? `^${power}` : "");
      })
      .join("") || "1";
  const positions = Array.from(monoid.parent, (_, element) => leastPosition(monoid, element));
  const words = positions.map(wordOf);

  // A word needs a relation if it is not its element's own, though each word that is one letter shorter is.
  const own = new Set(words);
  const relations: [string, string][] = [];
  for (const heap of heaps) {
    for (const position of positions) {
      if (position[0] > heap) break;
      const longer = [heap, ...position];
      const isNeeded =
        !own.has(wordOf(longer)) && longer.every((_, i) => own.has(wordOf(longer.filter((_, j) => j !== i))));
      if (isNeeded) relations.push([wordOf(longer), words[imageOf(monoid.times, longer)]]);
    }
  }
  return { generators: heaps.map((heap, i) => ({ name: letter(i), heap })), relations, words };
}

export function wordToLaTeX(word: string): string {
  return word.replace(/\^(\d+)/g, "^{$1}");
}
