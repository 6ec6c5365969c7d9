import { invalidOption, oneOf, readOptions } from "../../base/options.js";
import { PLOT_KEYS } from "../picture/frame.js";
import type { Functions } from "../series.js";
import { type SVGOptions, toSVG } from "./svg.js";
import { type TerminalOptions, toTerminal } from "./terminal.js";
import { type TikZOptions, toTikZ } from "./tikz.js";

/** Options for {@link toPlot}: a `format`, which is `"svg"` by default, and the options of that format. */
export type AnyPlotOptions<Move = unknown> =
  | (SVGOptions<Move> & {
      /** A picture, as {@link toSVG} draws it. */
      readonly format?: "svg";
    })
  | (TikZOptions<Move> & {
      /** A figure for LaTeX, as {@link toTikZ} draws it. */
      readonly format: "tikz";
      /** A TeX length, such as `8cm`. */
      readonly width?: string;
      /** A TeX length. */
      readonly height?: string;
    })
  | (TerminalOptions & {
      /** Text, as {@link toTerminal} draws it. */
      readonly format: "terminal";
    });

const PLAY_KEYS = ["bands", "moveLabel", "bonus"];
const OWN_KEYS = { svg: [...PLAY_KEYS, "theme"], tikz: [...PLAY_KEYS, "math"], terminal: [] };

/**
 * A plot as {@link toSVG}, {@link toTikZ} or {@link toTerminal} draws it. Unlike them, it refuses an option that
 * would have no effect in its format.
 *
 * @example
 * ```ts
 * toPlot(payoffFunction([5, 4, 2]), { format: "tikz", width: "8cm" });
 * ```
 */
export function toPlot<Move>(functions: Functions, options?: AnyPlotOptions<Move>): string {
  const format = oneOf("format", options?.format ?? "svg", ["svg", "tikz", "terminal"]);
  const keys = ["format", "width", "height", ...PLOT_KEYS, ...OWN_KEYS[format]];
  const given = readOptions<Record<string, unknown>>(
    options as never,
    keys,
    `A plot in the format "${format}"`,
  );
  if (format !== "tikz") return { svg: toSVG, terminal: toTerminal }[format](functions, given);
  for (const name of ["width", "height"]) {
    if (typeof (given[name] ?? "") !== "string")
      throw invalidOption(name, given[name], "a length of TeX, such as 8cm");
  }
  return toTikZ(functions, given);
}
