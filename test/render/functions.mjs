// Random functions of every shape that has a formula of its own, and the places at which to compare them.
import fc from "fast-check";
import { Fraction } from "fraction.js";

const integers = (min, max) => fc.integer({ min, max }).map((n) => new Fraction(n));
const ratios = (min, max) =>
  fc.tuple(fc.integer({ min, max }), fc.integer({ min: 1, max: 3 })).map((ratio) => new Fraction(ratio));

/** A short pattern of gaps, repeated, so that progressions are common. */
const gapsOf = (lengths) =>
  fc
    .array(fc.tuple(fc.array(lengths, { minLength: 1, maxLength: 4 }), fc.nat(12)), { maxLength: 3 })
    .map((parts) => parts.flatMap(([pattern, times]) => Array(times).fill(pattern).flat()));

/** The arguments of `fromPoints`, for a function whose i-th slope is `slopeAt(i)`. */
function walk(start, gaps, slopeAt) {
  const points = [start];
  for (const gap of gaps) {
    const [x, y] = points.at(-1);
    points.push([x.add(gap), y.add(gap.mul(slopeAt(points.length)))]);
  }
  return [points, { leftSlope: slopeAt(0), rightSlope: slopeAt(points.length) }];
}

const zigzags = (numbers, slopes) =>
  fc
    .tuple(fc.tuple(numbers(-30, 30), numbers(-9, 9)), gapsOf(numbers(1, 3)), slopes)
    .map(([start, gaps, slope]) => walk(start, gaps, (i) => slope.mul(i % 2 ? -1 : 1)));

export const unitZigzags = zigzags(ratios, fc.constantFrom(new Fraction(1), new Fraction(-1)));

const others = fc
  .tuple(
    fc.tuple(ratios(-30, 30), ratios(-9, 9)),
    fc.array(ratios(1, 9), { maxLength: 5 }),
    fc.array(ratios(-4, 4), { minLength: 1, maxLength: 4 }),
  )
  .map(([start, gaps, slopes]) => walk(start, gaps, (i) => slopes[i % slopes.length]));

/** Zigzags that are cut off by a level line, from above or from below. */
const clipped = fc
  .tuple(fc.tuple(ratios(-30, 30), ratios(-9, 9)), gapsOf(ratios(1, 3)), ratios(-3, 3))
  .map(([start, gaps, slope]) =>
    walk(
      start,
      gaps.slice(0, 9).flatMap((gap) => [gap, gap, gap]),
      (i) => slope.mul([-1, 0, 1][i % 3]),
    ),
  );

export const graphs = fc.oneof(
  clipped,
  zigzags(integers, fc.constantFrom(new Fraction(1), new Fraction(-1))),
  zigzags(ratios, ratios(-3, 3)),
  others,
);

/** Pairs [N, value], worked out from the points alone: each point, each midpoint, and both tails. */
export function samplesOf([points, { leftSlope, rightSlope }]) {
  const middles = points.slice(1).map((point, i) => point.map((part, k) => part.add(points[i][k]).div(2)));
  const along = ([x, y], slope, run) => [x.add(run), y.add(slope.mul(run))];
  const tails = [1, 1000].flatMap((run) => [
    along(points[0], leftSlope, -run),
    along(points.at(-1), rightSlope, run),
  ]);
  return [...points, ...middles, ...tails];
}
