import type { Limits } from "../../base/limits.js";
import { type Fraction, frozen } from "../../piecewise/fraction.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import type { Player } from "../../solver/ruleset.js";
import { type Comparison, comparison } from "../common/comparison.js";
import { invalidValue } from "../common/errors.js";
import { metered, UNLIMITED } from "../common/steps.js";
import { firstAtFault } from "../common/trees/forest.js";
import { listingOf, treeText } from "../common/trees/writing.js";
import { type ValueNotation, WrittenValue } from "../common/written-value.js";
import { atLeast, conjugate, formalSum, numberForm, type ScoringForm, scoringForms } from "./forms.js";
import {
  SCORING_STYLES,
  type ScoringValueJSON,
  scoringFromJSON,
  scoringTerms,
  scoringToJSON,
} from "./notation.js";
import { reduce, reducedSum, sumOfForms } from "./reduce.js";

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

  private constructor(form: ScoringForm) {
    super(form.hash);
    this.#form = form;
  }

  /** @internal The form must be reduced, if it is guaranteed. */
  static fromForm(form: ScoringForm): ScoringValue {
    return new ScoringValue(form);
  }

  /** Reads a form or a sum of forms, such as `"<^0|<1|2>> + 1/3"`. `^x` stands for no move, and the final score x. */
  static parse(text: string, limits?: Limits): ScoringValue {
    return new ScoringValue(
      metered("Reading the value", limits, (meter) => sumOfForms(scoringTerms(text, meter.limits.maxDepth))),
    );
  }

  /** A number or a text as a value. */
  static from(value: ScoringOperand, limits?: Limits): ScoringValue {
    if (typeof value === "string") return ScoringValue.parse(value, limits);
    if (value instanceof ScoringValue) {
      return #form in value ? value : ScoringValue.fromJSON((value as ScoringValue).toJSON(), UNLIMITED);
    }
    const x = rational(value, "An operand that is no ScoringValue");
    return new ScoringValue(metered("Reading the value", limits, () => numberForm(x)));
  }

  /** Reads the parsed output of `JSON.stringify(s)`, checks it, and reduces it if it is guaranteed. */
  static fromJSON(json: unknown, limits?: Limits): ScoringValue {
    return new ScoringValue(metered("Reading the value", limits, () => reduce(scoringFromJSON(json))));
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
      listingOf(this.#form)[player].map(
        (option) => new ScoringValue(this.isGuaranteed ? option : reduce(option)),
      );
    return Object.freeze(metered("Listing the options", UNLIMITED, options));
  }

  /** G + H. It ends when the player to move has no move in either, and then their two atoms add up. */
  add(h: ScoringOperand, limits?: Limits): ScoringValue {
    const other = ScoringValue.from(h, limits);
    return metered("The sum", limits, () => {
      const [g, h] = [scoringForms.adopt(this.#form), scoringForms.adopt(other.#form)];
      return new ScoringValue(
        this.isGuaranteed && other.isGuaranteed ? reducedSum(g, h) : reduce(formalSum(g, h)),
      );
    });
  }

  /** The game with the players' parts exchanged. G plus its conjugate need not be 0. */
  conjugate(): ScoringValue {
    return new ScoringValue(metered("The conjugate", UNLIMITED, () => conjugate(this.#form)));
  }

  /**
   * How G compares with H, beside every guaranteed game and whoever starts.
   * @throws `INVALID_VALUE` if either is not guaranteed.
   */
  compare(h: ScoringOperand, limits?: Limits): Comparison {
    const forms = [this.#guaranteed(), ScoringValue.from(h, limits).#guaranteed()];
    return metered("The comparison", limits, () => {
      const [mine, other] = forms.map((form) => scoringForms.adopt(form));
      return comparison(atLeast(other, mine), atLeast(mine, other));
    });
  }

  /** Whether G = H. Both must be guaranteed. */
  equals(h: ScoringOperand, limits?: Limits): boolean {
    return this.compare(h, limits) === "=";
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
    return `in ${subgame === this.#form ? "" : "the subgame "}${new ScoringValue(subgame).brief()}, ${clash}`;
  }

  /** @internal */
  protected write(notation: ValueNotation, maxLength: number): string {
    return treeText(this.#form, SCORING_STYLES[notation], maxLength);
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link ScoringValue.fromJSON} reads. */
  toJSON(): ScoringValueJSON {
    return scoringToJSON(this.#form);
  }
}
