// A board's text as squares, which are counted along the rows.
import type { Played } from "../../problem.js";

export interface Squares {
  readonly symbols: readonly string[];
  readonly columns: number;
  /** Any words after the board, such as a pass. */
  readonly remark: string;
}

/** Reads a position that has come from the position `origin`. */
export type SquareReader = (position: string, origin: string) => Squares;

export function readSquares(position: string): Squares {
  const [board, ...words] = position.split(" ");
  const rows = board.split("|");
  return { symbols: [...rows.join("")], columns: rows[0].length, remark: words.join(" ") };
}

/** Phutball's field, with the row beyond each goal. The text has such a row only once the ball has landed in it. */
export function readField(position: string, origin: string): Squares {
  const { symbols, columns, remark } = readSquares(position);
  const beyond = new Array<string>(columns).fill(".");
  const isOnField = position.length === origin.length;
  const isAbove = symbols.indexOf("o") < columns;
  const [top, bottom] = [!isAbove, isAbove].map((isLacking) => (isOnField || isLacking ? beyond : []));
  return { symbols: [...top, ...symbols, ...bottom], columns, remark };
}

export interface Change {
  readonly square: number;
  readonly was: string;
  readonly now: string;
}

/** The squares that a move changes. The mark of a ko is no piece. */
export function findChanges({ from: { position }, step }: Played, read: SquareReader): Change[] {
  const [before, after] = [position, step.to].map((text) => read(text.replace("*", "."), position).symbols);
  return after.flatMap((now, square) => (now === before[square] ? [] : { square, was: before[square], now }));
}
