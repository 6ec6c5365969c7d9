// This module does not import fast-check, so that a page can use it without that.
import { type Position, pilesKey, readPosition } from "../heaps/position.js";
import { Budget, type SweepOptions } from "../nim/limits.js";
import { moveFinder } from "../nim/moves.js";
import { SharedSweeps } from "../nim/shared-sweeps.js";
import { lazyEntry } from "../nim/table.js";
import { invalidOption, optionalFunction, readOptions, requireFunction } from "../options.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Rational } from "../piecewise/rational.js";
import type { Ruleset } from "../rulesets/ruleset.js";
import { createSolver } from "../rulesets/solver.js";
import { CASE_OPTIONS, type Case, type GameOptions } from "./cases.js";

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
export interface GridOptions<Value = PiecewiseLinear, P = Position> extends GameOptions<P>, SweepOptions {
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

/** A cell that has a position. */
interface Site<P> {
  readonly i: number;
  readonly j: number;
  readonly position: P;
}

/** How a game answers for the sites of a grid. The sites of one group have one payoff. */
interface Survey<P> {
  readonly groups: readonly (readonly Site<P>[])[];
  payoff(position: P): PiecewiseLinear;
  moves(position: P, bonus: Rational): readonly { readonly to: P }[];
}

const CELL_BYTES = 400;
const BREAKPOINT_BYTES = 64;

/**
 * Any value of a position over two parameters. One sweep, or one solver, serves all the cells.
 *
 * @example
 * ```ts
 * grid({ x: [0, 20], y: [0, 20], position: (x, y) => [x, y, 1], value: (payoff) => payoff.at(3) });
 * ```
 * @throws `INVALID_OPTION`, `INVALID_POSITION` or a `LimitError`.
 */
export function grid<Value = PiecewiseLinear, P = Position>(options: GridOptions<Value, P>): Grid<Value> {
  const given = readOptions(options, ["x", "y", "position", "value", ...CASE_OPTIONS], "A grid");
  const value = optionalFunction("value", given.value) ?? ((payoff) => payoff as Value);
  return gridOfCases(given, ({ payoff, position }, cell) => value(payoff, position, cell));
}

/** A grid whose values need not read the payoff, which is then never built. */
export function gridOfCases<Value, P>(
  options: Partial<GridOptions<unknown, P>>,
  value: (found: Case<P>, cell: GridCell<P>) => Value | undefined | null,
): Grid<Value> {
  const ranges = [readRange("x", options.x), readRange("y", options.y)];
  const [width, height] = ranges.map(({ length }) => length);
  const budget = new Budget(() => `A grid of ${width} × ${height} cells`, options);
  let bytes = width * height * CELL_BYTES;
  budget.requireMemory(bytes, "its cells");
  const [xs, ys] = ranges.map(({ first, length }) => Array.from({ length }, (_, i) => first + i));

  const positionAt = requireFunction("position", options.position as GridOptions<unknown, P>["position"]);
  const sites = xs.flatMap((x, i) =>
    ys.flatMap((y, j) => {
      const position = positionAt(x, y);
      return position === undefined || position === null ? [] : [{ i, j, position }];
    }),
  );
  const survey = options.ruleset
    ? rulesetSurvey(sites, options.ruleset, options)
    : (nimSurvey(sites as Site<Position>[], options, budget) as Survey<unknown> as Survey<P>);

  const cells = xs.map(() => ys.map((): Value | undefined => undefined));
  const kept = new WeakSet<PiecewiseLinear>();
  for (const group of survey.groups) {
    const first = lazyEntry(group[0].position, survey.payoff);
    for (const { i, j, position } of group) {
      const bestOptions = (bonus: Rational): P[] => survey.moves(position, bonus).map(({ to }) => to);
      const cell = value(
        lazyEntry(position, () => first.payoff),
        { x: xs[i], y: ys[j], bestOptions },
      );
      cells[i][j] = cell ?? undefined;
      if (!(cell instanceof PiecewiseLinear) || kept.has(cell)) continue;
      kept.add(cell);
      bytes += cell.breakpoints.length * BREAKPOINT_BYTES;
      budget.requireMemory(bytes, "the functions in its first cells");
    }
  }
  return { xs, ys, cells };
}

function readRange(name: string, range: unknown): { first: number; length: number } {
  const isPair = Array.isArray(range) && range.length === 2 && [...range].every(Number.isSafeInteger);
  if (isPair && range[0] <= range[1]) return { first: range[0], length: range[1] - range[0] + 1 };
  throw invalidOption(name, range, "two integers [first, last], with first ≤ last");
}

function rulesetSurvey<P>(sites: readonly Site<P>[], ruleset: Ruleset<P>, game: GameOptions<P>): Survey<P> {
  const solver = createSolver(ruleset, game);
  return {
    groups: sites.map((site) => [site]),
    payoff: (position) => solver.payoff(position, game.player),
    moves: (position, bonus) => solver.optimalMoves(position, bonus, game.player),
  };
}

function nimSurvey(
  sites: readonly Site<Position>[],
  options: SweepOptions,
  budget: Budget,
): Survey<Position> {
  const byPiles = new Map<string, Site<Position>[]>();
  for (const site of sites) {
    const key = pilesKey(readPosition(site.position));
    const group = byPiles.get(key);
    if (group) group.push(site);
    else byPiles.set(key, [site]);
  }
  // Largest first, since the strip that finds a position's best moves also serves all below it.
  const groups = [...byPiles.values()].reverse();
  const sweeps = new SharedSweeps(
    groups.map(([site]) => site.position),
    options,
  );
  return {
    groups,
    payoff(position) {
      budget.requireWork(sweeps.work);
      return sweeps.payoff(position);
    },
    moves: moveFinder(options),
  };
}
