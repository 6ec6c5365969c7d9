import type { Limits } from "../../base/limits.js";
import type { OptionsOrIndex } from "../../base/options.js";
import { type Fraction, frozen } from "../../piecewise/fraction.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import type { Player } from "../../solver/ruleset.js";
import { type Comparison, comparison } from "../common/comparison.js";
import { invalidValue } from "../common/errors.js";
import { metered, UNLIMITED } from "../common/steps.js";
import { firstAtFault } from "../common/trees/forest.js";
import { listOptions, treeText } from "../common/trees/writing.js";
import { type ValueNotation, WrittenValue } from "../common/written-value.js";
import { atLeast, conjugate, numberForm, type ScoringForm, scoringForms } from "./forms.js";
import {
  SCORING_STYLES,
  type ScoringValueJSON,
  scoringFromJSON,
  scoringTerms,
  scoringToJSON,
} from "./notation.js";
import { buildGiven, type GivenGame, givenAs, givenSum, reduce, reducedSum } from "./reduce.js";

/** A scoring value, its text such as `"<1|^1>"`, or any rational. */
export type ScoringOperand = ScoringValue | Rational;

/**
 * The value of a scoring game, with scores counted for Left. It is exact and immutable. A guaranteed game is held in
 * its unique reduced form, and any other as it stands.
 */
export class ScoringValue extends WrittenValue {
  /** @internal */
  static override readonly kind: string = "ScoringValue";
  readonly #form: ScoringForm;
  readonly #given: GivenGame;

  private constructor(form: ScoringForm, given: GivenGame) {
    super();
    this.#form = form;
    this.#given = given;
  }

  /** @internal The form must be reduced, if it is guaranteed. */
  static fromForm(form: ScoringForm, given = givenAs(form)): ScoringValue {
    return new ScoringValue(form, given);
  }

