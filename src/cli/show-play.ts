// Best play from one position, as text, as a JSON object and as CSV rows.
import { formatInterval } from "../piecewise/interval.js";
import { readBonus, readExtendedBonus } from "../play/bonus.js";
import { escapeCSV } from "../render/escape.js";
import type { Flags } from "./flags.js";
import { type Game, gameOf } from "./game.js";
import { aligned } from "./output.js";
import { answer, inputsOf } from "./positions.js";
import { cellName } from "./show-functions.js";

export const REPORT_FORMATS = ["text", "json", "csv"] as const;

/** A cell that holds a position is wrapped, because it is text and the others are our own numbers and words. */
export type Cell = string | { readonly position: unknown };

export interface Report {
  readonly text: string;
  readonly json: object;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export type Reporter = (position: unknown, game: Game, flags: Flags) => Report;

export const movesReport: Reporter = (position, game, { bonus: text = "" }) => {
  const n = readExtendedBonus(text);
  const bonus = typeof n === "string" ? `${n === "misere" ? "-" : ""}Infinity` : n.toFraction();
  const payoff = typeof n === "string" ? null : game.payoffAt(position, bonus).toFraction();
  const moves = game.optimalMoves(position, bonus);
  const lines = [
    payoff === null
      ? `${game.format(position)} as N goes to ${bonus}, for ${game.mover}`
      : `Payoff of ${game.format(position)} at N = ${bonus} for ${game.mover}: ${payoff}`,
    moves.length > 0 ? "Best moves:" : "There is no move.",
    ...moves.map((move) => `  ${game.describe(move)}`),
  ];
  const leaves: Cell[] = moves.length > 0 ? moves.map(({ to }) => ({ position: to })) : [""];
  return {
    text: `${lines.join("\n")}\n`,
    json: { bonus, payoff, moves },
    columns: ["N", "payoff", "best_move_leaves"],
    rows: leaves.map((to) => [bonus, payoff ?? "", to]),
  };
};

export const strategyReport: Reporter = (position, game) => {
  const ranges = game.strategy(position);
  const table = ranges.map((range) => [
    formatInterval(range),
    range.moves.map(({ to }) => game.format(to)).join("  ") || "no move",
  ]);
  return {
    text: aligned([["N", `Best moves from ${game.format(position)} leave`], ...table]),
    json: { strategy: ranges },
    columns: ["from", "includes_from", "to", "includes_to", "best_move_leaves"],
    rows: ranges.flatMap(({ from, includesFrom, to, includesTo, moves }) => {
      const ends = [from?.toFraction() ?? "", `${includesFrom}`, to?.toFraction() ?? "", `${includesTo}`];
      return moves.length > 0 ? moves.map((move) => [...ends, { position: move.to }]) : [[...ends, ""]];
    }),
  };
};

export const lineReport: Reporter = (position, game, { bonus: text = "" }) => {
  const bonus = readBonus(text).toFraction();
  const line = game.bestLine(position, bonus);
  const { moves, scores, bonusTo, payoff } = line;
  const side = (turn: number): string => (turn % 2 === 0 ? "first" : "second");
  const lines = [
    `A best line from ${game.format(position)} at N = ${bonus}:`,
    ...moves.map((move, turn) => `  ${turn + 1}. ${`${side(turn)}:`.padEnd(7)} ${game.describe(move)}`),
    `The bonus goes to the ${bonusTo} player.`,
    `Scores: first ${scores.first.toFraction()}, second ${scores.second.toFraction()}. Payoff: ${payoff.toFraction()}`,
  ];
  return {
    text: `${lines.join("\n")}\n`,
    json: { bonus, ...line },
    columns: ["turn", "player", "leaves"],
    rows: moves.map(({ to }, turn) => [`${turn + 1}`, side(turn), { position: to }]),
  };
};

/** A report on each of a command's positions. */
export async function* showReports(
  reporter: Reporter,
  words: readonly string[],
  flags: Flags,
): AsyncGenerator<string> {
  const game = await gameOf(flags);
  const inputs = await inputsOf(words, game, flags);
  const csvCell = (cell: Cell): string =>
    typeof cell === "string" ? cell : escapeCSV(cellName(game, cell.position));
  const csvRow = (cells: readonly Cell[]): string => `${cells.map(csvCell).join(",")}\n`;

  for (const [i, input] of inputs.entries()) {
    const { position } = input;
    const { text, json, columns, rows } = await answer(input, () => reporter(position, game, flags));
    if (flags.format === "text") yield (i > 0 ? "\n" : "") + text;
    else if (flags.format === "json") yield `${JSON.stringify({ position, ...json })}\n`;
    else {
      if (i === 0) yield csvRow(["position", ...columns]);
      yield rows.map((row) => csvRow([{ position }, ...row])).join("");
    }
  }
}
