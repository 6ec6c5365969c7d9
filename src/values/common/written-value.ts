import type { Limits } from "../../base/limits.js";
import { briefly, invalidValue } from "./errors.js";
import { metered } from "./steps.js";

export type ValueNotation = "plain" | "latex";

const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");
const brandOf = (kind: string): symbol => Symbol.for(`scoring-nim.${kind}`);

/** What the values of every convention share: they are immutable, and have a text, LaTeX and JSON. */
export abstract class WrittenValue {
  /** @internal The name of the class, which a minifier leaves alone. */
  static readonly kind: string = "value";
  readonly #kind: string;

  /** @internal With a hash in sight, a test framework's deep equality does not find all values equal. */
  protected constructor(hash: number | string) {
    this.#kind = new.target.kind;
    Object.freeze(Object.assign(this, { [brandOf(this.#kind)]: hash }));
  }

  /** @internal Runs within a metered operation. */
  protected abstract write(notation: ValueNotation, maxLength: number): string;

  /** The exact, versioned form that `JSON.stringify` writes and `fromJSON` reads. */
  abstract toJSON(): object;

  /** The text that `parse` reads. In normal and loopy play it is as CGSuite prints it. */
  toString(limits?: Limits): string {
    return this.#written("plain", limits);
  }

  /** The value for LaTeX's math mode. It needs no package. */
  toLaTeX(limits?: Limits): string {
    return this.#written("latex", limits);
  }

  #written(notation: ValueNotation, limits: Limits | undefined): string {
    return metered("Writing the value", limits, (meter) => this.write(notation, meter.limits.maxLength));
  }

  /** @internal The text, for a message. */
  brief(): string {
    return briefly((maxLength) => this.toString({ maxLength }));
  }

  /** @internal Without it, `<` would compare two values as text. */
  [Symbol.toPrimitive](hint: string): string {
    if (hint === "number")
      throw invalidValue(`A ${this.#kind} is no JavaScript number. Use its own methods to compare or add.`);
    return this.toString();
  }

  /** @internal What Node's console shows. */
  [INSPECT](): string {
    return `${this.#kind}(${this.brief()})`;
  }

  /** @internal Lets `instanceof` recognise values of the other build, ESM or CJS. */
  static [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass that is asked for.
    return typeof value === "object" && value !== null && brandOf(this.kind) in value && "toJSON" in value;
  }
}
