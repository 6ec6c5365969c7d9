// A monoid by generators and relations, in the manner of Plambeck and Siegel's tables.
import { type HeapMonoid, imageOf, leastPosition } from "../../solver/quotient/monoid.js";

/** a to z, then a' to z', and so on. */
function letter(i: number): string {
  return String.fromCharCode(97 + (i % 26)) + "'".repeat(Math.floor(i / 26));
}

/** The word of each element, such as "ab^2", with the generators and relations that `MisereQuotient` describes. */
export function present(monoid: HeapMonoid): {
  words: string[];
  generators: { name: string; heap: number }[];
  relations: [string, string][];
} {
  // A least position holds no heap whose image the smaller heaps generate, so it is a word in the generators.
  const heaps = [...new Set(monoid.largest)].slice(1);
  const generators = heaps.map((heap, i) => ({ name: letter(i), heap }));
  const spell = (position: readonly number[]): string =>
    generators
      .map(({ name, heap }) => {
        const power = position.filter((size) => size === heap).length;
        return power === 0 ? "" : name + (power > 1 ? `^${power}` : "");
      })
      .join("") || "1";
  const positions = Array.from(monoid.parent, (_, element) => leastPosition(monoid, element));
  const words = positions.map(spell);

  // A word needs a relation if it is not its element's own, though each word that is one letter shorter is.
  const own = new Set(words);
  const relations: [string, string][] = [];
  for (const heap of heaps) {
    for (const position of positions) {
      if (position[0] > heap) break;
      const longer = [heap, ...position];
      const isNeeded =
        !own.has(spell(longer)) && longer.every((_, i) => own.has(spell(longer.filter((_, j) => j !== i))));
      if (isNeeded) relations.push([spell(longer), words[imageOf(monoid.times, longer)]]);
    }
  }
  return { generators, relations, words };
}

export function wordToLaTeX(word: string): string {
  return word.replace(/\^(\d+)/g, "^{$1}");
}
