import { type Limits, limitsIn } from "../../base/limits.js";
import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { type Fraction, isFraction, ZERO } from "../../piecewise/fraction.js";
import { readFiniteRange } from "../../piecewise/interval.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import { escapeCSV } from "../escape.js";
import { extent } from "../picture/axis.js";
import { outerBends } from "../picture/teeth.js";
import {
  type AnyFunction,
  expanded,
  type Functions,
  readSeries,
  readVariable,
  type Series,
} from "../series.js";

/** Options for {@link toCSV}. */
export interface CSVOptions extends Limits {
  /** The N of the first row. Default: that of the first breakpoint. */
  readonly from?: Rational;
  /** The N of the last row. Default: that of the last breakpoint. */
  readonly to?: Rational;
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

/** The options' range. An end that is not given is the outermost breakpoint on its side, or else the other end. */
function rangeIn(f: AnyFunction, { from, to }: CSVOptions): Fraction[] {
  if (from !== undefined && to !== undefined) return readFiniteRange(from, to);
  const end = from === undefined ? rational(to as Rational, "to") : rational(from, "from");
  const [least, most] = extent([
    end,
    ...(f instanceof Sawtooth ? outerBends(f) : f.breakpoints).map(({ x }) => x),
  ]);
  return from === undefined ? [least, end] : [end, most];
}

/** The points of a function within the options' range, each with the slopes on both sides. */
function* cornersIn(f: AnyFunction, options: CSVOptions): Generator<CSVRow> {
  const [from, to] = rangeIn(f, options);
  // A little more than the range, so that the slopes outside its ends are the function's own.
  const part = f instanceof Sawtooth ? f.between(from.sub(1n), to.add(1n), limitsIn(options)) : f;
  for (const { x, y } of part.points(from, to)) {
    const { left, right } = part.slopesAt(x);
    yield [x, y, left, right];
  }
}

export function* breakpointRows(
  { payoff, label }: Series<AnyFunction>,
  options: CSVOptions,
): Generator<CSVRow> {
  const name = label === undefined ? [] : [label];
  if (options.from !== undefined || options.to !== undefined) {
    for (const row of cornersIn(payoff, options)) yield [...name, ...row];
    return;
  }
  const { breakpoints, slopes, atZero } = expanded(payoff);
  for (const [i, { x, y }] of (breakpoints.length > 0 ? breakpoints : [{ x: ZERO, y: atZero }]).entries())
    yield [...name, x, y, slopes[i], slopes[i + 1] ?? slopes[i]];
}

/**
 * A row for each breakpoint, with exact values such as `-3/2`, from which the whole function follows. A straight line
 * has one row, at N = 0, whose two slopes are equal. With a range, there is a row for each of `points(from, to)`.
 */
export function toCSV(functions: Functions, ...rest: OptionsOrIndex<CSVOptions>): string {
  const given = readOptions(unlessMapped(rest), ["variable", "from", "to"]);
  // Square brackets, because a spreadsheet would read (5) as minus five.
  const series = readSeries(functions, JSON.stringify);
  const columns = breakpointColumns(series[0].label === undefined ? undefined : "label", given.variable);
  return csvText([columns, ...series.flatMap((one) => [...breakpointRows(one, given)])]);
}
