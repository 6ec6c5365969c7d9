import fc from "fast-check";
import { Fraction, PiecewiseLinear } from "../../src/index.js";

// Few values, so that ties, touching and overlaps are common.
export const numbers = fc
  .tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: 1, max: 2 }))
  .map((q) => new Fraction(q));

const interpolations = (numbers) =>
  fc
    .tuple(
      fc.uniqueArray(fc.tuple(numbers, numbers), {
        minLength: 1,
        maxLength: 5,
        selector: ([x]) => x.toFraction(),
      }),
      numbers,
      numbers,
    )
    .map(([unsorted, leftSlope, rightSlope]) => {
      const points = unsorted.toSorted(([a], [b]) => a.compare(b));
      const at = (n) => {
        const next = points.findIndex(([x]) => x.gt(n));
        const [x, y] = next < 0 ? points.at(-1) : points[next];
        const before = points[next - 1];
        const slope = next < 0 ? rightSlope : before ? y.sub(before[1]).div(x.sub(before[0])) : leftSlope;
        return y.add(slope.mul(n.sub(x)));
      };
      return { f: PiecewiseLinear.fromPoints(points, { leftSlope, rightSlope }), at };
    });

/** A function, beside an interpolation of the same points that does not use the class. */
export const models = interpolations(numbers);

/** Tops and bottoms just beside powers of two, so that terms fall on both sides of the bound for numbers. */
const nearPower = (bits) =>
  fc.tuple(fc.constantFrom(0, 0, bits), fc.bigInt(0n, 2n)).map(([power, more]) => 2n ** BigInt(power) + more);
export const wideNumbers = (bits) =>
  fc
    .tuple(fc.constantFrom(-1n, 0n, 1n, 1n), nearPower(bits), fc.oneof(fc.constant(1n), nearPower(bits >> 1)))
    .map(([sign, top, bottom]) => new Fraction(sign * top, bottom));

/** Two functions and a number, of small terms or of any size. */
export const operands = fc
  .oneof(fc.constant(numbers), fc.noBias(fc.integer({ min: 3, max: 60 })).map(wideNumbers))
  .chain((from) => fc.tuple(interpolations(from), interpolations(from), from));

export const around = (points) => points.flatMap((x) => [x, x.sub("1/1000"), x.add("1/1000")]);
export const probes = (...functions) => [
  ...[-1000, 0, 1000].map((n) => new Fraction(n)),
  ...around(functions.flatMap((f) => f.breakpoints.map(({ x }) => x))),
];
