// Best play from one position, as text, as a JSON object and as CSV rows.
import { LimitError } from "../errors.js";
import { formatInterval } from "../piecewise/interval.js";
import { readBonus, readExtendedBonus } from "../play/bonus.js";
import { escapeCSV } from "../render/escape.js";
import { toTable } from "../render/index.js";
import type { Flags } from "./flags.js";
import { type Game, gameOf } from "./game.js";
import { aligned, note } from "./output.js";
import { answer, inputsOf } from "./positions.js";
import { savedFunction } from "./saved.js";
import { cellName } from "./show-functions.js";

export const REPORT_FORMATS: readonly string[] = ["text", "json", "csv"];
export const TABLE_FORMATS = ["latex", "markdown"] as const;

/** A cell that holds a position is wrapped, because it is text and the others are our own numbers and words. */
export type Cell = string | { readonly position: unknown };

export interface Report {
  readonly text: string;
  readonly json: object;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export type Reporter = (position: unknown, game: Game, flags: Flags) => Report;

/** Only JSON shows a ruleset's outcome, so no other format pays for finding it. */
function outcomeIn(position: unknown, game: Game, { format }: Flags): object {
  return format === "json" ? { outcome: game.outcomes?.(position) } : {};
}

/** The bonus in the form that reports give it, and whether it is finite, so that scores include it. */
function bonusOf({ bonus = "" }: Flags): { bonus: string; isScored: boolean } {
  const n = readExtendedBonus(bonus);
  if (typeof n !== "string") return { bonus: n.toFraction(), isScored: true };
  return { bonus: n === "misere" ? "-Infinity" : "Infinity", isScored: false };
}

/** All the best moves, or one of them if the list would not fit in memory. */
function bestMoves(position: unknown, game: Game, bonus: string) {
  try {
    return { moves: game.optimalMoves(position, bonus), hasMore: undefined };
  } catch (error) {
    const move =
      error instanceof LimitError && error.option === "maxMemory" && game.bestMove(position, bonus);
    if (move) return { moves: [move], hasMore: true };
    throw error;
  }
}

export const movesReport: Reporter = (position, game, flags) => {
  const { bonus, isScored } = bonusOf(flags);
  const payoff = isScored ? game.payoffAt(position, bonus).toFraction() : null;
  const { moves, hasMore } = bestMoves(position, game, bonus);
  if (hasMore && flags.format === "csv")
    note(`${game.format(position)} has too many best moves to list. This is one.`);
  const heading = hasMore ? "The best moves are too many to list. One of them:" : "Best moves:";
  const lines = [
    payoff === null
      ? `${game.format(position)} as N goes to ${bonus}, for ${game.mover}`
      : `Payoff of ${game.format(position)} at N = ${bonus} for ${game.mover}: ${payoff}`,
    moves.length > 0 ? heading : "There is no move.",
    ...moves.map((move) => `  ${game.describe(move)}`),
  ];
  const leaves: Cell[] = moves.length > 0 ? moves.map(({ to }) => ({ position: to })) : [""];
  return {
    text: `${lines.join("\n")}\n`,
    json: { bonus, payoff, moves, hasMore, ...outcomeIn(position, game, flags) },
    columns: ["N", "payoff", "best_move_leaves"],
    rows: leaves.map((to) => [bonus, payoff ?? "", to]),
  };
};

/** A saved function with no position has a value at N, but no moves. */
function valueReport(saved: object, flags: Flags): Report {
  const n = readBonus(flags.bonus ?? "");
  const [bonus, payoff] = [n, savedFunction(saved).payoff.at(n)].map((value) => value.toFraction());
  return {
    text: `Saved payoff at N = ${bonus}: ${payoff}\n`,
    json: { bonus, payoff },
    columns: ["N", "payoff", "best_move_leaves"],
    rows: [[bonus, payoff, ""]],
  };
}

export const strategyReport: Reporter = (position, game, flags) => {
  const ranges = game.strategy(position);
  const format = TABLE_FORMATS.find((name) => name === flags.format);
  const table = ranges.map((range) => [
    formatInterval(range),
    range.moves.map(({ to }) => game.format(to)).join("  ") || "no move",
  ]);
  return {
    text: format
      ? toTable(ranges, { format, variable: flags.variable, moveLabel: ({ to }) => game.format(to) })
      : aligned([["N", `Best moves from ${game.format(position)} leave`], ...table]),
    json: { strategy: ranges, ...outcomeIn(position, game, flags) },
    columns: ["from", "includes_from", "to", "includes_to", "best_move_leaves"],
    rows: ranges.flatMap(({ from, includesFrom, to, includesTo, moves }) => {
      const ends = [from?.toFraction() ?? "", `${includesFrom}`, to?.toFraction() ?? "", `${includesTo}`];
      return moves.length > 0 ? moves.map((move) => [...ends, { position: move.to }]) : [[...ends, ""]];
    }),
  };
};

export const lineReport: Reporter = (position, game, flags) => {
  const { bonus, isScored } = bonusOf(flags);
  const line = game.bestLine(position, bonus);
  const { moves, movers, scores, bonusTo, payoff } = line;
  const totals = `first ${scores.first.toFraction()}, second ${scores.second.toFraction()}`;
  const lines = [
    `A best line from ${game.format(position)} ${isScored ? "at N =" : "as N goes to"} ${bonus}:`,
    ...moves.map((move, turn) => `  ${turn + 1}. ${`${movers[turn]}:`.padEnd(7)} ${game.describe(move)}`),
    `The bonus goes to the ${bonusTo} player.`,
    isScored
      ? `Scores: ${totals}. Payoff: ${payoff.toFraction()}`
      : `Scores without the bonus: ${totals}. Difference: ${payoff.toFraction()}`,
  ];
  return {
    text: `${lines.join("\n")}\n`,
    json: { bonus, ...line, ...outcomeIn(position, game, flags) },
    columns: ["turn", "player", "leaves"],
    rows: moves.map(({ to }, turn) => [`${turn + 1}`, movers[turn], { position: to }]),
  };
};

/** A report on each of a command's positions. */
export async function* showReports(
  reporter: Reporter,
  words: readonly string[],
  flags: Flags,
): AsyncGenerator<string> {
  const game = await gameOf(flags);
  const inputs = await inputsOf(
    words,
    game,
    flags,
    ({ position }) => reporter === movesReport && position === undefined,
  );
  const csvCell = (cell: Cell): string =>
    typeof cell === "string" ? cell : escapeCSV(cellName(game, cell.position));
  const csvRow = (cells: readonly Cell[]): string => `${cells.map(csvCell).join(",")}\n`;

  for (const [i, input] of inputs.entries()) {
    const { position, saved, bonus = flags.bonus } = input;
    const { text, json, columns, rows } = await answer(input, () =>
      saved ? valueReport(saved, flags) : reporter(position, game, { ...flags, bonus }),
    );
    if (flags.format === "json") {
      yield `${JSON.stringify({ position, ...json })}\n`;
    } else if (flags.format === "csv") {
      if (i === 0) yield csvRow(["position", ...columns]);
      yield rows.map((row) => csvRow([saved ? "" : { position }, ...row])).join("");
    } else {
      yield (i > 0 ? "\n" : "") + text;
    }
  }
}
