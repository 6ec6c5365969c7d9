import type { Limits } from "../../base/limits.js";
import type { Meter } from "../../base/meter.js";
import type { Player } from "../../solver/ruleset.js";
import type { LoopyResult } from "../../structures/draws/outcome.js";
import { scramble } from "../common/caches.js";
import { type Comparison, comparison } from "../common/comparison.js";
import { listOfOptions } from "../common/errors.js";
import { metered, UNLIMITED } from "../common/steps.js";
import { type ValueNotation, WrittenValue } from "../common/written-value.js";
import { ZERO_FORM } from "../normal/forms/arithmetic.js";
import { CanonicalForm } from "../normal/forms/form.js";
import { GameValue, type ValueOperand } from "../normal/game-value.js";
import { formFromJSON } from "../normal/notation/json.js";
import { addSides, areSidesAtLeast, bothSides, negateSides } from "./arithmetic.js";
import { vertexOf } from "./graph.js";
import { type LoopyValueJSON, listingToJSON, sidesFromJSON } from "./notation/json.js";
import { type LoopyListing, listingOf } from "./notation/listing.js";
import { parse } from "./notation/parse.js";
import { print } from "./notation/print.js";
import { isAtLeast } from "./order.js";
import { type StopperSides, sidesOf } from "./sides.js";

/** A loopy value, its text such as `"on + over"`, a `GameValue`, or a dyadic rational. */
export type LoopyOperand = LoopyValue | ValueOperand;

function hashOf({ games, onside, offside }: LoopyListing): number {
  const entries = games.flatMap(({ form, left, right }) =>
    form instanceof CanonicalForm ? [form.hash] : [...left, -1, ...right, -2],
  );
  return [...entries, onside, offside].reduce((hash, entry) => scramble(hash + entry), 1);
}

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

  private constructor(listing: LoopyListing) {
    super(hashOf(listing));
    this.#listing = listing;
    this.#sides = {
      onside: listing.games[listing.onside].form,
      offside: listing.games[listing.offside].form,
    };
  }

  /** @internal */
  static fromSides(sides: StopperSides): LoopyValue {
    return new LoopyValue(listingOf(sides));
  }

  /** Reads a value or a sum of values, as CGSuite writes them: `"on + over"`, `"{pass|*}"`, `"a{{|a}|}"`, `"1 & 0"`. */
  static parse(text: string, limits?: Limits): LoopyValue {
    return LoopyValue.#make("Reading the value", limits, (meter) => parse(text, meter.limits.maxDepth));
  }

  /** A number, a text or a `GameValue` as a loopy value. */
  static from(value: LoopyOperand, limits?: Limits): LoopyValue {
    if (typeof value === "string") return LoopyValue.parse(value, limits);
    if (value instanceof LoopyValue)
      return #sides in value ? value : LoopyValue.fromJSON((value as LoopyValue).toJSON(), UNLIMITED);
    return LoopyValue.#make("Reading the value", UNLIMITED, () =>
      bothSides(formFromJSON(GameValue.from(value).toJSON())),
    );
  }

  /** The value of the game in which Left can move to any of `left`, and Right to any of `right`. */
  static fromOptions(
    left: Iterable<LoopyOperand>,
    right: Iterable<LoopyOperand>,
    limits?: Limits,
  ): LoopyValue {
    const options = vertexOf((player) =>
      listOfOptions({ left, right }[player]).map((option) => LoopyValue.from(option, limits).#sides),
    );
    return LoopyValue.#make("Simplifying the game", limits, () =>
      sidesOf((side) => [vertexOf((player) => options[player].map((option) => option[side]))]),
    );
  }

  /** Reads the parsed output of `JSON.stringify(g)`, checks it and makes it canonical. */
  static fromJSON(json: unknown, limits?: Limits): LoopyValue {
    return LoopyValue.#make("Reading the value", limits, () => sidesFromJSON(json));
  }

  static #make(task: string, limits: Limits | undefined, action: (meter: Meter) => StopperSides): LoopyValue {
    return metered(task, limits, (meter) => LoopyValue.fromSides(action(meter)));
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
  add(h: LoopyOperand, limits?: Limits): LoopyValue {
    return LoopyValue.#make("The sum", limits, () =>
      addSides(this.#sides, LoopyValue.from(h, limits).#sides),
    );
  }

  /** G + (-H). G - G need not be 0. */
  sub(h: LoopyOperand, limits?: Limits): LoopyValue {
    return this.add(LoopyValue.from(h, limits).negate(), limits);
  }

  /** -G: the game with the players' parts exchanged. */
  negate(): LoopyValue {
    return LoopyValue.#make("The negative", UNLIMITED, () => negateSides(this.#sides));
  }

  /** How G compares with H. G ≥ H if Left does as well in G + X as in H + X, for every loopy X. */
  compare(h: LoopyOperand, limits?: Limits): Comparison {
    const [mine, other] = [this.#sides, LoopyValue.from(h, limits).#sides];
    return metered("The comparison", limits, () =>
      comparison(areSidesAtLeast(other, mine), areSidesAtLeast(mine, other)),
    );
  }

  /** Whether G = H. */
  equals(h: LoopyOperand, limits?: Limits): boolean {
    return this.compare(h, limits) === "=";
  }

  /** @internal */
  protected write(notation: ValueNotation, maxLength: number): string {
    return print(this.#listing, notation, maxLength);
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link LoopyValue.fromJSON} reads. */
  toJSON(): LoopyValueJSON {
    return listingToJSON(this.#listing);
  }
}
