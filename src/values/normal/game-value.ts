import type { Limits } from "../../base/limits.js";
import type { OptionsOrIndex } from "../../base/options.js";
import type { Fraction } from "../../piecewise/fraction.js";
import type { Rational } from "../../piecewise/rational.js";
import type { Outcome } from "../../solver/methods.js";
import { type Comparison, comparison } from "../common/comparison.js";
import { invalidValue, listOfOptions } from "../common/errors.js";
import { metered, meteredGetter, UNLIMITED } from "../common/steps.js";
import { type ValueNotation, WrittenValue } from "../common/written-value.js";
import { add, negate, subtract } from "./forms/arithmetic.js";
import { canonicalForm } from "./forms/canonical.js";
import { compare, dyadic, dyadicText, readDyadic, toFraction } from "./forms/dyadic.js";
import { CanonicalForm } from "./forms/form.js";
import { atomicWeight, birthday, isAllSmall } from "./forms/measures.js";
import { atMost, equal } from "./forms/order.js";
import { parseShort } from "./notation/grammar.js";
import { formFromJSON, formToJSON, type ValueJSON } from "./notation/json.js";
import { listed } from "./notation/listing.js";
import { whole, writeForm } from "./notation/print.js";
import { STYLES } from "./notation/styles.js";
import { cool, findHeat, heat, type Mast, type Thermograph, thermograph } from "./temperature.js";

/** A value, its text such as `"{1|*}"`, or a rational whose denominator is a power of two. */
export type ValueOperand = GameValue | Rational;

const OUTCOMES = { ">": "L", "<": "R", "||": "N", "=": "P" } as const;

/**
 * The value of a short game in normal play, as its canonical form. It is exact and immutable.
 * An operation that would take more than `maxSteps` throws a `LimitError`.
 */
export class GameValue extends WrittenValue {
  /** @internal */
  static override readonly kind: string = "GameValue";
  readonly #form: CanonicalForm;
  #mast: Mast | undefined;

  private constructor(form: CanonicalForm) {
    super();
    this.#form = form;
  }

  /** @internal */
  static fromForm(form: CanonicalForm): GameValue {
    return new GameValue(form);
  }

  /** Reads a value or a sum of values, as CGSuite writes them: `"{3||2|1} + ^* - 1/2"`. */
  static parse(text: string, ...limits: OptionsOrIndex<Limits>): GameValue {
    return new GameValue(metered("Reading the value", limits, () => parseShort(text)));
  }