  /** Reads a form or a sum of forms, such as `"<^0|<1|2>> + 1/3"`. `^x` stands for no move, and the final score x. */
  static parse(text: string, ...limits: OptionsOrIndex<Limits>): ScoringValue {
    return metered("Reading the value", limits, () => ScoringValue.#parse(text));
  }

  /** A number or a text as a value. */
  static from(value: ScoringOperand, ...limits: OptionsOrIndex<Limits>): ScoringValue {
    return metered("Reading the value", limits, () => ScoringValue.#read(value));
  }

  /** Reads the parsed output of `JSON.stringify(s)`, checks it, and reduces it if it is guaranteed. */
  static fromJSON(json: unknown, ...limits: OptionsOrIndex<Limits>): ScoringValue {
    return metered("Reading the value", limits, () => ScoringValue.#reduce(scoringFromJSON(json)));
  }

  static #reduce(form: ScoringForm): ScoringValue {
    return new ScoringValue(reduce(form), givenAs(form));
  }

  static #parse(text: string): ScoringValue {
    return ScoringValue.#sum(scoringTerms(text).map(ScoringValue.#reduce));
  }

  static #read(value: ScoringOperand): ScoringValue {
    if (typeof value === "string") return ScoringValue.#parse(value);
    if (!(value instanceof ScoringValue))
      return ScoringValue.fromForm(numberForm(rational(value, "An operand that is no ScoringValue")));
    if (#form in value) return value;
    const foreign: ScoringValue = value;
    const build = (): ScoringForm => scoringFromJSON(foreign.givenJSON());
    return new ScoringValue(scoringFromJSON(foreign.toJSON()), { parts: [], build });
  }

  static #sum(terms: readonly ScoringValue[]): ScoringValue {
    const given = givenSum(terms.map((term) => term.#given));
    if (!terms.every((term) => term.isGuaranteed)) return ScoringValue.#reduce(buildGiven(given));
    return new ScoringValue(terms.map((term) => scoringForms.adopt(term.#form)).reduce(reducedSum), given);
  }

  /** @internal The game as it was given, for a value of the other build, ESM or CJS. */
  givenJSON(): ScoringValueJSON {
    return metered("The sum", [], () => scoringToJSON(buildGiven(this.#given)));
  }

  /** Whether, in every subgame, an atom of Left is the least of all within it, and one of Right the greatest. */
  get isGuaranteed(): boolean {
    return this.#form.data.isGuaranteed;
  }

  /** The final score under best play, if Left starts. */
  get leftScore(): Fraction {
    return frozen(this.#form.data.score.left);
  }

  /** The final score under best play, if Right starts. */
  get rightScore(): Fraction {
    return frozen(this.#form.data.score.right);
  }

  /** Left's options, or her atom if she has none. */
  get left(): readonly ScoringValue[] | Fraction {
    return this.#side("left");
  }

  /** Right's options, or his atom if he has none. */
  get right(): readonly ScoringValue[] | Fraction {
    return this.#side("right");
  }

  #side(player: Player): readonly ScoringValue[] | Fraction {
    const atom = this.#form.atoms[player];
    if (atom) return frozen(atom);
    const options = (): ScoringValue[] =>
      listOptions(this.#form)[player].map((option) =>
        this.isGuaranteed ? ScoringValue.fromForm(option) : ScoringValue.#reduce(option),
      );
    return Object.freeze(metered("Listing the options", UNLIMITED, options));
  }

  /**
   * G + H. It ends when the player to move has no move in either, and then their two atoms add up. Unless both are
   * guaranteed, it is the sum of the games as they were given, and not of their reduced forms.
   */
  add(h: ScoringOperand, ...limits: OptionsOrIndex<Limits>): ScoringValue {
    return metered("The sum", limits, () => ScoringValue.#sum([this, ScoringValue.#read(h)]));
  }

  /** The game with the players' parts exchanged. G plus its conjugate need not be 0. */
  conjugate(): ScoringValue {
    const given: GivenGame = { parts: [this.#given], build: ([form]) => conjugate(form) };
    return new ScoringValue(
      metered("The conjugate", UNLIMITED, () => conjugate(this.#form)),
      given,
    );
  }

  /**
   * How G compares with H, beside every guaranteed game and whoever starts.
   * @throws `INVALID_VALUE` if either is not guaranteed.
   */
  compare(h: ScoringOperand, ...limits: OptionsOrIndex<Limits>): Comparison {
    return metered("The comparison", limits, () => {
      const [mine, other] = [this, ScoringValue.#read(h)].map((g) => scoringForms.adopt(g.#guaranteed()));
      return comparison(atLeast(other, mine), atLeast(mine, other));
    });
  }

  /** Whether G = H. Both must be guaranteed. */
  equals(h: ScoringOperand, ...limits: OptionsOrIndex<Limits>): boolean {
    return this.compare(h, ...limits) === "=";
  }

  #guaranteed(): ScoringForm {
    if (this.isGuaranteed) return this.#form;
    throw invalidValue(`Only guaranteed games can be compared, but ${this.fault()}.`);
  }

  /** @internal Why a form is not guaranteed, as a clause. */
  fault(): string {
    const subgame = firstAtFault(this.#form, ({ data }) => !data.isGuaranteed);
    const { atoms, data } = subgame;
    const clash = atoms.left?.gt(data.least)
      ? `Left's atom ${atoms.left.toFraction()} is above the atom ${data.least.toFraction()}`
      : `Right's atom ${atoms.right?.toFraction()} is below the atom ${data.greatest.toFraction()}`;
    return `in ${subgame === this.#form ? "" : "the subgame "}${ScoringValue.fromForm(subgame).brief()}, ${clash}`;
  }

  /** @internal */
  protected write(notation: ValueNotation): string {
    return treeText(this.#form, SCORING_STYLES[notation]);
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link ScoringValue.fromJSON} reads. */
  toJSON(): ScoringValueJSON {
    return scoringToJSON(this.#form);
  }
}
