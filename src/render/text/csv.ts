import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { type Fraction, isFraction, ZERO } from "../../piecewise/fraction.js";
import { escapeCSV } from "../escape.js";
import {
  type AnyFunction,
  expanded,
  type Functions,
  readSeries,
  readVariable,
  type Series,
} from "../series.js";

/** Options for {@link toCSV}. */
export interface CSVOptions {
  /** The heading of the column of N. Default: `"N"`. */
  readonly variable?: string;
}

/** A string is text, which is made harmless. Anything else is written as it is, and nothing leaves the cell empty. */
export type CSVCell = string | number | boolean | Fraction | null | undefined;
export type CSVRow = readonly CSVCell[];

export function csvText(rows: readonly CSVRow[]): string {
  const write = (cell: CSVCell): string =>
    typeof cell === "string" ? escapeCSV(cell) : isFraction(cell) ? cell.toFraction() : `${cell ?? ""}`;
  return rows.map((row) => `${row.map(write).join()}\n`).join("");
}

export function breakpointColumns(nameColumn: string | undefined, variable: string | undefined): string[] {
  return [
    ...(nameColumn ? [nameColumn] : []),
    readVariable(variable),
    "payoff",
    "slope_before",
    "slope_after",
  ];
}

export function breakpointRows(series: Series<AnyFunction>): CSVRow[] {
  const { payoff, label } = expanded(series);
  const { breakpoints, slopes, atZero } = payoff;
  const points = breakpoints.length > 0 ? breakpoints : [{ x: ZERO, y: atZero }];
  return points.map(({ x, y }, i) => [
    ...(label === undefined ? [] : [label]),
    x,
    y,
    slopes[i],
    slopes[i + 1] ?? slopes[i],
  ]);
}

/**
 * A row for each breakpoint, with exact values such as `-3/2`, from which the whole function follows.
 * A straight line has one row, at N = 0, whose two slopes are equal.
 */
export function toCSV(functions: Functions, ...rest: OptionsOrIndex<CSVOptions>): string {
  const given = readOptions(unlessMapped(rest), ["variable"]);
  // Square brackets, because a spreadsheet would read (5) as minus five.
  const series = readSeries(functions, JSON.stringify);
  const nameColumn = series[0].label === undefined ? undefined : "label";
  return csvText([breakpointColumns(nameColumn, given.variable), ...series.flatMap(breakpointRows)]);
}