  /** A number or a text as a value. */
  static from(value: ValueOperand, ...limits: OptionsOrIndex<Limits>): GameValue {
    return new GameValue(metered("Reading the value", limits, () => GameValue.#read(value)));
  }

  /** The value of the game in which Left can move to any of `left`, and Right to any of `right`. */
  static fromOptions(
    left: Iterable<ValueOperand>,
    right: Iterable<ValueOperand>,
    limits?: Limits,
  ): GameValue {
    const form = metered("Simplifying the game", [limits], () => {
      const [lefts, rights] = [left, right].map((options) => listOfOptions(options).map(GameValue.#read));
      return canonicalForm(lefts, rights);
    });
    return new GameValue(form);
  }

  /** Reads the parsed output of `JSON.stringify(g)`, checks it and makes it canonical. */
  static fromJSON(json: unknown, ...limits: OptionsOrIndex<Limits>): GameValue {
    return new GameValue(metered("Reading the value", limits, () => formFromJSON(json)));
  }

  static #read(value: ValueOperand): CanonicalForm {
    if (typeof value === "string") return parseShort(value);
    if (value instanceof GameValue)
      return #form in value ? value.#form : formFromJSON((value as GameValue).toJSON());
    return CanonicalForm.closed(readDyadic(value, "An operand that is no GameValue"));
  }

  /** Left's options in the canonical form. */
  get left(): readonly GameValue[] {
    return this.#options("left");
  }

  /** Right's options in the canonical form. */
  get right(): readonly GameValue[] {
    return this.#options("right");
  }

  #options(side: "left" | "right"): readonly GameValue[] {
    const forms = meteredGetter("Listing the options", () => listed(this.#form)[side]);
    return Object.freeze(forms.map(GameValue.fromForm));
  }

  /** G + H. */
  add(h: ValueOperand, ...limits: OptionsOrIndex<Limits>): GameValue {
    return new GameValue(metered("The sum", limits, () => add(this.#form, GameValue.#read(h))));
  }

  /** G - H. */
  sub(h: ValueOperand, ...limits: OptionsOrIndex<Limits>): GameValue {
    return new GameValue(metered("The difference", limits, () => subtract(this.#form, GameValue.#read(h))));
  }

  /** -G: the game with the players' parts exchanged. */
  negate(): GameValue {
    return new GameValue(metered("The negative", UNLIMITED, () => negate(this.#form)));
  }

  /** How G compares with H. */
  compare(h: ValueOperand, ...limits: OptionsOrIndex<Limits>): Comparison {
    return metered("The comparison", limits, () => {
      const other = GameValue.#read(h);
      return comparison(atMost(this.#form, other), atMost(other, this.#form));
    });
  }

  /** Whether G = H. */
  equals(h: ValueOperand, ...limits: OptionsOrIndex<Limits>): boolean {
    return metered("The comparison", limits, () => equal(this.#form, GameValue.#read(h)));
  }

  /** Who wins. */
  get outcome(): Outcome {
    return OUTCOMES[this.compare(0, ...UNLIMITED)];
  }

  /** The height of the canonical form's tree. It is a bigint only from 2^53 on. */
  get birthday(): number | bigint {
    const day = birthday(this.#form);
    return day <= Number.MAX_SAFE_INTEGER ? Number(day) : day;
  }

  /** The number that best play reaches first, if Left starts. */
  get leftStop(): Fraction {
    return toFraction(this.#form.leftStop);
  }

  /** The number that best play reaches first, if Right starts. */
  get rightStop(): Fraction {
    return toFraction(this.#form.rightStop);
  }

  /** Whether G is a number. If so, that number is its `mean`. */
  get isNumber(): boolean {
    return this.#form.isNumber;
  }

  /** Whether G is one of 0, \*, \*2 and so on. */
  get isNimber(): boolean {
    return this.#form.isClosed && this.#form.ups === 0 && this.isInfinitesimal;
  }

  /** Whether G lies between all negative and all positive numbers, as 0 does. */
  get isInfinitesimal(): boolean {
    return this.#form.leftStop === 0 && this.#form.rightStop === 0;
  }

  /** Whether, in G and all its subgames, either both players can move or neither can. */
  get isAllSmall(): boolean {
    return isAllSmall(this.#form);
  }

  /** The tax at which the walls meet. It is -1/d for a number of denominator d, and otherwise at least 0. */
  get temperature(): Fraction {
    return this.#meeting().temperature;
  }

  /** The value at which the walls meet: what each copy is worth in a sum of many. */
  get mean(): Fraction {
    return this.#meeting().mean;
  }

  #meeting(): Mast {
    this.#mast ??= meteredGetter("The temperature", () => findHeat(this.#form), 1e10);
    return this.#mast;
  }

  /** The two walls, as functions of the tax t ≥ -1. */
  thermograph(limits?: Limits): Thermograph {
    return metered("The thermograph", [limits], () => thermograph(this.#form));
  }

  /** G cooled by t: every move is taxed t, a dyadic rational above -1. */
  cool(t: ValueOperand, ...limits: OptionsOrIndex<Limits>): GameValue {
    const form = metered("Cooling", limits, () => {
      const { isNumber, leftStop: tax } = GameValue.#read(t);
      if (!isNumber) throw invalidValue("A game can be cooled only by a number.");
      if (compare(tax, dyadic(-1n)) <= 0)
        throw invalidValue(`The tax is ${dyadicText(tax)}, but it must be above -1.`);
      return cool(this.#form, tax);
    });
    return new GameValue(form);
  }

  /** G heated by t, which may be any game: every move earns t, until a number is reached. */
  heat(t: ValueOperand, ...limits: OptionsOrIndex<Limits>): GameValue {
    return new GameValue(metered("Heating", limits, () => heat(this.#form, GameValue.#read(t))));
  }

  /** About how many ups G is worth. G must be all small. */
  atomicWeight(limits?: Limits): GameValue {
    if (this.isAllSmall)
      return new GameValue(metered("The atomic weight", [limits], () => atomicWeight(this.#form)));
    throw invalidValue(`Only a game that is all small has an atomic weight, and ${this.brief()} is not.`);
  }

  /** @internal */
  protected write(notation: ValueNotation): string {
    return whole(writeForm(this.#form, STYLES[notation]), STYLES[notation]);
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link GameValue.fromJSON} reads. */
  toJSON(): ValueJSON {
    return formToJSON(this.#form);
  }
}
