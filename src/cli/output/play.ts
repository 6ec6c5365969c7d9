// Best play from one position.

import type { Game } from "../../game.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { formatInterval } from "../../piecewise/interval.js";
import { readBonus, readExtendedBonus } from "../../play/bonus.js";
import type { CSVRow } from "../../render/text/csv.js";
import { toTable } from "../../render/text/table.js";
import type { Flags } from "../flags.js";
import { chosenGame } from "../game.js";
import { answerInPlace, readInputs } from "../input/positions.js";
import { type Saved, savedPayoff } from "../input/saved.js";
import { note } from "../io.js";
import { withPositionsAsText } from "./figures.js";
import { cellName, type Report } from "./report.js";

export const REPORT_FORMATS: readonly string[] = ["text", "json", "csv"];
export const TABLE_FORMATS = ["latex", "markdown"] as const;

/** A report that leaves the position out of its JSON and CSV. */
export type Reporter = (position: unknown, game: Game, flags: Flags) => Required<Omit<Report, "heading">>;

export const joinLines = (...lines: string[]): string => `${lines.join("\n")}\n`;

/** `map` for a list that may be too long to hold a second time. */
function* mapped<Item, Result>(items: Iterable<Item>, change: (item: Item) => Result): Generator<Result> {
  for (const item of items) yield change(item);
}

/** The position that a move leaves, for a cell. */
export function leaves(game: Game, move: { readonly to: unknown } | undefined): string | undefined {
  return move && cellName(game, move.to);
}

/** The bonus, for a cell and as text, and whether it is finite, so that scores include it. */
function readBonusFlag(flags: Flags): { n: Fraction | number; bonus: string; isScored: boolean } {
  const n = readExtendedBonus(flags.bonus ?? "");
  if (typeof n !== "string") return { n, bonus: n.toFraction(), isScored: true };
  const infinite = n === "misere" ? -Infinity : Infinity;
  return { n: infinite, bonus: `${infinite}`, isScored: false };
}

const MOVES_COLUMNS = ["N", "payoff", "best_move_leaves"];

export const movesReport: Reporter = (position, game, flags) => {
  const { n, bonus, isScored } = readBonusFlag(flags);
  const name = game.format(position);
  const payoff = isScored ? game.payoffAt(position, bonus) : null;
  const { moves, shortfall } = game.bestMoves(position, bonus);
  const hasMore = shortfall === "many" || undefined;
  const mayHaveMore = shortfall === "work" || undefined;
  let heading = "Best moves:";
  if (hasMore) heading = "The best moves are too many to list. One of them:";
  if (mayHaveMore) heading = "To find every best move would pass a limit. One of them:";
  return {
    *text() {
      yield joinLines(
        payoff
          ? `Payoff of ${name} at N = ${bonus} for ${game.mover}: ${payoff.toFraction()}`
          : `${name} as N goes to ${bonus}, for ${game.mover}`,
        moves.length > 0 ? heading : "There is no move.",
      );
      for (const move of moves) yield `  ${game.describe(move)}\n`;
    },
    json: () => ({ bonus, payoff, moves, hasMore, mayHaveMore, outcome: game.outcomes?.(position) }),
    csv() {
      if (hasMore) note(flags.io, `${name} has too many best moves to list. This is one.`);
      if (mayHaveMore) note(flags.io, `To find every best move of ${name} would pass a limit. This is one.`);
      return {
        columns: MOVES_COLUMNS,
        rows: mapped(orNone(moves), (move) => [n, payoff, leaves(game, move)]),
      };
    },
  };
};

/** Where there is no move, there is still a row. */
const orNone = <Move>(moves: readonly Move[]): readonly (Move | undefined)[] =>
  moves.length > 0 ? moves : [undefined];

