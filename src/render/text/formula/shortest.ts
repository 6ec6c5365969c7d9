// Finds a short expression for a function.
import { entryOf } from "../../../base/collections.js";
import { formatLine } from "../../../piecewise/format.js";
import { type Fraction, MINUS_ONE, ONE, sign, ZERO } from "../../../piecewise/fraction.js";
import { linesAlong } from "../../../piecewise/graph.js";
import { sameLines } from "../../../piecewise/lines.js";
import { maximumOfAll } from "../../../piecewise/maximum.js";
import type { PeakRun } from "../../../piecewise/peaks.js";
import { lineAt, type Piece } from "../../../piecewise/pieces.js";
import type { PiecewiseLinear } from "../../../piecewise/piecewise-linear.js";
import { type Progression, sameMembers, single } from "../../../piecewise/progression.js";
import { Sawtooth } from "../../../piecewise/sawtooth.js";
import { cone, type Expression, extreme, line, tents, times, vee } from "./expression.js";
import { plainText } from "./languages.js";
import { writeExpression } from "./write.js";

/** The function as a distance to its valleys, if both tails rise and the valleys are level. */
function asDistance({ runs, rays: { left, right } }: Sawtooth): Expression | undefined {
  if (!left || !right || runs.length === 0) return undefined;
  const level = left.add(runs[0].height).sub(runs[0].first).div(2n);
  /** Where the lines of one slope reach that level. The valleys are level if both slopes give the same places. */
  const feet = (slope: bigint): Progression[] => [
    single(slope > 0n ? level.sub(right) : left.sub(level)),
    ...runs.map((run) => ({ ...run, first: run.first.add(level.sub(run.height).mul(slope)) })),
  ];
  const valleys = feet(1n);
  return sameMembers(valleys, feet(-1n)) ? cone(level, ONE, valleys) : undefined;
}

/** The maximum of the tents under the peaks and of the rays, unless one distance will do. */
function zigzag(f: Sawtooth): Expression {
  const { left, right } = f.rays;
  const rays = [
    left ? { slope: MINUS_ONE, intercept: left } : [],
    right ? { slope: ONE, intercept: right } : [],
  ].flat();
  const tails = rays.length === 2 ? [vee(rays[0], rays[1])] : rays.map(line);
  return asDistance(f) ?? extreme("max", [...tents(f.runs, ONE), ...tails]);
}

const areOpposite = (a: Piece, b: Piece): boolean => sign(a.slope) !== 0 && a.slope.equals(b.slope.neg());

/** Any function is its first line, plus a ramp max(N - x, 0) for each change of slope. */
function ramps(f: PiecewiseLinear): Expression {
  const zero = line({ slope: ZERO, intercept: ZERO });
  const terms = f.breakpoints.map(({ x }, i) => ({
    weight: f.slopes[i + 1].sub(f.slopes[i]),
    atom: { kind: "max" as const, of: [line({ slope: ONE, intercept: x.neg() }), zero] },
  }));
  return { ...line(f.pieces()[0]), terms };
}

/** The pieces, cut wherever the slope grows. Each stretch is concave, so it is the minimum of its lines. */
function concaveStretches(f: PiecewiseLinear): Piece[][] {
  const stretches: Piece[][] = [];
  f.pieces().forEach((piece, i) => {
    if (i === 0 || piece.slope.gt(f.slopes[i - 1])) stretches.push([]);
    stretches[stretches.length - 1].push(piece);
  });
  return stretches;
}

/** The function as the maximum of its concave stretches, unless one of them, when extended, passes above it. */
function maximumOfStretches(f: PiecewiseLinear): Expression | undefined {
  const stretches = concaveStretches(f);
  if (!sameLines(maximumOfAll(stretches.map(linesAlong)), f.lines)) return undefined;

  const [first, last] = [stretches[0], stretches[stretches.length - 1]];
  const hasVee = first.length === 1 && last.length === 1 && areOpposite(first[0], last[0]);
  const peaks = new Map<string, { steepness: Fraction; runs: PeakRun[] }>();
  const others = new Map<string, Expression>();
  for (const stretch of hasVee ? stretches.slice(1, -1) : stretches) {
    const [up, down] = stretch;
    if (stretch.length === 2 && up.to && areOpposite(up, down)) {
      const { runs } = entryOf(peaks, up.slope.toFraction(), () => ({ steepness: up.slope, runs: [] }));
      runs.push({ ...single(up.to), height: lineAt(up, up.to) });
    } else {
      // A line that the function follows several times is written once.
      others.set(stretch.map((piece) => formatLine(piece)).join(), extreme("min", stretch.map(line)));
    }
  }
  const cones = [...peaks.values()].flatMap(({ steepness, runs }) => tents(runs, steepness));
  return extreme("max", [...cones, ...others.values(), ...(hasVee ? [vee(first[0], last[0])] : [])]);
}

/** An expression that equals f. */
export function findExpression(f: PiecewiseLinear | Sawtooth): Expression {
  if (f instanceof Sawtooth) return zigzag(f);
  if (f.breakpoints.length === 0) return ramps(f);
  const steepness = f.slopes[0].abs();
  if (f.slopes.every((slope) => slope.abs().equals(steepness))) {
    return times(zigzag(Sawtooth.from(f.scale(steepness.inverse()))), steepness);
  }
  const negated = maximumOfStretches(f.negate());
  const forms = [maximumOfStretches(f) ?? [], negated ? times(negated, MINUS_ONE) : [], ramps(f)].flat();
  const lengths = forms.map((form) => writeExpression(form, plainText("N")).length);
  return forms[lengths.indexOf(Math.min(...lengths))];
}
