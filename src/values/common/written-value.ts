import { unlessTooLarge } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { NODE_INSPECT } from "../../piecewise/fraction.js";
import { briefly, invalidValue, writeWithin } from "./errors.js";

export type ValueNotation = "plain" | "latex";

const KIND: unique symbol = Symbol.for("scoring-nim.value");

/** What the values of every convention share: they are immutable, and have a text, LaTeX and JSON. */
export abstract class WrittenValue {
  /** @internal The name of the class, which a minifier leaves alone. */
  static readonly kind: string = "value";
  #content: string | undefined;

  /**
   * Test frameworks compare and show only own, enumerable fields. This is the one such field, and it is alike just for
   * equal values. It is worked out when it is first read, and a long text gives way to the JSON, which is never exponential.
   */
  static readonly #CONTENT: PropertyDescriptor = {
    enumerable: true,
    get(this: WrittenValue): string {
      const short = (): string => this.toString({ maxLength: 10_000, maxSteps: Infinity });
      this.#content ??= unlessTooLarge(short) ?? JSON.stringify(this);
      return this.#content;
    },
  };

  /** @internal */
  protected constructor() {
    Object.freeze(Object.defineProperty(this, new.target.kind, WrittenValue.#CONTENT));
  }

  /** @internal */
  get [KIND](): string {
    return (this.constructor as typeof WrittenValue).kind;
  }

  /** @internal Runs within a metered operation. */
  protected abstract write(notation: ValueNotation): string;

  /** The exact, versioned form that `JSON.stringify` writes and `fromJSON` reads. */
  abstract toJSON(): object;

  /** The text that `parse` reads. In normal and loopy play it is as CGSuite prints it. */
  toString(limits?: Limits): string {
    return writeWithin(limits, () => this.write("plain"));
  }

  /** The value for LaTeX's math mode. It needs no package. */
  toLaTeX(limits?: Limits): string {
    return writeWithin(limits, () => this.write("latex"));
  }

  /** @internal The text, for a message. */
  brief(): string {
    return briefly(() => this.write("plain"));
  }

  /** @internal Without it, `<` would compare two values as text. */
  [Symbol.toPrimitive](hint: string): string {
    if (hint === "number")
      throw invalidValue(`A ${this[KIND]} is no JavaScript number. Use its own methods to compare or add.`);
    return this.toString();
  }

  /** @internal What Node's console shows. */
  [NODE_INSPECT](): string {
    return `${this[KIND]}(${this.brief()})`;
  }

  /** @internal Lets `instanceof` recognise values of the other build, ESM or CJS. */
  static [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass that is asked for.
    return (value as WrittenValue | undefined)?.[KIND] === this.kind;
  }
}
