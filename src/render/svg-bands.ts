import { show } from "../errors.js";
import { formatPosition } from "../heaps/position.js";
import type { Fraction } from "../piecewise/fraction.js";
import { formatInterval } from "../piecewise/interval.js";
import type { StrategyRange } from "../play/strategy.js";
import type { Axis } from "./axis.js";
import { type Area, CHARACTER_WIDTH, element, fitted, text, tooltip } from "./markup.js";

const ROW_HEIGHT = 14;
const MOST_ROWS = 3;

/** The visible part of a range of the strategy, in pixels from the plot's left edge. */
export interface Band {
  readonly left: number;
  readonly width: number;
  readonly isPoint: boolean;
  readonly description: string;
  /** The names of the moves, as far as there is room. */
  readonly rows: readonly string[];
  /** One name turned on end, for a band too narrow for the rows. */
  readonly upright: string | undefined;
}

export function positionLeft(move: unknown): string {
  const { to } = move as { to?: unknown };
  if (Array.isArray(to) && to.every((pile) => typeof pile === "number")) return formatPosition(to);
  return typeof to === "string" ? to : show(to);
}

export function layOutBands<Move>(
  strategy: readonly StrategyRange<Move>[],
  moveLabel: (move: Move) => string,
  axis: Axis,
  plotWidth: number,
): Band[] {
  const place = (n: Fraction): number => plotWidth * Math.max(0, Math.min(1, axis.position(n)));
  return strategy.flatMap((range) => {
    const [from, to] = [range.from ?? axis.from, range.to ?? axis.to];
    const isPoint = Boolean(range.from && range.to && from.equals(to));
    const [left, width] = [place(from), place(to) - place(from)];
    if (isPoint ? !axis.contains(from) : width <= 0) return [];

    const names = (most: number): string[] => {
      const shown = range.moves
        .slice(0, range.moves.length > most ? most - 1 : most)
        .map((move) => `${moveLabel(move)}`);
      return shown.length < range.moves.length
        ? [...shown, `${range.moves.length - shown.length} more`]
        : shown;
    };
    const rows = names(MOST_ROWS);
    const fits = rows.every((row) => row.length * CHARACTER_WIDTH <= width - 2);
    const description = `N ${isPoint ? "=" : "in"} ${formatInterval(range)}: ${names(12).join(" ")}`;
    const upright = !fits && width >= ROW_HEIGHT - 2 ? uprightName(range.moves.length, rows[0]) : undefined;
    return { left, width, isPoint, description, rows: fits ? rows : [], upright };
  });
}

function uprightName(count: number, first: string): string {
  return `${fitted(first, 105)}${count > 1 ? ` +${count - 1}` : ""}`;
}

/** The room that the names take above the plot. */
export function headerHeight(bands: readonly Band[]): number {
  const needed = ({ rows, upright = "" }: Band): number =>
    Math.max(rows.length * ROW_HEIGHT, upright.length * (CHARACTER_WIDTH - 1));
  const tallest = bands.reduce((most, band) => Math.max(most, needed(band)), 0);
  return tallest === 0 ? 0 : tallest + 8;
}

export function drawBands(bands: readonly Band[], plot: Area): string[] {
  const top = plot.top - headerHeight(bands);
  const ranges = bands.filter(({ isPoint }) => !isPoint);
  const shaded = ranges.flatMap(({ left, width, description, rows, upright = "" }, i) => {
    const middle = plot.left + left + width / 2;
    const box = { x: plot.left + left, y: top, width, height: plot.bottom - top };
    const turned = { transform: `translate(${Math.round(middle + 4)} ${plot.top - 4}) rotate(-90)` };
    return [
      element("rect", { ...box, fill: "#888", "fill-opacity": i % 2 ? 0.2 : 0.07 }, tooltip(description)),
      ...rows.map((row, r) =>
        text(row, { x: middle, y: top + ROW_HEIGHT * (r + 1), "text-anchor": "middle" }),
      ),
      upright && text(upright, turned),
    ];
  });
  // Ties at single points are marked only while they are few enough to tell apart.
  const points = bands.filter(({ isPoint }) => isPoint);
  const ties = (points.length * 24 > plot.right - plot.left ? [] : points).map(({ left, description }) => {
    const path = {
      d: `M${Math.round(plot.left + left)} ${top}V${plot.bottom}`,
      stroke: "#888",
      "stroke-dasharray": "2 3",
    };
    return element("path", path, tooltip(description));
  });
  return [...shaded, ...ties];
}
