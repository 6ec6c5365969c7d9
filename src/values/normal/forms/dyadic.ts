// The numbers of short games: rationals whose denominator is a power of two.
import { shorten } from "../../../base/errors.js";
import { Fraction, frozen } from "../../../piecewise/fraction.js";
import { type Rational, rational } from "../../../piecewise/rational.js";
import { invalidValue } from "../../common/errors.js";

/** `numerator / 2^exponent`. */
interface Scaled {
  readonly numerator: bigint;
  readonly exponent: number;
}

/**
 * A dyadic rational. It is a whole count of ticks, of 2^-16 each, whenever it can be: comparing stops is
 * the innermost loop. Otherwise it is in lowest terms, so each number has one representation.
 */
export type Dyadic = number | Scaled;

const TICK_BITS = 16;
/** The sum of two such counts is still a safe integer. */
const MOST_TICKS = 2 ** 51;

function bitLength(n: bigint): number {
  return n.toString(2).length;
}

function lowestTerms({ numerator, exponent }: Scaled): Scaled {
  const twos = numerator === 0n ? exponent : Math.min(exponent, bitLength(numerator & -numerator) - 1);
  return { numerator: numerator >> BigInt(twos), exponent: exponent - twos };
}

function scaled(x: Dyadic): Scaled {
  return typeof x === "number" ? { numerator: BigInt(x), exponent: TICK_BITS } : x;
}

/** The numerator of x over 2^exponent, which must be a multiple of its denominator. */
function numeratorAt(x: Scaled, exponent: number): bigint {
  return x.numerator << BigInt(exponent - x.exponent);
}

/** `numerator / 2^exponent`. */
export function dyadic(numerator: bigint, exponent = 0): Dyadic {
  const x = exponent > TICK_BITS ? lowestTerms({ numerator, exponent }) : { numerator, exponent };
  const ticks = x.exponent <= TICK_BITS ? Number(numeratorAt(x, TICK_BITS)) : Infinity;
  return Math.abs(ticks) <= MOST_TICKS ? ticks : lowestTerms(x);
}

/** The numerator and exponent in lowest terms. */
export function termsOf(x: Dyadic): Scaled {
  return typeof x === "number" ? lowestTerms(scaled(x)) : x;
}

/** `undefined` if the denominator is no power of two. */
export function fromFraction({ s, n, d }: Fraction): Dyadic | undefined {
  return (d & (d - 1n)) === 0n ? dyadic(s * n, bitLength(d) - 1) : undefined;
}

/** A caller's rational, which must be the value of a short game. `name` is what an error calls it. */
export function readDyadic(value: Rational, name: string): Dyadic {
  if (typeof value === "number" && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw invalidValue(`${name} is ${value}, which may have been rounded. Write it as a bigint or as text.`);
  }
  const fraction = rational(value, name);
  const x = fromFraction(fraction);
  if (x !== undefined) return x;
  const rule = "the denominator of a short game must be a power of two";
  const note =
    typeof value === "number" ? " A number is read as the decimal that JavaScript prints for it." : "";
  throw invalidValue(`${name} is ${shorten(fraction.toFraction())}, but ${rule}.${note}`);
}

export function toFraction(x: Dyadic): Fraction {
  const { numerator, exponent } = termsOf(x);
  return frozen(new Fraction(numerator, 1n << BigInt(exponent)));
}

export function dyadicText(x: Dyadic): string {
  const { numerator, exponent } = termsOf(x);
  return exponent === 0 ? `${numerator}` : `${numerator}/${1n << BigInt(exponent)}`;
}

/** About how many 64-bit words x takes, or 0 for a count of ticks. */
export function countWords(x: Dyadic): number {
  return typeof x === "number" ? 0 : 1 + (Math.max(4 * x.numerator.toString(16).length, x.exponent) >> 6);
}

/** 32 bits that equal numbers share. */
export function dyadicHash(x: Dyadic): number {
  if (typeof x === "number") return x ^ (x / 2 ** 32);
  return Number(x.numerator % 4294967291n) ^ (x.exponent << 16);
}

export function minus(x: Dyadic): Dyadic {
  return typeof x === "number" ? 0 - x : { numerator: -x.numerator, exponent: x.exponent };
}

export function addDyadics(x: Dyadic, y: Dyadic): Dyadic {
  if (typeof x === "number" && typeof y === "number" && Math.abs(x + y) <= MOST_TICKS) return x + y;
  const [a, b] = [scaled(x), scaled(y)];
  const exponent = Math.max(a.exponent, b.exponent);
  return dyadic(numeratorAt(a, exponent) + numeratorAt(b, exponent), exponent);
}

/** A number with the sign of x - y. */
export function compare(x: Dyadic, y: Dyadic): number {
  return typeof x === "number" && typeof y === "number" ? x - y : compareScaled(scaled(x), scaled(y));
}

function compareScaled(a: Scaled, b: Scaled): number {
  const exponent = Math.max(a.exponent, b.exponent);
  return Math.sign(Number(numeratorAt(a, exponent) - numeratorAt(b, exponent)));
}

/** The greatest multiple of 2^-exponent that is at most x. */
export function roundDown(x: Dyadic, exponent = 0): Dyadic {
  return dyadic(numeratorAt(scaled(x), exponent), exponent);
}

/** One end of an interval. */
export interface Bound {
  readonly at: Dyadic;
  readonly included: boolean;
}

/** The simplest number of an interval that is not empty. A missing bound is infinite. */
export function simplestBetween(low: Bound | undefined, high: Bound | undefined): Dyadic {
  // On a grid twice as fine as both ends, an open end may be moved one step inwards.
  const exponent = 1 + Math.max(scaled(low?.at ?? 0).exponent, scaled(high?.at ?? 0).exponent);
  const least = low && numeratorAt(scaled(low.at), exponent) + (low.included ? 0n : 1n);
  const most = high && numeratorAt(scaled(high.at), exponent) - (high.included ? 0n : 1n);
  if (least !== undefined && least > 0n) return simplestPositive(least, most, exponent);
  if (most !== undefined && most < 0n) {
    return minus(simplestPositive(-most, least === undefined ? undefined : -least, exponent));
  }
  return 0;
}

function simplestPositive(least: bigint, most: bigint | undefined, exponent: number): Dyadic {
  const whole = ((least - 1n) >> BigInt(exponent)) + 1n;
  if (most === undefined || whole << BigInt(exponent) <= most) return dyadic(whole);
  // The roundest numerator keeps the bits of `most` down to the first in which it passes `least - 1`.
  const zeros = bitLength((least - 1n) ^ most) - 1;
  return dyadic(most >> BigInt(zeros), exponent - zeros);
}
