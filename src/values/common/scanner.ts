import { LimitError, show } from "../../base/errors.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { halfWidth, rational } from "../../piecewise/rational.js";
import { invalidValue } from "./errors.js";
import { openLimits } from "./steps.js";

/** Typeset symbols, each with the one character that it is read as, so that places stay put. */
const SYMBOLS: Record<string, string> = {
  "↑": "^",
  "↓": "v",
  "∗": "*",
  "−": "-",
  "–": "-",
  "⁄": "/",
  "⟨": "<",
  "⟩": ">",
};
const CONTEXT = 30;
const MOST_DIGITS = 10_000;

/** A place in the text of a value. */
export class Scanner {
  place = 0;
  private readonly plain: string;

  /** Refuses brackets nested too deeply, before any work is done. */
  constructor(
    private readonly text: string,
    [open, close]: string = "{}",
  ) {
    if (typeof text !== "string")
      throw invalidValue(`The text of a value must be a string, not ${show(text)}.`);
    this.plain = halfWidth(text).replace(/[↑↓∗−–⁄⟨⟩]/g, (symbol) => SYMBOLS[symbol]);
    const limit = openLimits().maxDepth;
    let depth = 0;
    for (const symbol of this.plain) {
      if (symbol === close || symbol === ")") depth--;
      if ((symbol === open || symbol === "(") && ++depth > limit) {
        const excess = { option: "maxDepth", estimate: depth, limit };
        throw new LimitError(`The value's brackets are nested at least ${depth} deep`, excess);
      }
    }
  }

  /** Takes what a sticky pattern matches at this very place. */
  adjacent(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.place;
    const match = pattern.exec(this.plain)?.[0];
    this.place += match?.length ?? 0;
    return match;
  }

  /** Skips white space, and gives the place after it. */
  skip(): number {
    this.adjacent(/\s*/y);
    return this.place;
  }

  /** Takes what a sticky pattern matches after any white space. */
  take(pattern: RegExp): string | undefined {
    this.skip();
    return this.adjacent(pattern);
  }

  /** Whether a sticky pattern matches after any white space. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.skip();
    return pattern.test(this.plain);
  }

  /** Takes a decimal or a fraction at this very place. It has no sign. */
  number(): Fraction | undefined {
    const start = this.place;
    const text = this.adjacent(/\d*\.\d+|\d+(\s*\/\s*\d+)?/y);
    if (text === undefined) return undefined;
    if (text.length > MOST_DIGITS) this.fail(`a number may have at most ${MOST_DIGITS} digits`, start);
    return /\/\s*0+$/.test(text) ? this.fail("a denominator cannot be 0", start) : rational(text);
  }

  /** Takes a whole number at this very place. */
  count(): number | undefined {
    const start = this.place;
    const digits = this.adjacent(/\d+/y);
    if (digits === undefined) return undefined;
    return Number.isSafeInteger(Number(digits))
      ? Number(digits)
      : this.fail("a count must be below 2^53", start);
  }

  expected(what: string): never {
    const [found] = this.text.slice(this.skip(), this.place + 2);
    return this.fail(`expected ${what}, but ${found ? `found ${JSON.stringify(found)}` : "the text ends"}`);
  }

  /** Throws an error that shows the text, with a mark under the place. */
  fail(fault: string, place = this.place): never {
    const { text } = this;
    const before = (place > CONTEXT ? "…" : "") + text.slice(Math.max(0, place - CONTEXT), place);
    const after = text.slice(place, place + CONTEXT) + (text.length > place + CONTEXT ? "…" : "");
    const excerpt = (before + after).replace(/[\s\p{Cc}]/gu, " ");
    const mark = `${" ".repeat(before.length)}^`;
    throw invalidValue(`Cannot read the value at character ${place + 1}: ${fault}.\n  ${excerpt}\n  ${mark}`);
  }
}
