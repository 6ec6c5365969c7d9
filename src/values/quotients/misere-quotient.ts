import { invalidPosition, show } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { guardedMeter } from "../../base/memory-guard.js";
import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { type Position, readPosition } from "../../piles/position.js";
import { imageOf, leastPosition } from "../../solver/quotient/monoid.js";
import { invalidValue } from "../common/errors.js";
import { type MisereQuotientJSON, type ProvedQuotient, quotientFromJSON, quotientToJSON } from "./json.js";
import { present, wordToLaTeX } from "./presentation.js";

/**
 * The misère quotient of a heap game, for all sums of heaps up to some size. Two positions have the same element
 * if no such sum, added to both, tells them apart. An element is a word in the generators, such as `"ab^2"` or `"1"`.
 */
export class MisereQuotient {
  /** The largest heap that is covered. */
  readonly upTo: number;
  /** The number of elements. */
  readonly order: number;
  /** The elements, in the order of their least positions. */
  readonly elements: readonly string[];
  /** The elements of the P-positions. */
  readonly pElements: readonly string[];
  /** The element of each single heap, from 0 to `upTo`. This is the pretending function Φ. */
  readonly images: readonly string[];
  /** The generators. None is a product of earlier ones. */
  readonly generators: readonly {
    /** Its letter in a word. */
    readonly name: string;
    /** The least heap whose element it is. */
    readonly heap: number;
  }[];
  /** Pairs of equal words, which present the commutative monoid. Rewriting by them gives any word's element. */
  readonly relations: readonly (readonly [string, string])[];
  readonly #proved: ProvedQuotient;

  private constructor(proved: ProvedQuotient) {
    const { words, generators, relations } = present(proved);
    this.#proved = proved;
    this.upTo = proved.times.length - 1;
    this.order = words.length;
    this.elements = Object.freeze(words);
    this.pElements = Object.freeze(words.filter((_, element) => proved.isP[element]));
    this.images = Object.freeze(proved.times.map(([image]) => words[image]));
    this.generators = Object.freeze(generators.map((generator) => Object.freeze(generator)));
    this.relations = Object.freeze(relations.map((relation) => Object.freeze(relation)));
    Object.freeze(this);
  }

  /** @internal */
  static fromProved(proved: ProvedQuotient): MisereQuotient {
    return new MisereQuotient(proved);
  }

  /** Reads the parsed output of `JSON.stringify(q)`, and verifies it again for all positions. */
  static fromJSON(json: unknown, ...limits: OptionsOrIndex<Limits>): MisereQuotient {
    const meter = guardedMeter(readOptions(unlessMapped(limits)), () => "Verifying the quotient");
    return MisereQuotient.fromProved(quotientFromJSON(json, meter));
  }

  /** The element of a sum of heaps, none larger than `upTo`. */
  elementOf(position: Position): string {
    return this.elements[this.#imageOf(position)];
  }

  /** Who wins a sum of heaps in misère play: the next player, or the previous one. */
  outcome(position: Position): "N" | "P" {
    return this.#proved.isP[this.#imageOf(position)] ? "P" : "N";
  }

  /** The least position of an element, where positions are ordered by their largest heaps first. */
  positionOf(element: string): number[] {
    const index = this.elements.indexOf(element);
    if (index < 0) throw invalidValue(`${show(element)} is not among the quotient's elements.`);
    return leastPosition(this.#proved, index);
  }

  /** The product of two elements, which is the element of the sum of their positions. */
  multiply(x: string, y: string): string {
    return this.elementOf([...this.positionOf(x), ...this.positionOf(y)]);
  }

  #imageOf(position: Position): number {
    const heaps = readPosition(position);
    const beyond = heaps.find((heap) => heap > this.upTo);
    if (beyond === undefined) return imageOf(this.#proved.times, heaps);
    throw invalidPosition(
      `The quotient covers heaps up to ${this.upTo}, but the position has one of ${beyond}.`,
    );
  }

  /** The presentation and the P-elements, as in `"<a, b | a^2 = 1, b^3 = b>, P = {a, b^2}"`. */
  toString(): string {
    const [generators, relations, p] = this.#lists(", ");
    return `<${generators} | ${relations}>, P = {${p}}`;
  }

  /** The same for LaTeX's math mode. It needs no package, and within a paragraph it may break after any comma. */
  toLaTeX(): string {
    const [generators, relations, p] = this.#lists(",\\allowbreak\\ ").map(wordToLaTeX);
    return `\\langle ${generators} \\mid ${relations} \\rangle,\\allowbreak\\ \\mathcal{P} = \\{${p}\\}`;
  }

  #lists(comma: string): string[] {
    const names = this.generators.map(({ name }) => name);
    return [names, this.relations.map((sides) => sides.join(" = ")), this.pElements].map((list) =>
      list.join(comma),
    );
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link MisereQuotient.fromJSON} reads. */
  toJSON(): MisereQuotientJSON {
    return quotientToJSON(this.#proved);
  }
}
