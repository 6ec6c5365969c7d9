// A Sawtooth on a window. Where its teeth are too many to draw, a ribbon from its valleys to its peaks stands for them.
import { type Fraction, ZERO } from "../../piecewise/fraction.js";
import type { Point } from "../../piecewise/graph.js";
import type { PeakRun } from "../../piecewise/peaks.js";
import { lastOf } from "../../piecewise/progression.js";
import type { Sawtooth } from "../../piecewise/sawtooth.js";
import { extent } from "./axis.js";

/** On this range of N, a function keeps between `low` and `high`. */
export interface Ribbon {
  readonly from: Fraction;
  readonly to: Fraction;
  readonly low: Fraction;
  readonly high: Fraction;
}

/** A range of N inside which no run starts or ends, with its peaks per unit of N. */
interface EvenStretch {
  readonly from: Fraction;
  readonly to: Fraction;
  readonly density: Fraction;
}

/** More peaks than this across a plot are a blur. */
export const MOST_PEAKS = 2000n;
/** So few peaks are drawn however close they are. */
const FEW_PEAKS = 64n;

const peaksIn = ({ from, to, density }: EvenStretch): Fraction => to.sub(from).mul(density);

function findStretches({ runs }: Sawtooth, from: Fraction, to: Fraction): EvenStretch[] {
  const changes = runs.flatMap((run) => [
    { at: run.first, by: run.step.inverse() },
    { at: lastOf(run), by: run.step.inverse().neg() },
  ]);
  changes.sort((a, b) => a.at.compare(b.at));
  let density = ZERO;
  return changes.flatMap(({ at, by }, i) => {
    density = density.add(by);
    const [[, start], [end]] = [extent([from, at]), extent([to, changes[i + 1]?.at ?? at])];
    return start.lt(end) ? [{ from: start, to: end, density }] : [];
  });
}

/** The ends of the graph on a range, and the breakpoints between them. */
function verticesOf(f: Sawtooth, from: Fraction, to: Fraction): Point[] {
  // The callers keep the peaks few, or in proportion to the runs.
  return from.equals(to) ? [] : f.points(from, to, { maxMemory: Infinity });
}

function measureRibbon(f: Sawtooth, stretch: EvenStretch): Ribbon {
  const { from, to } = stretch;
  const runs = f.runs.filter((run) => run.first.lte(from) && lastOf(run).gte(to));
  // The peaks repeat, so two periods at each end hold every kind of valley.
  const period = runs.reduce((common, { step }) => common.lcm(step), runs[0].step);
  const [reach] = extent([period.mul(2n), to.sub(from)]);
  const values = reach.mul(stretch.density).gt(10n * MOST_PEAKS)
    ? [f.at(from), f.at(to), ...boundsOf(runs)]
    : [...verticesOf(f, from, from.add(reach)), ...verticesOf(f, to.sub(reach), to)].map(({ y }) => y);
  const [low, high] = extent(values);
  return { from, to, low, high };
}

/** For a period too long to go through. The function lies on or above the teeth of any one run. */
function boundsOf(runs: readonly PeakRun[]): Fraction[] {
  const [, floor] = extent(runs.map(({ height, step }) => height.sub(step.div(2n))));
  return [floor, ...runs.map(({ height }) => height)];
}

/** Nothing, if the window has few enough teeth to draw them all. */
export function findRibbons(f: Sawtooth, from: Fraction, to: Fraction): Ribbon[] {
  const stretches = findStretches(f, from, to);
  if (stretches.reduce((total, stretch) => total.add(peaksIn(stretch)), ZERO).lte(MOST_PEAKS)) return [];
  const isBlur = (stretch: EvenStretch): boolean =>
    peaksIn(stretch).gt(FEW_PEAKS) && peaksIn({ ...stretch, from, to }).gt(MOST_PEAKS);
  return stretches.filter(isBlur).map((stretch) => measureRibbon(f, stretch));
}

/** The graph on a window: exact between the ribbons, and along the top of each. */
export function traceTeeth(f: Sawtooth, from: Fraction, to: Fraction, ribbons: readonly Ribbon[]): Point[] {
  const before = ribbons.flatMap((ribbon, i) => [
    ...verticesOf(f, ribbons[i - 1]?.to ?? from, ribbon.from),
    ...[ribbon.from, ribbon.to].map((x) => ({ x, y: ribbon.high })),
  ]);
  return [...before, ...verticesOf(f, ribbons.at(-1)?.to ?? from, to)];
}

/** The outermost breakpoints, and the first and last peak of each run. */
export function outerBends(f: Sawtooth): Point[] {
  const peaks = f.runs.flatMap((run) => [run.first, lastOf(run)].map((x) => ({ x, y: run.height })));
  const [first, last] = extent(peaks.map(({ x }) => x));
  return [...f.between(null, first).breakpoints, ...peaks, ...f.between(last, null).breakpoints];
}
