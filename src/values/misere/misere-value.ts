import { show } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import type { OptionsOrIndex } from "../../base/options.js";
import { invalidValue } from "../common/errors.js";
import { baseCase, recurse } from "../common/recurse.js";
import { metered, meteredGetter, UNLIMITED } from "../common/steps.js";
import { listOptions, treeText } from "../common/trees/writing.js";
import { type ValueNotation, WrittenValue } from "../common/written-value.js";
import { type MisereForm, misereForm, misereForms, misereHeap, misereSum } from "./forms.js";
import { Genus } from "./genus.js";
import {
  isHeapSize,
  MISERE_STYLES,
  type MisereValueJSON,
  misereFromJSON,
  misereToJSON,
  parseMisere,
} from "./notation.js";

/** A misère value, the size of a Nim heap, an array of options, or a text such as `"[1,[2]] + 2"`. */
export type MisereOperand = MisereValue | number | string | readonly MisereOperand[];

/**
 * The value of an impartial game in misère play, as its canonical form. It is exact and immutable.
 * Two games are equal if they have the same outcome beside every impartial game.
 */
export class MisereValue extends WrittenValue {
  /** @internal */
  static override readonly kind: string = "MisereValue";
  readonly #form: MisereForm;
  #genus: Genus | undefined;

  private constructor(form: MisereForm) {
    super();
    this.#form = form;
  }

  /** @internal */
  static fromForm(form: MisereForm): MisereValue {
    return new MisereValue(form);
  }

  /** Reads a form or a sum of forms, such as `"[1,[2]] + 2"`. A number is a Nim heap, and a list a set of options. */
  static parse(text: string, ...limits: OptionsOrIndex<Limits>): MisereValue {
    return new MisereValue(metered("Reading the value", limits, () => parseMisere(text)));
  }

  /** The value of a Nim heap, or of an array of options such as `[[2], 1]`. */
  static from(game: MisereOperand, ...limits: OptionsOrIndex<Limits>): MisereValue {
    return new MisereValue(metered("Reading the value", limits, () => MisereValue.#read(game)));
  }

  /** Reads the parsed output of `JSON.stringify(m)`, checks it and makes it canonical. */
  static fromJSON(json: unknown, ...limits: OptionsOrIndex<Limits>): MisereValue {
    return new MisereValue(metered("Reading the value", limits, () => misereFromJSON(json)));
  }

  static #read(root: MisereOperand): MisereForm {
    const entered = new Set<MisereOperand>();
    return recurse<MisereOperand, MisereForm>(root, (game) => {
      if (typeof game === "string") return baseCase(parseMisere(game));
      if (isHeapSize(game)) return baseCase(misereHeap(game));
      if (game instanceof MisereValue)
        return baseCase(
          #form in game ? misereForms.adopt(game.#form) : misereFromJSON((game as MisereValue).toJSON()),
        );
      if (!Array.isArray(game))
        throw invalidValue(`A misère game is a whole number or an array of options, not ${show(game)}.`);
      // A finished array is remembered, so one that is entered again lies within itself.
      if (entered.has(game)) throw invalidValue("An array of options must not contain itself.");
      entered.add(game);
      return { parts: game, build: misereForm };
    });
  }

  /** The options of the canonical form, Nim heaps first. */
  get options(): readonly MisereValue[] {
    const { left } = meteredGetter("Listing the options", () => listOptions(this.#form));
    return Object.freeze(left.map(MisereValue.fromForm));
  }

  /** `"N"` if the next player wins, as in the empty game, and `"P"` if the previous one does. */
  get outcome(): "N" | "P" {
    return this.#form.data.isP ? "P" : "N";
  }

  /** The height of the canonical form's tree. */
  get birthday(): number {
    return this.#form.data.birthday;
  }

  /** Whether the game equals one Nim heap. If so, its size is the `birthday`. */
  get isNimHeap(): boolean {
    return this.#form.data.number !== undefined;
  }

  /** The genus, which tells who wins beside any number of heaps of 2. */
  get genus(): Genus {
    this.#genus ??= metered("The genus", UNLIMITED, () => Genus.of(this.#form));
    return this.#genus;
  }

  /** G + H. */
  add(h: MisereOperand, ...limits: OptionsOrIndex<Limits>): MisereValue {
    return new MisereValue(
      metered("The sum", limits, () => misereSum(misereForms.adopt(this.#form), MisereValue.#read(h))),
    );
  }

  /** Whether G = H. */
  equals(h: MisereOperand, ...limits: OptionsOrIndex<Limits>): boolean {
    return metered("The comparison", limits, () => misereForms.adopt(this.#form) === MisereValue.#read(h));
  }

  /** @internal */
  protected write(notation: ValueNotation): string {
    return treeText(this.#form, MISERE_STYLES[notation]);
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link MisereValue.fromJSON} reads. */
  toJSON(): MisereValueJSON {
    return misereToJSON(this.#form);
  }
}
