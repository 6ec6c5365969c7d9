import type { Limits } from "../../base/limits.js";
import type { OptionsOrIndex } from "../../base/options.js";
import type { Player } from "../../solver/ruleset.js";
import type { LoopyResult } from "../../structures/draws/outcome.js";
import { type Comparison, comparison } from "../common/comparison.js";
import { listOfOptions } from "../common/errors.js";
import { metered, UNLIMITED } from "../common/steps.js";
import { type ValueNotation, WrittenValue } from "../common/written-value.js";
import { ZERO_FORM } from "../normal/forms/arithmetic.js";
import { CanonicalForm } from "../normal/forms/form.js";
import { GameValue, type ValueOperand } from "../normal/game-value.js";
import { formFromJSON } from "../normal/notation/json.js";
import { addSides, areSidesAtLeast, bothSides, negateSides } from "./arithmetic.js";
import { byPlayer } from "./graph.js";
import { type LoopyValueJSON, listingToJSON, sidesFromJSON } from "./notation/json.js";
import { type LoopyListing, listSubgames } from "./notation/listing.js";
import { parseLoopy } from "./notation/parse.js";
import { LoopyPrinter } from "./notation/print.js";
import { isAtLeast } from "./order.js";
import { findSides, type StopperSides } from "./sides.js";

/** A loopy value, its text such as `"on + over"`, a `GameValue`, or a dyadic rational. */
export type LoopyOperand = LoopyValue | ValueOperand;

/**
 * The value of a game that may repeat, in normal play where endless play is a draw. It is held as two canonical
 * *stoppers*, which are games with no cycle of alternating moves. It is exact and immutable.
 *
 * An operation throws `INVALID_VALUE` if no stopper is found for a side of its result, and a `LimitError` if it
 * would take more than `maxSteps`.
 */
export class LoopyValue extends WrittenValue {
  /** @internal */
  static override readonly kind: string = "LoopyValue";
  readonly #sides: StopperSides;
  readonly #listing: LoopyListing;

  private constructor(sides: StopperSides) {
    super();
    this.#listing = listSubgames(sides);
    const { games, onside, offside } = this.#listing;
    this.#sides = { onside: games[onside].form, offside: games[offside].form };
  }

  /** @internal */
  static fromSides(sides: StopperSides): LoopyValue {
    return new LoopyValue(sides);
  }

  /** Reads a value or a sum of values, as CGSuite writes them: `"on + over"`, `"{pass|*}"`, `"a{{|a}|}"`, `"1 & 0"`. */
  static parse(text: string, ...limits: OptionsOrIndex<Limits>): LoopyValue {
    return LoopyValue.#make("Reading the value", limits, () => parseLoopy(text));
  }

  /** A number, a text or a `GameValue` as a loopy value. */
  static from(value: LoopyOperand, ...limits: OptionsOrIndex<Limits>): LoopyValue {
    return LoopyValue.#make("Reading the value", limits, () => LoopyValue.#read(value));
  }

  /** The value of the game in which Left can move to any of `left`, and Right to any of `right`. */
  static fromOptions(
    left: Iterable<LoopyOperand>,
    right: Iterable<LoopyOperand>,
    limits?: Limits,
  ): LoopyValue {
    return LoopyValue.#make("Simplifying the game", [limits], () => {
      const options = byPlayer((player) =>
        listOfOptions({ left, right }[player]).map((option) => LoopyValue.#read(option)),
      );
      return findSides((side) => [byPlayer((player) => options[player].map((option) => option[side]))]);
    });
  }

  /** Reads the parsed output of `JSON.stringify(g)`, checks it and makes it canonical. */
  static fromJSON(json: unknown, ...limits: OptionsOrIndex<Limits>): LoopyValue {
    return LoopyValue.#make("Reading the value", limits, () => sidesFromJSON(json));
  }

  static #make(task: string, limits: OptionsOrIndex<Limits>, action: () => StopperSides): LoopyValue {
    return metered(task, limits, () => LoopyValue.fromSides(action()));
  }

  static #read(value: LoopyOperand): StopperSides {
    if (typeof value === "string") return parseLoopy(value);
    if (value instanceof LoopyValue)
      return #sides in value ? value.#sides : sidesFromJSON((value as LoopyValue).toJSON());
    return bothSides(formFromJSON(GameValue.from(value, ...UNLIMITED).toJSON()));
  }

  /** The stopper that G equals if all endless play is won by Left. */
  get onside(): LoopyValue {
    return LoopyValue.#make("The onside", UNLIMITED, () => bothSides(this.#sides.onside));
  }

  /** The stopper that G equals if all endless play is won by Right. */
  get offside(): LoopyValue {
    return LoopyValue.#make("The offside", UNLIMITED, () => bothSides(this.#sides.offside));
  }

  /** Whether G equals a stopper, which is when its two sides are equal. */
  get isStopper(): boolean {
    return this.#listing.onside === this.#listing.offside;
  }

  /** G as a `GameValue`, if it equals a loop-free game. */
  toGameValue(): GameValue | undefined {
    const { onside } = this.#sides;
    return this.isStopper && onside instanceof CanonicalForm ? GameValue.fromForm(onside) : undefined;
  }

  /** The result of best play for each player, when that player moves first. */
  get outcome(): Readonly<Record<Player, LoopyResult>> {
    const { onside, offside } = this.#sides;
    const result = (survives: boolean, wins: boolean): LoopyResult => {
      if (wins) return "win";
      return survives ? "draw" : "lose";
    };
    return metered("The outcome", UNLIMITED, () => ({
      left: result(!isAtLeast(ZERO_FORM, onside), !isAtLeast(ZERO_FORM, offside)),
      right: result(!isAtLeast(offside, ZERO_FORM), !isAtLeast(onside, ZERO_FORM)),
    }));
  }

  /** G + H. */
  add(h: LoopyOperand, ...limits: OptionsOrIndex<Limits>): LoopyValue {
    return LoopyValue.#make("The sum", limits, () => addSides(this.#sides, LoopyValue.#read(h)));
  }

  /** G + (-H). G - G need not be 0. */
  sub(h: LoopyOperand, ...limits: OptionsOrIndex<Limits>): LoopyValue {
    return this.add(LoopyValue.from(h, ...limits).negate(), ...limits);
  }

  /** -G: the game with the players' parts exchanged. */
  negate(): LoopyValue {
    return LoopyValue.#make("The negative", UNLIMITED, () => negateSides(this.#sides));
  }

  /** How G compares with H. G ≥ H if Left does as well in G + X as in H + X, for every loopy X. */
  compare(h: LoopyOperand, ...limits: OptionsOrIndex<Limits>): Comparison {
    return metered("The comparison", limits, () => {
      const other = LoopyValue.#read(h);
      return comparison(areSidesAtLeast(other, this.#sides), areSidesAtLeast(this.#sides, other));
    });
  }

  /** Whether G = H. */
  equals(h: LoopyOperand, ...limits: OptionsOrIndex<Limits>): boolean {
    return this.compare(h, ...limits) === "=";
  }

  /** @internal */
  protected write(notation: ValueNotation): string {
    return new LoopyPrinter(this.#listing, notation).print();
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link LoopyValue.fromJSON} reads. */
  toJSON(): LoopyValueJSON {
    return listingToJSON(this.#listing);
  }
}
