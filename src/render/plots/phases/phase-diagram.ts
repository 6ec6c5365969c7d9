import { entryOf } from "../../../base/collections.js";
import {
  type OptionsOrIndex,
  optionalFunction,
  readOptions,
  unlessMapped,
  usageError,
} from "../../../base/options.js";
import type { Fraction } from "../../../piecewise/fraction.js";
import type { Rational } from "../../../piecewise/rational.js";
import { Axis } from "../../picture/axis.js";
import { readPlay } from "../../picture/bands.js";
import { PLOT_KEYS, type PlotOptions } from "../../picture/frame.js";
import { drawKey, type KeyItem } from "../../picture/key.js";
import {
  across,
  drawBottomRuler,
  drawHeading,
  drawLeftRuler,
  drawMarked,
  FOOT,
  gutterOf,
  rulerOf,
  rules,
  tickMarks,
  up,
} from "../../picture/parts.js";
import { type Area, edgesOf, rounded, type Shape } from "../../picture/shapes.js";
import { PICTURE_KEYS, type PictureOptions, readSurface } from "../../picture/surface.js";
import { optionalText, readVariable } from "../../series.js";
import { cellRuler } from "../heatmap/plot.js";
import { choosePhases, listEntries, type Phase } from "./names.js";
import { BORDER, drawAreas, drawRegionName, PALETTE, type Painted, paint, swatchItem } from "./paint.js";
import { defaultPhrasing, ownPhrasing, type Phrasing } from "./phrases.js";
import { type Cell, findContacts, findRegions, traceBorders } from "./regions.js";
import { type CheckedRow, type PhaseRow, readRows, windowOfRows } from "./rows.js";
import { drawTies, findTies } from "./ties.js";

/** Options for {@link toPhaseDiagram}. The picture is less tall than `height` if its rows are few. */
export interface PhaseDiagramOptions<Move = unknown, Y extends Rational = Rational>
  extends PlotOptions,
    PictureOptions {
  /** The name of the vertical axis. If it is one letter, the names of moves use it too. Default: `"y"`. */
  readonly yLabel?: string;
  /** Names a move in the row of `y`. Moves of one name share a region. Default: names such as `x → y − 1`. */
  readonly moveLabel?: (move: Move, y: Y) => string;
  /** An N to mark with an upright line. */
  readonly bonus?: Rational;
}

const TALLEST_ROW = 30;
const RIGHT_MARGIN = 16;
/** TeX keeps a whole picture in its memory. */
const MOST_TIKZ_BORDERS = 4000;

function rowArea(plot: Area, row: number, count: number): Area {
  return { ...plot, top: up(plot, 1 - row / count), bottom: up(plot, 1 - (row + 1) / count) };
}

/** The cells of each row. */
function layOutCells<Move>(
  rows: readonly CheckedRow<Move, Rational>[],
  phrasing: Phrasing<Move>,
  parameter: string,
  axis: Axis,
  plot: Area,
): Cell[][] {
  const place = (n: Fraction): number => across(plot, Math.max(0, Math.min(1, axis.position(n))));
  const choices = rows.flatMap(({ strategy, y }, row) =>
    strategy.flatMap(({ from, to, moves }) => {
      const [left, right] = [from ?? axis.from, to ?? axis.to].map(place);
      return left < right ? { left, right, row, y, phrase: phrasing.phraseOf(moves, row) } : [];
    }),
  );
  const phases = choosePhases(choices, parameter);
  const cells = rows.map((): Cell[] => []);
  for (const [i, { left, right, row }] of choices.entries())
    cells[row].push({ ...rowArea(plot, row, rows.length), left, right, phase: phases[i] });
  return cells;
}

/** The regions with their borders and names, and their lines in the key. */
function drawRegions(
  cells: readonly Cell[][],
  index: string,
  isTeX: boolean,
): { shapes: Shape[]; names: Shape[]; entries: Painted[] } {
  const byPhase = new Map<Phase, Cell[]>();
  for (const cell of cells.flat()) entryOf(byPhase, cell.phase, () => []).push(cell);
  const contacts = findContacts(cells);
  const borders = traceBorders(contacts);
  if (isTeX && borders.length > MOST_TIKZ_BORDERS) {
    throw usageError(
      `TikZ holds at most ${MOST_TIKZ_BORDERS} borders, not ${borders.length}. Use SVG, fewer rows, or a shorter range of N.`,
    );
  }
  const entries = paint(listEntries([...byPhase.keys()], index, PALETTE.length), byPhase, contacts);
  const entryWith = new Map(entries.flatMap((entry) => entry.phases.map((phase) => [phase, entry])));
  const [[{ top, bottom }]] = cells;
  const shapes = [
    ...[...entryWith].flatMap(([phase, { colour }]) =>
      drawAreas(byPhase.get(phase) ?? [], colour, phase.isTie, phase.name),
    ),
    // Borders grow finer with the rows, so that they never swallow one.
    { ...rules(borders, 1, Math.min(1, (bottom - top) / 7)), colour: BORDER },
  ];
  const names = findRegions(cells, contacts).flatMap((region) =>
    drawRegionName(region, entryWith.get(region.phase) as Painted, index),
  );
  return { shapes, names, entries };
}

