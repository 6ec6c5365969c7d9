/**
 * Functions, strategies and grids as text: pictures, formulas and tables. Nothing here does any I/O.
 * @module scoring-nim/render
 */

export type { GridData, GridLabels } from "./cells.js";
export type { PlayOptions } from "./picture/bands.js";
export type { PlotOptions } from "./picture/frame.js";
export type { PictureOptions } from "./picture/surface.js";
export { type HeatmapOptions, toHeatmap } from "./plots/heatmap/heatmap.js";
export { type SmallMultiplesOptions, toSmallMultiples } from "./plots/multiples.js";
export { type PhaseDiagramOptions, toPhaseDiagram } from "./plots/phases/phase-diagram.js";
export type { PhaseRow } from "./plots/phases/rows.js";
export { type AnyPlotOptions, toPlot, toSVG, toTerminal, toTikZ } from "./plots/plot.js";
export type { SVGOptions } from "./plots/svg.js";
export type { TerminalOptions } from "./plots/terminal.js";
export { type ThermographOptions, toThermograph } from "./plots/thermograph/thermograph.js";
export type { Walls } from "./plots/thermograph/walls.js";
export type { TikZOptions } from "./plots/tikz.js";
export type { Functions, Series } from "./series.js";
export type { TeXOptions } from "./tex.js";
export { type BFileOptions, toBFile } from "./text/b-file.js";
export type { CensusData } from "./text/census.js";
export { type CSVOptions, toCSV } from "./text/csv.js";
export { type FormulaOptions, toFormula } from "./text/formula/formula.js";
export { type LaTeXOptions, toLaTeX } from "./text/latex.js";
export { type TableOptions, toTable } from "./text/table.js";
export { type TheoremOptions, toTheorem } from "./text/theorem.js";
