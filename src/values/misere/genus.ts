import { wholeNumber } from "../../base/options.js";
import { addNimbers } from "../../piles/position.js";
import { mex } from "../../solver/outcome.js";
import { fold } from "../common/recurse.js";
import { spend } from "../common/steps.js";
import type { MisereForm } from "./forms.js";

/** Conway's genus of an impartial game: its nim-value, and its misère nim-values beside any number of heaps of 2. */
export class Genus {
  private constructor(
    /** The nim-value in normal play. */
    readonly nimValue: number,
    /** The exponents, up to the two that then alternate for ever. */
    readonly exponents: readonly number[],
  ) {
    Object.freeze(exponents);
    Object.freeze(this);
  }

  /** @internal */
  static of(g: MisereForm): Genus {
    return fold<MisereForm, Genus>(g, {
      base: ({ data: { number, birthday: n } }) =>
        number && n > 1 ? new Genus(n, [n, addNimbers(n, 2)]) : undefined,
      join(_, options) {
        const ofOptions = (i: number): number[] => options.map(({ exponents }) => exponentAt(exponents, i));
        const settled = options.reduce((most, { exponents }) => Math.max(most, exponents.length), 2);
        const exponents = [options.length === 0 ? 1 : mex(ofOptions(0))];
        // Once the options' exponents alternate, one repeat of the game's own repeats for ever.
        while (exponents.length <= settled || exponents.at(-1) !== exponents.at(-3)) {
          spend(options.length);
          const last = exponents[exponents.length - 1];
          // The newest heap of 2 can become 0, or 1.
          exponents.push(mex([last, last ^ 1, ...ofOptions(exponents.length)]));
        }
        while (exponents.at(-1) === exponents.at(-3)) exponents.pop();
        return new Genus(mex(options.map(({ nimValue }) => nimValue)), exponents);
      },
    });
  }

  /** The misère nim-value of the game plus i heaps of 2. It is 0 exactly if the player to move loses that sum. */
  exponent(i: number): number {
    return exponentAt(this.exponents, wholeNumber("The index of an exponent", i));
  }

  /** Such as `4^046`, whose last two exponents alternate for ever. An exponent above 9 stands in parentheses. */
  toString(): string {
    return `${this.nimValue}^${this.#digits()}`;
  }

  /** The genus for LaTeX's math mode. */
  toLaTeX(): string {
    return `${this.nimValue}^{${this.#digits()}}`;
  }

  #digits(): string {
    return this.exponents.map((e) => (e > 9 ? `(${e})` : e)).join("");
  }
}

function exponentAt(exponents: readonly number[], i: number): number {
  const { length } = exponents;
  return exponents[i < length ? i : length - 2 + ((i - length) % 2)];
}
