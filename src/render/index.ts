/**
 * Functions to text: SVG, TikZ, LaTeX, CSV and a plot for the terminal. Nothing here does any I/O.
 * @module scoring-nim/render
 */
export { toCSV } from "./csv.js";
export type { PlotOptions } from "./frame.js";
export { toLaTeX } from "./latex.js";
export type { Functions, Series } from "./series.js";
export { type SVGOptions, toSVG } from "./svg.js";
export { type TerminalOptions, toTerminal } from "./terminal.js";
export { toTikZ } from "./tikz.js";
