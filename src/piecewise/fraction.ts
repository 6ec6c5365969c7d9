// The one importer of fraction.js, whose CJS types export the class as a value only.
import { Fraction as FractionClass } from "fraction.js";

/**
 * An exact rational: the class of fraction.js. Those that this library returns are frozen.
 * `JSON.stringify` writes them as text such as `"3/2"`, and Node prints them as `Fraction(3/2)`. In a template
 * string they are a decimal such as `0.1(6)` if that is exact, and otherwise a fraction.
 */
export const Fraction: typeof FractionClass = FractionClass;
/** An exact rational. Compare with `.lt` or `.compare`: `<` and `+` go through floats. */
export type Fraction = InstanceType<typeof FractionClass>;

/** The key of the method by which Node prints an object. */
export const NODE_INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

const TO_JSON: PropertyDescriptor = {
  value(this: Fraction): string {
    return this.toFraction();
  },
};
const TO_STRING: PropertyDescriptor = {
  value(this: Fraction, places?: number): string {
    // fraction.js cuts a long decimal short.
    const decimal = Fraction.prototype.toString.call(this, places);
    return places !== undefined || this.equals(decimal) ? decimal : this.toFraction();
  },
};
const INSPECT: PropertyDescriptor = {
  value(this: Fraction): string {
    return `Fraction(${this.toFraction()})`;
  },
};

// Own, hidden methods leave the prototype alone and keep deep equality with plain Fractions.
function freeze(value: Fraction): Fraction {
  Object.defineProperty(value, "toJSON", TO_JSON);
  Object.defineProperty(value, "toString", TO_STRING);
  Object.defineProperty(value, NODE_INSPECT, INSPECT);
  return Object.freeze(value);
}

const INTERNED = 4096;
const integers: (Fraction | undefined)[] = new Array(2 * INTERNED + 1);

/** A safe integer as a frozen Fraction. Small ones are shared. */
export function integer(value: number): Fraction {
  if (Math.abs(value) > INTERNED) return freeze(new Fraction(BigInt(value)));
  integers[value + INTERNED] ??= freeze(new Fraction(BigInt(value)));
  return integers[value + INTERNED] as Fraction;
}

/** Freezes a Fraction and adds `toJSON`. Never pass a caller's own. */
export function frozen(value: Fraction): Fraction {
  if (value.d === 1n && value.n <= INTERNED) return integer(Number(value.s * value.n));
  return Object.isFrozen(value) ? value : freeze(value);
}

/** The quotient of two integers, frozen. Numbers must be below 2^52, so that only a whole quotient rounds to one. */
export function ratio(top: number | bigint, bottom: number | bigint): Fraction {
  if (typeof top === "number" && typeof bottom === "number" && Number.isInteger(top / bottom))
    return integer(top / bottom);
  return frozen(new Fraction(BigInt(top), BigInt(bottom)));
}

export const ZERO: Fraction = integer(0);
export const ONE: Fraction = integer(1);
export const MINUS_ONE: Fraction = integer(-1);

export function sign(value: Fraction): number {
  return value.n === 0n ? 0 : Number(value.s);
}

export function floor(value: Fraction): bigint {
  const quotient = (value.s * value.n) / value.d;
  return value.s < 0n && value.d !== 1n ? quotient - 1n : quotient;
}

export function ceiling(value: Fraction): bigint {
  return -floor(value.neg());
}

/** The greatest of the values that are there, or `null` if none is. */
export function greatest(values: readonly (Fraction | null | undefined)[]): Fraction | null {
  return values.reduce<Fraction | null>((top, value) => (value && !top?.gte(value) ? value : top), null);
}

/** The distinct values, ascending. */
export function sortedSet(values: readonly Fraction[]): Fraction[] {
  return [...values].sort((a, b) => a.compare(b)).filter((x, i, all) => i === 0 || !x.equals(all[i - 1]));
}

export function clamp(n: bigint, least: bigint, most: bigint): bigint {
  if (n < least) return least;
  return n > most ? most : n;
}

/** By shape, because the ESM and CJS builds of fraction.js have different classes. */
export function isFraction(value: unknown): value is Fraction {
  const { s, n, d } = (value ?? {}) as Partial<Fraction>;
  return (s === 1n || s === -1n) && typeof n === "bigint" && typeof d === "bigint" && d > 0n;
}

/** The least denominator over which all the values can be written. */
export function commonDenominator(values: readonly Fraction[]): bigint {
  return values.reduce((common, value) => common * value.mul(common).d, 1n);
}

/** Of two integers of one kind and any signs. */
export function gcd<Integer extends number | bigint>(first: Integer, second: Integer): Integer {
  // A remainder of -0 would make the engine divide in floats from then on.
  let a = (first < 0 ? -first : first) as number;
  let b = (second < 0 ? -second : second) as number;
  while (b > 1) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return (b || a) as Integer;
}
