// This module does not import fast-check, so that a page can use it without that.

import { batched } from "../base/collections.js";
import { guardedMeter, requireHeap } from "../base/memory-guard.js";
import {
  invalidOption,
  optionalFunction,
  readOptions,
  refuseOptions,
  requireFunction,
} from "../base/options.js";
import { createGame, type Game } from "../game.js";
import { SWEEP_STEPS } from "../nim/sweep/cost.js";
import { type Case, lazyEntry } from "../nim/tables/table.js";
import type { Fraction } from "../piecewise/fraction.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Rational } from "../piecewise/rational.js";
import { type Position, pilesKey, readPosition } from "../piles/position.js";
import { readBonus } from "../play/bonus.js";
import { callAtPosition, GAME_KEYS, type GameOptions } from "./cases.js";

/** Values over two parameters. */
export interface Grid<Value> {
  /** The values of x, ascending. */
  readonly xs: readonly number[];
  /** The values of y, ascending. */
  readonly ys: readonly number[];
  /** `cells[i][j]` is the value at `xs[i]` and `ys[j]`, or `undefined` if that cell is empty. */
  readonly cells: readonly (readonly (Value | undefined)[])[];
}

/** The cell whose value is asked for. */
export interface GridCell<P = Position> {
  /** Its first parameter. */
  readonly x: number;
  /** Its second parameter. */
  readonly y: number;
  /** The positions that the best moves leave at one bonus, which may be ±Infinity. */
  readonly bestOptions: (bonus: Rational) => P[];
}

/** What a grid shows, and of which game. */
export interface GridOptions<Value = PiecewiseLinear, P = Position> extends GameOptions<P> {
  /** The first and the last x, both integers. */
  readonly x: readonly [number, number];
  /** The first and the last y, both integers. */
  readonly y: readonly [number, number];
  /** The position of a cell, or nothing to leave it empty. */
  readonly position: (x: number, y: number) => NoInfer<P> | undefined | null;
  /** The value of a cell, or nothing to leave it empty. Cells come in no set order. Default: the payoff. */
  readonly value?: (
    payoff: PiecewiseLinear,
    position: NoInfer<P>,
    cell: GridCell<NoInfer<P>>,
  ) => Value | undefined | null;
}

/** A grid at one bonus, where a cell's payoff is a number and no function is built. */
export interface GridAtOptions<Value = Fraction, P = Position> extends Omit<GridOptions<Value, P>, "value"> {
  /** The N of every cell. */
  readonly bonus: Rational;
  /** The value of a cell, or nothing to leave it empty. Cells come in no set order. Default: the payoff. */
  readonly value?: (
    payoff: Fraction,
    position: NoInfer<P>,
    cell: GridCell<NoInfer<P>>,
  ) => Value | undefined | null;
}

const CELL_BYTES = 400;
/** What a row adds, with its line of text. In a sequence, each cell is a row. */
const ROW_BYTES = 600;
const BREAKPOINT_BYTES = 64;
/** How many times as much functions take once their breakpoints are read and written out. */
const WRITTEN_OUT = 10;

/**
 * The payoff at one bonus, or any value of it, over two parameters. It answers wherever `payoffAt` does. `maxWork`
 * bounds each cell.
 *
 * @example
 * ```ts
 * grid({ x: [1e6, 1e6 + 9], y: [1e6, 1e6 + 9], position: (x, y) => [x, y, 5], bonus: 3 });
 * ```
 * @throws `INVALID_OPTION`, `INVALID_NUMBER`, `INVALID_POSITION` or a `LimitError`.
 */
export function grid<Value = Fraction, P = Position>(options: GridAtOptions<Value, P>): Grid<Value>;
/**
 * Any value of a position over two parameters. One sweep, or one solver, serves all the cells. `maxWork` bounds the
 * whole grid, and `maxMemory` admits about 1,300,000 cells. It also bounds the shared sweep, so raise it first.
 *
 * @example
 * ```ts
 * grid({ x: [0, 20], y: [0, 20], position: (x, y) => [x, y, 1], value: (payoff) => payoff.at(3) });
 * ```
 * @throws `INVALID_OPTION`, `INVALID_POSITION` or a `LimitError`.
 */
