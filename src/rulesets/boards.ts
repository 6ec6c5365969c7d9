// A board is its own text: rows joined by "|". That mark is no square, so it also stops moves at the edges.
import { invalidPosition, show } from "../base/errors.js";
import { type Facts, withFacts } from "../solver/facts.js";
import type { Player, Ruleset, StartingRuleset, TextRuleset } from "../solver/ruleset.js";

/** Each player's own stone, and then the enemy's. */
export const PIECES: Readonly<Record<Player, string>> = { left: "xo", right: "ox" };

/** Reads a board of the given symbols, whose letters may be in either case. */
export function readBoard(text: string, symbols: string): string {
  if (typeof text !== "string" || text.trim() === "") {
    throw invalidPosition(`A board must be text, with rows split by | or a newline, not ${show(text)}.`);
  }
  const inOwnCase = (letter: string): string =>
    [letter, letter.toLowerCase(), letter.toUpperCase()].find((form) => symbols.includes(form)) ?? letter;
  const rows = text
    .replace(/[a-z]/gi, inOwnCase)
    .trim()
    .split(/\r\n|[|\r\n]/)
    .map((row) => row.trim());
  if (rows.every((row) => row === ""))
    throw invalidPosition(`The board ${show(text)} is empty: it has no squares.`);
  rows.forEach((row, i) => {
    const stray = [...row].find((symbol) => !symbols.includes(symbol));
    if (stray) {
      throw invalidPosition(
        `Row ${i + 1} of the board holds ${show(stray)}, but a square is one of ${[...symbols].join(" ")}`,
      );
    }
    if (row === "")
      throw invalidPosition(`Row ${i + 1} of the board is empty. A | stands only between two rows.`);
    if (row.length !== rows[0].length) {
      throw invalidPosition(
        `Row ${i + 1} of the board has length ${row.length}, but row 1 has length ${rows[0].length}; rows must be equally long.`,
      );
    }
  });
  return rows.join("|");
}

/** What there is to say of a game on a board, beside its moves. */
interface BoardRules extends Partial<Ruleset<string>> {
  /** Refuses a board that is no position of this game, or gives it in its own form. */
  readonly check?: (board: string) => string;
}

/** A game whose positions are their own text, which `read` checks. It is partizan unless it says otherwise. */
export function textGame(
  read: (text: string) => string,
  moves: Ruleset<string>["moves"],
  rules?: Partial<StartingRuleset<string>>,
  facts: Facts<string> = {},
): TextRuleset<string> {
  const text = { key: String, normalize: read, parse: read, format: String };
  return withFacts({ partizan: true, moves, ...text, ...rules }, facts);
}

/** A game on a rectangle of the given symbols. */
export function boardGame(
  symbols: string,
  moves: Ruleset<string>["moves"],
  { check = String, ...rules }: BoardRules = {},
  facts?: Facts<string>,
): TextRuleset<string> {
  return textGame((text) => check(readBoard(text, symbols)), moves, rules, facts);
}

/** How far apart in the text a square and the one below it are. */
export function rowStride(board: string): number {
  return (board.includes("|") ? board.indexOf("|") : board.length) + 1;
}

export function put(board: string, square: number, symbol: string): string {
  return board.slice(0, square) + symbol + board.slice(square + 1);
}

/** Moves a piece, and leaves its old square free. */
export function slide(board: string, from: number, to: number): string {
  return put(put(board, from, "."), to, board[from]);
}

/** The squares that hold a symbol, in the order of the text. */
export function findSquares(board: string, symbol: string): number[] {
  const squares: number[] = [];
  for (let at = board.indexOf(symbol); at >= 0; at = board.indexOf(symbol, at + 1)) squares.push(at);
  return squares;
}

/** The steps in the text to a square's four neighbours. */
export function rookSteps(board: string): number[] {
  const stride = rowStride(board);
  return [-stride, -1, 1, stride];
}

/** The steps in the text to a square's eight neighbours. */
export function kingSteps(board: string): number[] {
  const stride = rowStride(board);
  return [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
}

/**
 * The groups of squares that hold one of the symbols and are joined by the steps.
 * @param joins Whether two such squares, a step apart, are joined. Default: always.
 */
export function findGroups(
  board: string,
  symbols: string,
  steps: readonly number[],
  joins?: (a: number, b: number) => boolean,
): number[][] {
  const unseen: boolean[] = [];
  for (let square = 0; square < board.length; square++) unseen.push(symbols.includes(board[square]));
  const groups: number[][] = [];
  for (let first = unseen.indexOf(true); first >= 0; first = unseen.indexOf(true, first)) {
    const group = [first];
    unseen[first] = false;
    for (const square of group) {
      for (const step of steps) {
        const next = square + step;
        // A negative index would send the engine down its slow path.
        if (next < 0 || !unseen[next] || joins?.(square, next) === false) continue;
        unseen[next] = false;
        group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The stones that are joined to this one, or none if they touch a free point. The search stops at the first. */
export function findCaptives(board: string, stone: number, steps: readonly number[]): number[] {
  const group = new Set([stone]);
  for (const member of group) {
    for (const step of steps) {
      if (board[member + step] === ".") return [];
      if (board[member + step] === board[stone]) group.add(member + step);
    }
  }
  return [...group];
}

/** Whether each group of stones of one colour touches a free point. */
export function allHaveLiberties(board: string): boolean {
  const steps = rookSteps(board);
  const groups = ["x", "o"].flatMap((colour) => findGroups(board, colour, steps));
  return groups.every(([stone]) => findCaptives(board, stone, steps).length === 0);
}

/** The smallest board that holds the given squares, with `filler` on all its others. */
export function cutOut(board: string, squares: readonly number[], filler: string): string {
  const stride = rowStride(board);
  const shown = new Set(squares);
  let [first, last, left, right] = [board.length, 0, stride, 0];
  for (const square of squares) {
    first = Math.min(first, square);
    last = Math.max(last, square);
    left = Math.min(left, square % stride);
    right = Math.max(right, square % stride);
  }
  const rows: string[] = [];
  for (let start = first - (first % stride); start <= last; start += stride) {
    let row = "";
    for (let square = start + left; square <= start + right; square++)
      row += shown.has(square) ? board[square] : filler;
    rows.push(row);
  }
  return rows.join("|");
}
