// A board is its own text: rows joined by "|". That mark is no square, so it also stops moves at the edges.
import { invalidPosition, show } from "../errors.js";
import type { Player, RulesetMove, TextRuleset } from "./ruleset.js";

export function readBoard(text: string, symbols: string): string {
  if (typeof text !== "string" || text.trim() === "") {
    throw invalidPosition(`A board must be text, with rows split by | or a newline, not ${show(text)}.`);
  }
  const rows = text
    .trim()
    .split(/\r\n|[|\r\n]/)
    .map((row) => row.trim());
  rows.forEach((row, i) => {
    const stray = [...row].find((symbol) => !symbols.includes(symbol));
    if (stray) {
      throw invalidPosition(
        `Row ${i + 1} of the board holds ${show(stray)}, but a square is one of ${[...symbols].join(" ")}`,
      );
    }
    if (row.length !== rows[0].length || row === "") {
      throw invalidPosition(
        `Row ${i + 1} of the board has ${row.length} squares, but row 1 has ${rows[0].length}; rows must be equally long, and not empty.`,
      );
    }
  });
  return rows.join("|");
}

/** A partizan game on a rectangle of the given symbols. */
export function boardGame(
  symbols: string,
  moves: (board: string, player: Player) => Iterable<RulesetMove<string>>,
): TextRuleset<string> {
  const read = (text: string): string => readBoard(text, symbols);
  return { partizan: true, moves, key: String, normalize: read, parse: read, format: String };
}

/** How far apart in the text a square and the one below it are. */
export function rowStride(board: string): number {
  return (board.includes("|") ? board.indexOf("|") : board.length) + 1;
}

export function put(board: string, square: number, symbol: string): string {
  return board.slice(0, square) + symbol + board.slice(square + 1);
}
