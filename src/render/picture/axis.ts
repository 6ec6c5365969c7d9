// Ticks and positions are found exactly, and become floats only once they are small.
// So an axis from 10^20 to 10^20 + 1 is as good as one from 0 to 1.
import { tickStep } from "d3-array";
import { ceiling, Fraction, floor, ONE, sign, ZERO } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";

export interface Tick {
  readonly position: number;
  readonly label: string;
}

/** Past this length, labels count from an offset or in a unit, which the axis's title then states. */
const LONGEST_LABEL = 7;

export function toFloat({ s, n, d }: Fraction): number {
  return Number((s * n * 10n ** 9n) / d) / 1e9;
}

export function extent(values: readonly Fraction[]): [Fraction, Fraction] {
  const first = values[0] ?? ZERO;
  return [
    values.reduce((a, b) => (b.lt(a) ? b : a), first),
    values.reduce((a, b) => (b.gt(a) ? b : a), first),
  ];
}

/** The e with 10^e ≤ value < 10^(e + 1), for a positive value. */
function exponentOf(value: Fraction): number {
  const guess = String(value.n).length - String(value.d).length;
  return value.lt(powerOfTen(guess)) ? guess - 1 : guess;
}

function powerOfTen(exponent: number): Fraction {
  const power = new Fraction(10n ** BigInt(Math.abs(exponent)));
  return exponent < 0 ? power.inverse() : power;
}

/** All the digits of a terminating decimal, with an exponent in place of many zeros. */
function decimal(value: Fraction): string {
  if (sign(value) === 0) return "0";
  let places = 0;
  while (10n ** BigInt(places) % value.d !== 0n) places++;
  const digits = String(value.mul(powerOfTen(places)).n).padStart(places + 1, "0");
  const plain = places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
  const [lead, ...rest] = digits.replace(/^0+|0+$/g, "");
  const scientific = `${lead}${rest.length > 0 ? "." : ""}${rest.join("")}e${exponentOf(value.abs())}`;
  const isShorter = plain.length > LONGEST_LABEL && scientific.length < plain.length;
  return (sign(value) < 0 ? "-" : "") + (isShorter ? scientific : plain);
}

function stepFor(span: Fraction, count: number): Fraction {
  const scale = powerOfTen(exponentOf(span));
  const step = rational(tickStep(0, toFloat(span.div(scale)), count)).mul(scale);
  // Payoffs bend at integers, so halves are shown only when there is little else.
  return step.lt(1n) && span.gte(3n) ? ONE : step;
}

export class Axis {
  readonly from: Fraction;
  readonly to: Fraction;
  readonly ticks: readonly Tick[];
  readonly name: string;
  /** What to add to the name, if the labels count from an offset or in a unit. */
  readonly note: string = "";
  private readonly offset: Fraction = ZERO;
  private readonly unit: Fraction = ONE;

  /** About `count` ticks. With `rounded`, the axis widens to end on ticks. */
  constructor(name: string, from: Fraction, to: Fraction, count: number, rounded = false) {
    const step = stepFor(to.sub(from), Math.max(2, count));
    this.from = rounded ? step.mul(floor(from.div(step))) : from;
    this.to = rounded ? step.mul(ceiling(to.div(step))) : to;
    const values: Fraction[] = [];
    for (let i = ceiling(this.from.div(step)); step.mul(i).lte(this.to); i++) values.push(step.mul(i));

    const isLong = (value: Fraction): boolean => /e|.{8}/.test(this.label(value));
    if (values.some(isLong) && from.abs().gt(step.mul(1000n))) {
      const coarse = powerOfTen(exponentOf(step) + 3);
      this.offset = coarse.mul(floor(from.div(coarse).add(new Fraction(1n, 2n))));
      this.note = ` ${sign(this.offset) < 0 ? "+" : "-"} ${decimal(this.offset.abs())}`;
    }
    if (values.some(isLong)) {
      this.unit = powerOfTen(exponentOf(step));
      this.note += `, in units of ${decimal(this.unit)}`;
    }
    this.name = name;
    this.ticks = values.map((value) => ({ position: this.position(value), label: this.label(value) }));
  }

  get title(): string {
    return this.name + this.note;
  }

  /** Where a value lies, from 0 at one end to 1 at the other. */
  position(value: Fraction): number {
    return toFloat(value.sub(this.from).div(this.to.sub(this.from)));
  }

  /** A value as the tick labels count it. */
  reading(value: Fraction): number {
    return toFloat(value.sub(this.offset).div(this.unit));
  }

  contains(value: Fraction): boolean {
    return this.from.lte(value) && value.lte(this.to);
  }

  private label(value: Fraction): string {
    return decimal(value.sub(this.offset).div(this.unit));
  }
}
