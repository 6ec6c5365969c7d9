import { invalidOption, oneOf, wholeNumber } from "../options.js";
import { type Fraction, ZERO } from "../piecewise/fraction.js";
import { type Rational, rational } from "../piecewise/rational.js";
import type { StrategyRange } from "../play/strategy.js";
import { COLOURS, type Curve, type Frame, frameOf, type PlotOptions } from "./frame.js";
import {
  type Area,
  type Attributes,
  CHARACTER_WIDTH,
  element,
  fitted,
  rounded,
  text,
  tooltip,
} from "./markup.js";
import type { Functions } from "./series.js";
import { drawBands, headerHeight, layOutBands, positionLeft } from "./svg-bands.js";

/** Options for {@link toSVG}. */
export interface SVGOptions<Move = unknown> extends PlotOptions {
  /** The width in pixels, at least 240. Default: 720. */
  readonly width?: number;
  /** The height in pixels, at least 160, without the title, band names and legend. Default: 340. */
  readonly height?: number;
  /** The picture has its own background, so it is legible on any page. Default: `"auto"`, the reader's scheme. */
  readonly theme?: "auto" | "light" | "dark";
  /** A strategy, drawn as bands that name the best moves. */
  readonly bands?: readonly StrategyRange<Move>[];
  /** Names a move in a band. Default: the position that it leaves. */
  readonly moveLabel?: (move: Move) => string;
  /** An N to mark with an upright line. */
  readonly bonus?: Rational;
}

const THEMES = {
  light: { paper: "#ffffff", ink: "#24292f" },
  dark: { paper: "#14181d", ink: "#dde3ea" },
} as const;
const DARK_SCHEME: string =
  "@media (prefers-color-scheme:dark){" +
  `.scoring-nim-auto{color:${THEMES.dark.ink}}.scoring-nim-auto>rect{fill:${THEMES.dark.paper}}}`;
const DASHES: readonly (string | undefined)[] = [undefined, "7 3", "2 3", "9 3 2 3", "4 4"];
const LEGEND_ROW = 18;

/** Maps values to pixels. */
interface Projection extends Area {
  x(value: Fraction): number;
  y(value: Fraction): number;
}

/**
 * A standalone SVG picture of one or several functions. The root's `data-plot` attribute holds the left and
 * right edges of the plot in pixels, for pages that let a reader point at a value of N.
 */
export function toSVG<Move>(functions: Functions, options: SVGOptions<Move> = {}): string {
  const width = wholeNumber("width", options.width ?? 720, 240, 20_000);
  const height = wholeNumber("height", options.height ?? 340, 160, 20_000);
  const theme = oneOf("theme", options.theme ?? "auto", ["auto", "light", "dark"]);
  const { bands: strategy = [], moveLabel = positionLeft } = options;
  if (!Array.isArray(strategy)) throw invalidOption("bands", strategy, "a strategy");
  const marked = options.bonus === undefined ? [] : [rational(options.bonus, "bonus")];
  const landmarks = [...marked, ...strategy.flatMap(({ to }) => to ?? [])];
  const frame = frameOf(functions, options, { x: width / 85, y: height / 55 }, landmarks);

  const left = 34 + CHARACTER_WIDTH * Math.max(...frame.y.ticks.map(({ label }) => label.length));
  const right = width - 24;
  const bands = layOutBands(strategy, moveLabel, frame.x, right - left);
  const top = 14 + (frame.title ? 22 : 0) + headerHeight(bands);
  const bottom = top + height - 58;
  const plot: Projection = {
    ...{ left, right, top, bottom },
    x: (value) => left + (right - left) * frame.x.position(value),
    y: (value) => bottom - (bottom - top) * frame.y.position(value),
  };
  const legend = drawLegend(frame.curves, plot);
  const fullHeight = bottom + 44 + legend.height;
  const { paper, ink } = THEMES[theme === "dark" ? "dark" : "light"];
  const heading = { x: width / 2, y: 22, "text-anchor": "middle", "font-size": 14, "font-weight": "bold" };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height: fullHeight,
    viewBox: `0 0 ${width} ${fullHeight}`,
    role: "img",
    class: `scoring-nim-${theme}`,
    color: ink,
    fill: "currentColor",
    "font-family": "system-ui, sans-serif",
    "font-size": 12,
    "data-plot": `${left} ${right}`,
  };
  const picture = element(
    "svg",
    root,
    tooltip(frame.title ?? "The payoff as a function of the bonus N"),
    theme === "auto" ? element("style", {}, DARK_SCHEME) : "",
    element("rect", { width, height: fullHeight, fill: paper }),
    frame.title ? text(fitted(frame.title, width * 0.8), heading) : "",
    element("g", { "font-size": 11 }, drawBands(bands, plot)),
    drawAxes(frame, plot),
    frame.curves.map((curve, i) => drawCurve(curve, i, plot)),
    marked
      .filter((n) => frame.x.contains(n))
      .map((n) => rule(`M${rounded(plot.x(n))} ${top}V${bottom}`, 0.9, 2)),
    legend.items,
  );
  return `${picture}\n`;
}

