import type { Fraction } from "../../piecewise/fraction.js";
import { formatInterval } from "../../piecewise/interval.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import type { StrategyRange } from "../../play/strategy.js";
import { readMoveLabel, readStrategy } from "../strategy.js";
import { type BandName, type BandSpan, nameBands } from "./band-names.js";
import type { PlotFrame } from "./frame.js";
import { RIGHT_MARGIN, rules, textShape } from "./parts.js";
import { type Area, type Shape, type Spot, textWidth } from "./shapes.js";

/** What a plot may show of the play. */
export interface PlayOptions<Move = unknown> {
  /** A strategy, drawn as bands that name the best moves. */
  readonly bands?: readonly StrategyRange<Move>[];
  /** Names a move in a band. Default: the position that it leaves. */
  readonly moveLabel?: (move: Move) => string;
  /** An N to mark with an upright line. */
  readonly bonus?: Rational;
}

const ROW_HEIGHT = 13;
/** The room for lines that lead from names to their bands, when names have had to move aside. */
const LEADER_HEIGHT = 22;
const MOST_NAMES = 200;
const MOST_IN_A_TIP = 12;

export interface Play<Move> {
  readonly strategy: readonly StrategyRange<Move>[];
  readonly moveLabel: (move: Move) => string;
  readonly marked: readonly Fraction[];
  /** The values of N that the default range should show. */
  readonly landmarks: readonly Fraction[];
}

export function readPlay<Move>({ bands = [], moveLabel, bonus }: PlayOptions<Move>): Play<Move> {
  const strategy = readStrategy("bands", bands);
  const marked = bonus === undefined ? [] : [rational(bonus, "bonus")];
  const landmarks = [...marked, ...strategy.flatMap(({ to }) => to ?? [])];
  return { strategy, moveLabel: readMoveLabel(moveLabel), marked, landmarks };
}

/** The visible part of a range of the strategy. */
interface MoveBand extends BandSpan {
  readonly isPoint: boolean;
  readonly tip: string;
}

function visibleBands<Move>(
  play: Play<Move>,
  { x, variable }: PlotFrame,
  left: number,
  right: number,
): MoveBand[] {
  const place = (n: Fraction): number => left + (right - left) * Math.max(0, Math.min(1, x.position(n)));
  return play.strategy.flatMap((range) => {
    const [from, to] = [range.from ?? x.from, range.to ?? x.to];
    const isPoint = Boolean(range.from && range.to && from.equals(to));
    if (isPoint ? !x.contains(from) : from.gte(x.to) || to.lte(x.from)) return [];
    const moveCount = range.moves.length;
    const names = range.moves.slice(0, MOST_NAMES).map(play.moveLabel);
    const more = moveCount > MOST_IN_A_TIP ? ` and ${moveCount - MOST_IN_A_TIP} more` : "";
    const tip = `${variable} ${isPoint ? "=" : "in"} ${formatInterval(range)}: ${names.slice(0, MOST_IN_A_TIP).join(" ")}${more}`;
    return { left: place(from), right: place(to), names, moveCount, isPoint, tip };
  });
}

/** Neighbours that only a tie at one N divides share a shade and a name. */
function alike(bands: readonly MoveBand[]): MoveBand[][] {
  const keyOf = (band: MoveBand): string => JSON.stringify([band.names, band.moveCount]);
  const groups: MoveBand[][] = [];
  for (const [i, band] of bands.entries()) {
    if (i === 0 || keyOf(band) !== keyOf(bands[i - 1])) groups.push([]);
    groups[groups.length - 1].push(band);
  }
  return groups;
}

function drawName({ lines, isUpright, middle }: BandName, baseline: number): Shape[] {
  if (isUpright)
    return [textShape(lines[0], [middle + 3.5, baseline], { anchor: "start", style: "small", isUpright })];
  return lines.map((line, i) =>
    textShape(line, [middle, baseline - 2 - ROW_HEIGHT * (lines.length - 1 - i)], {
      anchor: "middle",
      style: "small",
    }),
  );
}

export interface Bands {
  /** The room that the names take above the plot. */
  readonly height: number;
  draw(plot: Area): Shape[];
}

/** The bands of a plot that runs from `left` to `right`. */
export function layOutBands<Move>(play: Play<Move>, frame: PlotFrame, left: number, right: number): Bands {
  const bands = visibleBands(play, frame, left, right);
  const groups = alike(bands.filter(({ isPoint }) => !isPoint));
  const stretches = groups.map((group) => ({ ...group[0], right: group[group.length - 1].right }));
  const names = nameBands(stretches, left - RIGHT_MARGIN, right + RIGHT_MARGIN - 4);
  const isComplete = names.length === stretches.length;
  const isMoved = ({ middle, stretch }: BandName): boolean =>
    middle < stretch.left + 3 || middle > stretch.right - 3;
  const leaders = names.some(isMoved) ? LEADER_HEIGHT : 0;
  const heights = names.map(({ lines, isUpright }) =>
    isUpright ? textWidth(lines[0], "small") : lines.length * ROW_HEIGHT,
  );
  const height =
    names.length === 0 ? 0 : Math.ceil(Math.max(...heights)) + 8 + leaders + (isComplete ? 0 : ROW_HEIGHT);

  const draw = (plot: Area): Shape[] => {
    // A band reaches up behind its name, unless a line leads to it.
    const top = leaders > 0 ? plot.top : plot.top - height;
    const shades = groups.flatMap((group, i) =>
      group.map(({ left, right, tip }): Shape => {
        return {
          kind: "shade",
          area: { left, right, top, bottom: plot.bottom },
          opacity: i % 2 ? 0.2 : 0.07,
          tip,
        };
      }),
    );
    // Ties at single points are marked only while they are few enough to tell apart.
    const points = bands.filter(({ isPoint }) => isPoint);
    const ties = (points.length * 24 > right - left ? [] : points).map(({ left: x, tip }): Shape => {
      const line = [plot.top, plot.bottom].map((y): Spot => [x, y]);
      return { ...rules([line], 0.55), isDotted: true, tip };
    });
    const leader = ({ middle, stretch }: BandName): Spot[] => [
      [middle, plot.top - leaders - 1],
      [(stretch.left + stretch.right) / 2, plot.top - 3],
      [(stretch.left + stretch.right) / 2, plot.top + 2],
    ];
    const note = isComplete ? "" : `The widest ${names.length} of ${stretches.length} bands are named.`;
    return [
      ...shades,
      ...ties,
      ...names.flatMap((name) => drawName(name, plot.top - leaders - 4)),
      rules(leaders > 0 ? names.map(leader) : [], 0.5, 0.75),
      textShape(note, [right, plot.top - height + 9], { anchor: "end", style: "small" }),
    ];
  };
  return { height, draw };
}