export function grid<Value = PiecewiseLinear, P = Position>(options: GridOptions<Value, P>): Grid<Value>;
export function grid<Value, P>(
  options: GridOptions<Value, P> | GridAtOptions<Value, P>,
  ...rest: []
): Grid<Value> {
  refuseOptions("grid", rest);
  const keys = ["x", "y", "position", "bonus", "value", ...GAME_KEYS] as const;
  const given = readOptions(options as GridAtOptions<Value, P>, keys, "A grid");
  const bonus = given.bonus === undefined ? undefined : readBonus(given.bonus);
  const value = optionalFunction("value", given.value) ?? ((payoff) => payoff as Value);
  return gridOfCases<Value, P>(given, bonus, (found, cell, game) => {
    const payoff = bonus ? game.payoffAt(game.normalize(found.position), bonus) : found.payoff;
    // The overloads pair each kind of payoff with the `value` that takes it.
    return callAtPosition("value", found.position, () => value(payoff as Fraction, found.position, cell));
  });
}

/**
 * A grid whose values need not read the payoff function, which is then never built.
 * @param bonus The N at which they will ask the game instead, if any.
 */
export function gridOfCases<Value, P>(
  options: Partial<Omit<GridOptions<unknown, P>, "value">>,
  bonus: Fraction | undefined,
  value: (found: Case<P>, cell: GridCell<P>, game: Game<P>) => Value | undefined | null,
): Grid<Value> {
  const ranges = [readRange("x", options.x), readRange("y", options.y)];
  const [width, height] = ranges.map(({ length }) => length);
  const meter = guardedMeter(options, () => `A grid of ${width} × ${height} cells`);
  let bytes = width * height * CELL_BYTES;
  meter.requireMemory(bytes, "its cells");
  requireHeap(bytes + width * ROW_BYTES, meter);
  const [xs, ys] = ranges.map(({ first, length }) => Array.from({ length }, (_, i) => first + i));

  const positionAt = requireFunction("position", options.position as GridOptions<unknown, P>["position"]);
  // A cell is named by its place in these lists, since a record for each of a million would fill the heap.
  const positions = xs.flatMap((x) => ys.map((y) => positionAt(x, y) ?? undefined)) as P[];
  const places = [...positions.keys()].filter((place) => positions[place] !== undefined);
  const groups =
    options.ruleset || bonus
      ? batched(options.ruleset ? places : places.reverse(), 1)
      : groupedByPiles(places, positions as Position[]);
  const game = createGame<P>(options).among(
    places.map((place) => positions[place]),
    bonus,
  );
  const payoffOf = (position: P): PiecewiseLinear => {
    meter.require("maxWork", game.sweeps?.work ?? 0, SWEEP_STEPS);
    return game.payoff(game.normalize(position));
  };

  const cells = xs.map(() => ys.map((): Value | undefined => undefined));
  const kept = new WeakSet<PiecewiseLinear>();
  for (const group of groups) {
    const first = lazyEntry(positions[group[0]], payoffOf);
    for (const place of group) {
      const i = Math.floor(place / height);
      const j = place % height;
      const position = positions[place];
      const bestOptions = (bonus: Rational): P[] =>
        game.optimalMoves(game.normalize(position), bonus).map(({ to }) => to);
      const cell = value(
        lazyEntry(position, () => first.payoff),
        { x: xs[i], y: ys[j], bestOptions },
        game,
      );
      cells[i][j] = cell ?? undefined;
      if (!(cell instanceof PiecewiseLinear) || kept.has(cell)) continue;
      kept.add(cell);
      bytes += cell.breakpoints.length * BREAKPOINT_BYTES;
      meter.requireMemory(bytes, "the functions in its first cells");
      requireHeap(bytes * WRITTEN_OUT, meter);
    }
  }
  return { xs, ys, cells };
}

function readRange(name: string, range: unknown): { first: number; length: number } {
  const isPair = Array.isArray(range) && range.length === 2 && [...range].every(Number.isSafeInteger);
  if (isPair && range[0] <= range[1]) return { first: range[0], length: range[1] - range[0] + 1 };
  throw invalidOption(name, range, "two integers [first, last], with first ≤ last");
}

/** The places with one function in Scoring Nim. The last come first, since a position's strip serves all below it. */
function groupedByPiles(places: readonly number[], positions: readonly Position[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const place of places) {
    const key = pilesKey(readPosition(positions[place]));
    // Most groups stay single, and a list that is pushed to takes room for many.
    if (!groups.get(key)?.push(place)) groups.set(key, [place]);
  }
  return [...groups.values()].reverse();
}
