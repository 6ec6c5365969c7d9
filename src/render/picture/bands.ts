import type { Fraction } from "../../piecewise/fraction.js";
import { formatInterval } from "../../piecewise/interval.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { isPoint, MOST_NAMED_AT_A_POINT, type StrategyRange } from "../../play/strategy.js";
import { readMoveLabel, readStrategy } from "../strategy.js";
import { type BandName, type BandSpan, moveWords, nameBands } from "./band-names.js";
import type { PlotFrame } from "./frame.js";
import { drawKey, type KeyItem } from "./key.js";
import { across, RIGHT_MARGIN, rules, textShape } from "./parts.js";
import type { Area, Shape, Spot } from "./shapes.js";

/** What a plot may show of the play. */
export interface PlayOptions<Move = unknown> {
  /** A strategy, drawn as bands that name the best moves. */
  readonly bands?: readonly StrategyRange<Move>[];
  /** Names a move in a band. Default: the position that it leaves. */
  readonly moveLabel?: (move: Move) => string;
  /** An N to mark with an upright line. */
  readonly bonus?: Rational;
}

const ROW_HEIGHT = 14;
/** The room for lines that lead from names to their bands, when names have had to move aside or skip some. */
const LEADER_HEIGHT = 16;

export interface Play<Move> {
  readonly strategy: readonly StrategyRange<Move>[];
  readonly moveLabel: (move: Move) => string;
  /** What the names are. */
  readonly caption: string;
  readonly marked: readonly Fraction[];
  /** The values of N that the default range should show. */
  readonly landmarks: readonly Fraction[];
}

export function readPlay<Move>({ bands = [], moveLabel, bonus }: PlayOptions<Move>): Play<Move> {
  const strategy = readStrategy("bands", bands);
  const marked = bonus === undefined ? [] : [rational(bonus, "bonus")];
  const landmarks = [...marked, ...strategy.flatMap(({ from, to }) => [from ?? [], to ?? []].flat())];
  return {
    strategy,
    moveLabel: readMoveLabel(moveLabel),
    caption: moveLabel ? "the best moves" : "what the best moves leave",
    marked,
    landmarks,
  };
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
    if (from.gte(x.to) || to.lte(x.from)) return [];
    const { moves } = range;
    const count = isPoint(range) ? Math.min(moves.length, MOST_NAMED_AT_A_POINT) : moves.length;
    const words = moveWords(count, (i) => play.moveLabel(moves[i]));
    const list =
      count < moves.length ? `${words.join(" ").replace(/ and \d+ more$/, "")} and more` : words.join(" ");
    const tip = `${variable} ${isPoint(range) ? "=" : "in"} ${formatInterval(range)}: ${list}`;
    return { left: place(from), right: place(to), words, isPoint: isPoint(range), tip };
  });
}

/** Neighbours that only a tie at one N divides share a shade and a name. */
function alike(bands: readonly MoveBand[]): MoveBand[][] {
  const keyOf = (band: MoveBand): string => JSON.stringify(band.words);
  const groups: MoveBand[][] = [];
  for (const [i, band] of bands.entries()) {
    if (i === 0 || keyOf(band) !== keyOf(bands[i - 1])) groups.push([]);
    groups[groups.length - 1].push(band);
  }
  return groups;
}

function dotted(x: number, { top, bottom }: Area, tip?: string): Shape {
  const line = [top, bottom].map((y): Spot => [x, y]);
  return { ...rules([line], 0.55), isDotted: true, tip };
}

export interface Bands {
  /** The room that the names take above the plot. */
  readonly height: number;
  draw(plot: Area): Shape[];
  /** The key, from `top` downwards. */
  drawKey(top: number): { shapes: Shape[]; bottom: number };
}

/** The bands of a plot that runs from `left` to `right`. */
export function layOutBands<Move>(play: Play<Move>, frame: PlotFrame, left: number, right: number): Bands {
  const bands = visibleBands(play, frame, left, right);
  const groups = alike(bands.filter(({ isPoint }) => !isPoint));
  const stretches = groups.map((group) => ({ ...group[0], right: group[group.length - 1].right }));
  const { names, letters } = nameBands(stretches, left - RIGHT_MARGIN, right + RIGHT_MARGIN - 4);
  const isMoved = ({ middle, stretch }: BandName): boolean => middle < stretch.left || middle > stretch.right;
  const leaders = names.length < stretches.length || names.some(isMoved) ? LEADER_HEIGHT : 0;
  const rows = Math.max(0, ...names.map(({ lines }) => lines.length));
  const height = rows === 0 ? 0 : rows * ROW_HEIGHT + 6 + leaders;
  // Ties at single points are marked only while they are few enough to tell apart.
  const points = bands.filter(({ isPoint }) => isPoint);
  const ties = points.length * 24 > right - left ? [] : points;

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
    const leader = ({ middle, stretch }: BandName): Spot[] => [
      [middle, plot.top - leaders - 1],
      [(stretch.left + stretch.right) / 2, plot.top - 3],
      [(stretch.left + stretch.right) / 2, plot.top + 2],
    ];
    const words = names.flatMap(({ lines, middle }) =>
      lines.map((text, i) => ({
        text,
        spot: [middle, plot.top - leaders - 6 - ROW_HEIGHT * (lines.length - 1 - i)] as Spot,
      })),
    );
    return [
      ...shades,
      ...ties.map(({ left: x, tip }) => dotted(x, plot, tip)),
      { kind: "words", words, anchor: "middle" },
      rules(leaders > 0 ? names.map(leader) : [], 0.5, 0.75),
    ];
  };

  const lettered = Array.from(
    letters,
    ([letter, text]): KeyItem => ({
      text,
      draw: ({ right, bottom }) => [textShape(`${letter}:`, [right, bottom - 2.5], { anchor: "end" })],
    }),
  );
  const tie: KeyItem = {
    text: `several moves tie at this ${frame.variable}`,
    isFormula: frame.variable.length === 1,
    draw: (area) => [dotted(across(area, 0.8), area)],
  };
  const captions = [{ text: `Bands: ${play.caption}` }];
  if (names.length < stretches.length)
    captions.push({ text: `The widest ${names.length} of ${stretches.length} are named.` });
  const lists = [captions, lettered, ties.length > 0 ? [tie] : []];
  return {
    height,
    draw,
    drawKey: (top) => (bands.length > 0 ? drawKey(lists, { left, right, top }) : { shapes: [], bottom: top }),
  };
}
