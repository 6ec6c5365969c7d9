// What tables and heat maps read: a grid, and the many kinds of thing that its cells may hold.
import { show } from "../base/errors.js";
import { invalidOption, optionalFunction } from "../base/options.js";
import { type Fraction, isFraction } from "../piecewise/fraction.js";
import { formatInterval, type Interval } from "../piecewise/interval.js";
import { type Rational, rational } from "../piecewise/rational.js";
import { formatPosition, isPiles, type Position } from "../piles/position.js";
import { type AnyFunction, isAnyFunction, optionalText } from "./series.js";
import type { TeXOptions } from "./tex.js";
import { toFormula } from "./text/formula/formula.js";

/** Values over two parameters, as `grid` of `scoring-nim/experiments` returns them. */
export interface GridData<Cell = unknown> {
  /** The values of the first parameter. */
  readonly xs: readonly Rational[];
  /** The values of the second parameter. */
  readonly ys: readonly Rational[];
  /** `cells[i][j]` belongs to `xs[i]` and `ys[j]`. An empty cell is `undefined` or `null`. */
  readonly cells: readonly (readonly (Cell | undefined | null)[])[];
}

/** What tables and heat maps of a grid take. */
export interface GridLabels<Cell = unknown> extends TeXOptions {
  /** The name of the first parameter. Default: `"x"`. */
  readonly xLabel?: string;
  /** The name of the second parameter. Default: `"y"`. */
  readonly yLabel?: string;
  /**
   * What to show for a cell that is not empty: text, or a number. By default a function is shown by its formula,
   * a move by the position that it leaves, and a list by its members.
   */
  readonly cellLabel?: (cell: Cell) => unknown;
}

/** What a cell shows. */
export type CellContent = Fraction | AnyFunction | string | undefined;

type NameOf = (position: Position) => string;

/** Alphabetical order, in which 9 comes before 10. */
export const byName: (a: string, b: string) => number = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** Plain data in full, where `show` would cut it short. */
function spelledOut(value: unknown): string {
  try {
    return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part));
  } catch {
    return show(value);
  }
}

/** Anything, as text. A move is named by the position that it leaves. */
export function asText(value: unknown, nameOfPiles: NameOf = formatPosition): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (isFraction(value)) return rational(value).toFraction();
  if (isAnyFunction(value)) return toFormula(value);
  if (Array.isArray(value)) {
    if (value.length === 0) return "none";
    return isPiles(value)
      ? nameOfPiles(value)
      : (value as unknown[]).map((member) => asText(member, nameOfPiles)).join(" ");
  }
  if ("includesTo" in value) return formatInterval(value as Interval);
  if ("to" in value) {
    const { to } = value;
    if (isPiles(to)) return nameOfPiles(to);
    return typeof to === "string" ? to : spelledOut(to);
  }
  const hasOwnText = typeof value.toString === "function" && value.toString !== Object.prototype.toString;
  return hasOwnText ? String(value) : spelledOut(value);
}

export function readCell(cell: unknown, nameOfPiles?: NameOf): CellContent {
  if (cell === undefined || cell === null) return undefined;
  if (isAnyFunction(cell)) return cell;
  const isNumber = Number.isFinite(cell) || typeof cell === "bigint" || isFraction(cell);
  return isNumber ? rational(cell as Rational) : asText(cell, nameOfPiles);
}

export function readGridNames({ xLabel, yLabel }: Pick<GridLabels, "xLabel" | "yLabel">): string[] {
  return [optionalText("xLabel", xLabel) ?? "x", optionalText("yLabel", yLabel) ?? "y"];
}

export interface Contents {
  readonly xs: readonly CellContent[];
  readonly ys: readonly CellContent[];
  readonly cells: readonly (readonly CellContent[])[];
}

export function readGrid<Cell>(
  grid: GridData<Cell>,
  cellLabel: GridLabels<Cell>["cellLabel"],
  nameOfPiles?: NameOf,
): Contents {
  const label = optionalFunction("cellLabel", cellLabel) ?? ((cell: Cell) => cell);
  const { xs, ys, cells } = grid ?? {};
  if (![xs, ys, cells].every((list) => Array.isArray(list) && list.length > 0)) {
    throw invalidOption("A grid", grid, "{ xs, ys, cells }, with at least one x and one y");
  }
  if (
    cells.length !== xs.length ||
    !Array.from(cells).every((row) => Array.isArray(row) && row.length === ys.length)
  ) {
    throw invalidOption(
      "cells",
      cells,
      `${xs.length} lists, one for each x, of ${ys.length} cells, one for each y`,
    );
  }
  const read = (value: unknown): CellContent => readCell(value, nameOfPiles);
  return {
    xs: Array.from(xs, read),
    ys: Array.from(ys, read),
    cells: cells.map((row) =>
      Array.from(row, (cell) => read(cell === undefined || cell === null ? cell : label(cell))),
    ),
  };
}
