import { ZERO } from "../piecewise/fraction.js";
import { escapeCSV } from "./escape.js";
import { type Functions, readSeries, readVariable, type Series } from "./series.js";

/** Options for {@link toCSV}. */
export interface CSVOptions {
  /** The heading of the column of N. Default: `"N"`. */
  readonly variable?: string;
}

export function csvHeader(nameColumn: "label" | "position" | undefined, variable = "N"): string {
  return `${nameColumn ? `${nameColumn},` : ""}${variable},payoff,slope_before,slope_after\n`;
}

export function csvRows({ payoff, label }: Series): string {
  const { breakpoints, slopes, atZero } = payoff;
  const points = breakpoints.length > 0 ? breakpoints : [{ x: ZERO, y: atZero }];
  const lead = label === undefined ? "" : `${escapeCSV(label)},`;
  return points
    .map(({ x, y }, i) => [x, y, slopes[i], slopes[i + 1] ?? slopes[i]].map((value) => value.toFraction()))
    .map((cells) => `${lead}${cells.join(",")}\n`)
    .join("");
}

/** With the default options. Having one parameter, this form can be handed to `map`. */
export function toCSV(functions: Functions): string;
/**
 * A row for each breakpoint, with exact values such as `-3/2`, from which the whole function follows.
 * A straight line has one row, at N = 0, whose two slopes are equal.
 */
export function toCSV(functions: Functions, options?: CSVOptions): string;
export function toCSV(functions: Functions, options?: CSVOptions): string {
  // Square brackets, because a spreadsheet would read (5) as minus five.
  const series = readSeries(functions, JSON.stringify);
  const nameColumn = series[0].label === undefined ? undefined : "label";
  return csvHeader(nameColumn, readVariable(options?.variable)) + series.map(csvRows).join("");
}
