import { ScoringNimError, show } from "../base/errors.js";
import { Fraction, frozen, integer, isFraction } from "./fraction.js";

/**
 * A rational as a caller may write it. A number means the decimal that JavaScript prints for it, so
 * `0.1` is 1/10. A string may be a decimal, with or without an exponent, or a fraction: `"-1.5"`,
 * `"1e3"`, `"3/2"`, `"1 1/2"`, or with its repeating digits in brackets, `"0.(3)"`.
 */
export type Rational = number | bigint | string | Fraction;

const MAX_EXPONENT = 1000;
const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
/** The forms that fraction.js reads exactly: `1 1/2` and `0.(3)`. */
const MIXED_OR_REPEATING = /^[+-]?(?:\d+\s+\d+\/\d+|\d*\.\d*\(\d+\))$/;

type Refuse = (rule: string) => never;

/**
 * Reads a rational exactly, where the constructor of fraction.js would approximate or guess.
 * @param name What to call the value in an error.
 * @throws `INVALID_NUMBER`
 */
export function rational(value: Rational, name = "The number"): Fraction {
  if (typeof value === "number" && Number.isSafeInteger(value)) return integer(value);
  const refuse: Refuse = (rule) => {
    throw new ScoringNimError("INVALID_NUMBER", `${name} is ${show(value)}, but ${rule}.`);
  };
  if (typeof value === "bigint") return frozen(new Fraction(value));
  if (typeof value === "string") return frozen(fromText(value, refuse));
  if (typeof value === "number") {
    return Number.isFinite(value) ? frozen(fromDecimal(String(value), refuse)) : refuse("it must be finite");
  }
  if (isFraction(value)) return frozen(new Fraction(value.s * value.n, value.d));
  return refuse("it must be a number, a bigint, a string or a Fraction");
}

/** Turns the full-width digits and marks of East Asian keyboards into ASCII. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (mark) => mark.normalize("NFKC"));
}

/** Trims text, and turns the minus signs and slashes of typeset mathematics into ASCII. */
export function plainSigns(text: string): string {
  return halfWidth(text).trim().replace(/[−–]/g, "-").replace(/[⁄∕]/g, "/");
}

function fromText(input: string, refuse: Refuse): Fraction {
  const text = plainSigns(input);
  if (/\/\s*0+$/.test(text)) return refuse("a denominator cannot be 0");
  if (MIXED_OR_REPEATING.test(text)) return new Fraction(text.replace(/\s+/, " "));
  const parts = text.split("/");
  if (parts.length > 2) return refuse("a fraction has one slash");
  const [top, bottom] = parts.map((part) => fromDecimal(part.trim(), refuse));
  return bottom?.n === 0n ? refuse("a denominator cannot be 0") : top.div(bottom ?? 1n);
}

function fromDecimal(text: string, refuse: Refuse): Fraction {
  const [, sign, whole = "", decimals = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (whole + decimals === "") return refuse("it must be written like 3, -1.5, 3/2 or 1e3");
  if (Math.abs(Number(exponent)) > MAX_EXPONENT) return refuse(`an exponent must be within ±${MAX_EXPONENT}`);
  const digits = BigInt(sign + whole + decimals);
  const power = BigInt(exponent) - BigInt(decimals.length);
  return power < 0n ? new Fraction(digits, 10n ** -power) : new Fraction(digits * 10n ** power);
}