/**
 * Which moves are best, with N to the right and a parameter y upwards. Each row is a strategy, and the borders stand
 * at the exact ends of its ranges. Where several moves are best, the region is hatched. The root of the SVG has the
 * attributes of {@link toSVG}, and the rows share `data-heights` equally.
 *
 * @example
 * ```ts
 * toPhaseDiagram(ys.map((y) => ({ y, strategy: strategy([y + 1, y, 2]) })));
 * ```
 */
export function toPhaseDiagram<Move, Y extends Rational>(
  strategies: Iterable<PhaseRow<Move, Y>>,
  ...rest: OptionsOrIndex<PhaseDiagramOptions<Move, Y>>
): string {
  const given = readOptions(unlessMapped(rest), [...PLOT_KEYS, ...PICTURE_KEYS, "moveLabel", "bonus"]);
  const { width, height, isTeX, write } = readSurface(given, { svg: [680, 440], tikz: ["11.5cm", "10cm"] });
  const title = optionalText("title", given.title);
  const variable = readVariable(given.variable);
  const xName = optionalText("xLabel", given.xLabel) ?? given.variable ?? "bonus N";
  const yName = optionalText("yLabel", given.yLabel) ?? "y";
  const parameter = /^[a-zA-Zα-ω]$/.test(yName) ? yName : "y";
  const index = [..."kjm"].filter((letter) => letter !== parameter && letter !== variable)[0];
  const { marked } = readPlay({ bonus: given.bonus });
  const moveLabel = optionalFunction("moveLabel", given.moveLabel);
  const rows = readRows(strategies);
  // Only a ruleset's moves have points, and its piles may differ in more than size.
  const isScoringNim = rows.every(({ strategy }) => !("points" in Object(strategy[0].moves[0])));
  const phrasing: Phrasing<Move> = moveLabel
    ? ownPhrasing((move, row) => `${moveLabel(move, rows[row].given)}`)
    : defaultPhrasing(rows, isScoringNim, [parameter, variable]);

  const [from, to] = windowOfRows(rows, marked, given);
  const axis = new Axis(xName, from, to, width / 75);
  const heading = drawHeading(title, width);
  const plotHeight = Math.min(height - FOOT - 14, TALLEST_ROW * rows.length);
  const x = rulerOf(axis);
  const y = cellRuler(yName, rows.map(({ value }) => value).reverse(), plotHeight, () => 14);
  const plot = {
    left: gutterOf(y),
    right: width - RIGHT_MARGIN,
    top: heading.top,
    bottom: heading.top + plotHeight,
  };

  const regions = drawRegions(layOutCells(rows, phrasing, parameter, axis, plot), index, isTeX);
  const ties = drawTies(
    rows.flatMap(({ strategy, value }, row) => {
      const place = `${parameter} = ${value.toFraction()}, ${variable}`;
      return findTies(strategy, phrasing, row, axis, rowArea(plot, row, rows.length), place);
    }),
    variable,
  );
  const isHatched = regions.entries.some(({ phases }) => phases[0].isTie);
  const marks: KeyItem[] = [...(isHatched ? [{ text: "Hatched: several moves tie" }] : []), ...ties.items];
  const classes = regions.entries.map(({ name, colour, letter, phases: [{ isTie, isFormula }] }) => ({
    ...swatchItem(name, colour, isTie, letter),
    isFormula,
  }));
  const key = drawKey([[phrasing.caption], classes, marks], {
    left: width < 400 ? 10 : plot.left,
    right: plot.right,
    top: plot.bottom + FOOT + 2,
  });
  return write({
    height: key.bottom,
    description: title ?? `A phase diagram over ${xName} and ${yName}`,
    data: {
      plot: `${plot.left} ${plot.right}`,
      heights: `${plot.top} ${rounded(plot.bottom)}`,
      range: `${from.toFraction()} ${to.toFraction()}`,
    },
    shapes: [
      heading.shape,
      ...regions.shapes,
      // White within black shows on every colour.
      { ...drawMarked(marked, axis, plot), width: 3.5, colour: BORDER },
      { ...drawMarked(marked, axis, plot), width: 1.5, colour: "#ffffff" },
      ...regions.names,
      rules([edgesOf(plot), ...tickMarks(x, y, plot)], 0.8),
      ...ties.shapes,
      ...drawBottomRuler(x, plot),
      ...drawLeftRuler(y, plot),
      ...key.shapes,
    ],
  });
}