/** A saved function with no position has a value at N, but no moves. */
function savedValueReport(saved: object, flags: Flags): ReturnType<Reporter> {
  const bonus = readBonus(flags.bonus ?? "");
  const payoff = savedPayoff(saved).at(bonus);
  return {
    text: () => `Saved payoff at N = ${bonus.toFraction()}: ${payoff.toFraction()}\n`,
    json: () => ({ bonus, payoff }),
    csv: () => ({ columns: MOVES_COLUMNS, rows: [[bonus, payoff, undefined]] }),
  };
}

export const strategyReport: Reporter = (position, game, flags) => {
  const ranges = game.strategy(position, flags);
  function* rows(): Generator<CSVRow> {
    for (const { from, includesFrom, to, includesTo, moves } of ranges)
      yield* mapped(orNone(moves), (move) => [from, includesFrom, to, includesTo, leaves(game, move)]);
  }
  return {
    *text() {
      const format = TABLE_FORMATS.find((name) => name === flags.format);
      if (format)
        return yield toTable(withPositionsAsText(ranges, game, flags), { format, variable: flags.variable });
      const width = ranges.reduce((most, range) => Math.max(most, formatInterval(range).length), 1);
      yield `${"N".padEnd(width)}  Best moves from ${game.format(position)} leave\n`;
      for (const range of ranges) {
        yield formatInterval(range).padEnd(width);
        yield* mapped(orNone(range.moves), (move) => `  ${move ? game.format(move.to) : "no move"}`);
        yield "\n";
      }
    },
    json: () => ({ strategy: ranges, outcome: game.outcomes?.(position) }),
    csv: () => ({
      columns: ["from", "includes_from", "to", "includes_to", "best_move_leaves"],
      rows: rows(),
    }),
  };
};

/** Whether N is scored just once, at the end. A variant of Nim may score it otherwise, or not at all. */
function hasOneBonus(game: Game, moves: readonly object[]): boolean {
  const isVariant = moves.some((move) => "points" in move && "pile" in move);
  return !moves.some((move) => "bonuses" in move) && !(isVariant && game.ruleset.terminalPayoff);
}

export const lineReport: Reporter = (position, game, flags) => {
  const { bonus, isScored } = readBonusFlag(flags);
  const line = game.bestLine(position, bonus);
  const { moves, movers, scores, bonusTo, payoff } = line;
  const totals = `first ${scores.first.toFraction()}, second ${scores.second.toFraction()}`;
  return {
    *text() {
      yield `A best line from ${game.format(position)} ${isScored ? "at N =" : "as N goes to"} ${bonus}:\n`;
      for (const [turn, move] of moves.entries())
        yield `  ${turn + 1}. ${`${movers[turn]}:`.padEnd(7)} ${game.describe(move)}\n`;
      if (hasOneBonus(game, moves)) yield `The bonus goes to the ${bonusTo} player.\n`;
      yield isScored
        ? `Scores: ${totals}. Payoff: ${payoff.toFraction()}\n`
        : `Scores without the bonus: ${totals}. Difference: ${payoff.toFraction()}\n`;
    },
    json: () => ({ bonus, ...line, outcome: game.outcomes?.(position) }),
    csv: () => ({
      columns: ["turn", "player", "leaves"],
      rows: mapped(moves.entries(), ([turn, move]) => [turn + 1, movers[turn], leaves(game, move)]),
    }),
  };
};

/** A report on each of a command's positions. */
export async function* positionReports(
  reporter: Reporter,
  words: readonly string[],
  flags: Flags,
): AsyncGenerator<Report> {
  const game = await chosenGame(flags);
  const keeps = ({ position }: Saved): boolean => reporter === movesReport && position === undefined;
  for (const input of await readInputs(words, game, flags, keeps)) {
    const { position, saved, bonus = flags.bonus } = input;
    const report = await answerInPlace(input, () =>
      saved ? savedValueReport(saved, flags) : reporter(position, game, { ...flags, bonus }),
    );
    yield {
      text: report.text,
      json: () => ({ position, ...report.json() }),
      csv() {
        const { columns, rows } = report.csv();
        const name = saved ? undefined : cellName(game, position);
        return { columns: ["position", ...columns], rows: mapped(rows, (row) => [name, ...row]) };
      },
    };
  }
}
