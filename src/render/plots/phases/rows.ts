// The rows of a phase diagram, checked and in order.
import { invalidOption, isIterable, readFields, usageError } from "../../../base/options.js";
import { ceiling, type Fraction } from "../../../piecewise/fraction.js";
import { type Rational, rational } from "../../../piecewise/rational.js";
import { isPiles } from "../../../piles/position.js";
import type { StrategyRange } from "../../../play/strategy.js";
import { extent } from "../../picture/axis.js";
import { type PlotOptions, readWindow } from "../../picture/frame.js";
import { readStrategy } from "../../strategy.js";
import type { Start } from "./piles.js";

/** One row of a phase diagram. */
export interface PhaseRow<Move = unknown, Y extends Rational = Rational> {
  /** The parameter. */
  readonly y: Y;
  /** The best moves for every N that is shown, as `strategy` or a solver's `strategy` gives them. */
  readonly strategy: readonly StrategyRange<Move>[];
  /** The position, so that a move can be named by what it changes. The moves of Scoring Nim already tell it. */
  readonly position?: unknown;
}

export interface CheckedRow<Move, Y extends Rational> extends Start {
  /** The parameter, as the caller wrote it and as a number. */
  readonly given: Y;
  readonly value: Fraction;
  readonly strategy: readonly StrategyRange<Move>[];
}

/** The position that a move was made from, if the move says which pile it lowered. */
function undoMove(move: unknown): number[] | undefined {
  const { pile, take, to } = { ...(move as { pile?: unknown; take?: unknown; to?: unknown }) };
  const isTold = isPiles(to) && typeof pile === "number" && typeof take === "number";
  return isTold ? to.map((size, i) => (i === pile ? size + take : size)) : undefined;
}

function isUnbroken(ranges: readonly StrategyRange<unknown>[]): boolean {
  const meets = ({ from, to }: StrategyRange<unknown>, i: number): boolean =>
    i === 0 || Boolean(from && ranges[i - 1].to?.equals(from) && (!to || from.lte(to)));
  return ranges.length > 0 && ranges.every(meets);
}

/** From the greatest y to the least, as they are drawn. */
export function readRows<Move, Y extends Rational>(rows: Iterable<PhaseRow<Move, Y>>): CheckedRow<Move, Y>[] {
  const list = isIterable(rows) ? [...rows] : [];
  if (list.length === 0) throw invalidOption("The rows", rows, "a list of at least one { y, strategy }");
  const checked = list.map((row) => {
    const fields = readFields("A row", row, ["y", "strategy", "position"]);
    const given = fields.y as Y;
    const value = rational(fields.y as Y, "A row's y");
    const name = `The strategy at y = ${value.toFraction()}`;
    const strategy = readStrategy(name, fields.strategy as PhaseRow<Move>["strategy"]);
    if (!isUnbroken(strategy))
      throw usageError(`${name} must have ranges that follow one another, from left to right.`);
    const y = value.d === 1n && value.abs().lte(Number.MAX_SAFE_INTEGER) ? Number(value) : Number.NaN;
    return { given, value, y, strategy, position: fields.position ?? undoMove(strategy[0].moves[0]) };
  });
  checked.sort((a, b) => b.value.compare(a.value));
  const repeated = checked.find(({ value }, i) => i > 0 && value.equals(checked[i - 1].value));
  if (repeated) throw usageError(`Two rows have y = ${repeated.value.toFraction()}.`);
  return checked;
}

/** The N to show. By default they are those that every row covers, or else reach a little past every border. */
export function windowOfRows(
  rows: readonly CheckedRow<unknown, Rational>[],
  marked: readonly Fraction[],
  options: PlotOptions,
): [Fraction, Fraction] {
  const starts = rows.flatMap(({ strategy }) => strategy[0].from ?? []);
  const ends = rows.flatMap(({ strategy }) => strategy.at(-1)?.to ?? []);
  const borders = rows.flatMap(({ strategy }) => strategy.flatMap(({ to }) => to ?? []));
  const [first, last] = extent([...marked, ...starts, ...borders]);
  const [from, to] = readWindow(first, last, ceiling(last.sub(first).div(12n)) + 1n, {
    from: options.from ?? (starts.length > 0 ? extent(starts)[1] : undefined),
    to: options.to ?? (ends.length > 0 ? extent(ends)[0] : undefined),
  });
  if (starts.some((start) => start.gt(from)) || ends.some((end) => end.lt(to)))
    throw usageError(`Every strategy must cover the N from ${from.toFraction()} to ${to.toFraction()}.`);
  return [from, to];
}