function rule(d: string, opacity: number, width?: number): string {
  return element("path", {
    d,
    fill: "none",
    stroke: "currentColor",
    "stroke-opacity": opacity,
    "stroke-width": width,
  });
}

function drawAxes({ x, y }: Frame, plot: Projection): string[] {
  const { left, right, top, bottom } = plot;
  const upright = (value: Fraction): string => `M${rounded(plot.x(value))} ${top}V${bottom}`;
  const level = (value: Fraction): string => `M${left} ${rounded(plot.y(value))}H${right}`;
  const minus = (label: string): string => label.replace(/(?<!e)-/g, "−");
  const sideways = `translate(17 ${rounded((top + bottom) / 2)}) rotate(-90)`;
  return [
    rule(
      [...x.ticks.map(({ value }) => upright(value)), ...y.ticks.map(({ value }) => level(value))].join(""),
      0.1,
    ),
    rule(`M${left} ${top}V${bottom}H${right}`, 0.8),
    x.contains(ZERO) ? rule(upright(ZERO), 0.3) : "",
    y.contains(ZERO) ? rule(level(ZERO), 0.3) : "",
    element(
      "g",
      { "text-anchor": "middle" },
      x.ticks.map(({ value, label }) => text(minus(label), { x: plot.x(value), y: bottom + 17 })),
      text(minus(x.title), { x: (left + right) / 2, y: bottom + 35 }),
      text(minus(y.title), { transform: sideways }),
    ),
    element(
      "g",
      { "text-anchor": "end" },
      y.ticks.map(({ value, label }) => text(minus(label), { x: left - 7, y: plot.y(value) + 4 })),
    ),
  ];
}

function pen(index: number, width: number): Attributes {
  const [stroke, dashes] = [COLOURS[index % COLOURS.length], DASHES[index % DASHES.length]];
  return {
    fill: "none",
    stroke,
    "stroke-width": width,
    "stroke-dasharray": dashes,
    "stroke-linejoin": "round",
  };
}

function drawCurve({ vertices, breakpoints }: Curve, index: number, plot: Projection): string {
  // Marks shrink as breakpoints crowd, so that they never swallow the line.
  const spacing = (plot.right - plot.left) / (breakpoints.length + 1);
  const radius = Math.max(1.2, Math.min(3.5, spacing / 4));
  const points = vertices.map(({ x, y }) => `${rounded(plot.x(x))},${rounded(plot.y(y))}`).join(" ");
  const marks = (spacing < 0.25 ? [] : breakpoints).map(({ x, y }) =>
    element(
      "circle",
      { cx: plot.x(x), cy: plot.y(y), r: radius },
      tooltip(`(${x.toFraction()}, ${y.toFraction()})`),
    ),
  );
  const line = element("polyline", { points, ...pen(index, Math.min(2, radius)) });
  return element("g", { fill: COLOURS[index % COLOURS.length] }, line, marks);
}

function drawLegend(
  curves: readonly Curve[],
  { left, right, bottom }: Area,
): { items: string[]; height: number } {
  let [x, row] = [left, 0];
  const items = curves.flatMap(({ label }, i) => {
    if (label === undefined) return [];
    const name = fitted(label, right - left - 30);
    const width = 30 + CHARACTER_WIDTH * name.length;
    if (x > left && x + width > right) [x, row] = [left, row + 1];
    const y = bottom + 52 + row * LEGEND_ROW;
    const sample = element("path", { d: `M${x} ${y}h24`, ...pen(i, 2) });
    const item = element("g", {}, tooltip(label), sample, text(name, { x: x + 30, y: y + 4 }));
    x += width + 18;
    return item;
  });
  return { items, height: items.length === 0 ? 0 : (row + 1) * LEGEND_ROW + 4 };
}
