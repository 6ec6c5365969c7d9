/**
 * Functions, strategies and grids as text: pictures, formulas and tables. Nothing here does any I/O.
 * @module scoring-nim/render
 */
export { type BFileOptions, toBFile } from "./b-file.js";
export type { GridData, GridLabels } from "./cells.js";
export { type CSVOptions, toCSV } from "./csv.js";
export { type FormulaOptions, toFormula } from "./formula/formula.js";
export type { PlotOptions } from "./frame.js";
export { type HeatmapOptions, toHeatmap } from "./heatmap/heatmap.js";
export { type LaTeXOptions, toLaTeX } from "./latex.js";
export { type SmallMultiplesOptions, toSmallMultiples } from "./multiples.js";
export type { PlayOptions } from "./picture/bands.js";
export type { PictureOptions } from "./picture/surface.js";
export type { Functions, Series } from "./series.js";
export { type SVGOptions, toSVG } from "./svg.js";
export { type TableOptions, toTable } from "./table.js";
export { type TerminalOptions, toTerminal } from "./terminal.js";
export type { TeXOptions } from "./tex.js";
export { type ThermographOptions, toThermograph } from "./thermograph/thermograph.js";
export type { Walls } from "./thermograph/walls.js";
export { type TikZOptions, toTikZ } from "./tikz.js";
