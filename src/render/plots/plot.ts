import { type OptionsOrIndex, oneOf, readOptions, unlessMapped } from "../../base/options.js";
import { PLOT_KEYS } from "../picture/frame.js";
import type { Functions } from "../series.js";
import { plotInSVG, type SVGOptions } from "./svg.js";
import { plotInCharacters, type TerminalOptions } from "./terminal.js";
import { plotInTikZ, type TikZOptions } from "./tikz.js";

/** Options for {@link toPlot}: a `format`, which is `"svg"` by default, and the options of that format. */
export type AnyPlotOptions<Move = unknown> =
  | (SVGOptions<Move> & {
      /** A picture, as {@link toSVG} draws it. */
      readonly format?: "svg";
    })
  | (TikZOptions<Move> & {
      /** A figure for LaTeX, as {@link toTikZ} draws it. */
      readonly format: "tikz";
    })
  | (TerminalOptions & {
      /** Text, as {@link toTerminal} draws it. */
      readonly format: "terminal";
    });

const PLAY_KEYS = ["bands", "moveLabel", "bonus"];
const FORMATS = {
  svg: { plot: plotInSVG, keys: [...PLAY_KEYS, "theme"] },
  tikz: { plot: plotInTikZ, keys: [...PLAY_KEYS, "math"] },
  terminal: { plot: plotInCharacters, keys: [] },
};

/** Every plot comes through here, and an option that would have no effect in its format is refused. */
function plotAs(
  format: keyof typeof FORMATS,
  functions: Functions,
  options: object | undefined,
  ...more: string[]
): string {
  const { plot, keys } = FORMATS[format];
  const allowed = [...more, "width", "height", ...PLOT_KEYS, ...keys] as never[];
  return plot(functions, readOptions(options, allowed, `The options of a plot in the format "${format}"`));
}

/**
 * A plot of one or several functions, as {@link toSVG}, {@link toTikZ} or {@link toTerminal} draws it.
 *
 * @example
 * ```ts
 * toPlot(payoffFunction([5, 4, 2]), { format: "tikz", width: "8cm" });
 * ```
 */
export function toPlot<Move>(functions: Functions, ...rest: OptionsOrIndex<AnyPlotOptions<Move>>): string {
  const options = unlessMapped(rest);
  return plotAs(
    oneOf("format", options?.format ?? "svg", ["svg", "tikz", "terminal"]),
    functions,
    options,
    "format",
  );
}

/**
 * A standalone SVG picture. For pages that let a reader point at a value of N, the root's attributes give the edges
 * of the plot: `data-plot` the left and right in pixels, `data-heights` the top and bottom, and `data-range` the
 * values of N at the left and right.
 */
export function toSVG<Move>(functions: Functions, ...rest: OptionsOrIndex<SVGOptions<Move>>): string {
  return plotAs("svg", functions, unlessMapped(rest));
}

/**
 * A `tikzpicture`, for a document with `\usepackage{pgfplots}` and `\usetikzlibrary{babel}` in its preamble. Its
 * coordinates are the numbers on the ticks, or 0 to 100 on an axis too fine for TeX. A curve with thousands of
 * breakpoints is thinned to what print can show.
 */
export function toTikZ<Move>(functions: Functions, ...rest: OptionsOrIndex<TikZOptions<Move>>): string {
  return plotAs("tikz", functions, unlessMapped(rest));
}

/** A plot in Unicode characters, with no colour or other escape codes. */
export function toTerminal(functions: Functions, ...rest: OptionsOrIndex<TerminalOptions>): string {
  return plotAs("terminal", functions, unlessMapped(rest));
}
