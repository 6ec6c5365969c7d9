import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { formatPosition } from "../../heaps/position.js";
import { decode } from "../../node/decode.js";
import { halfWidth } from "../../piecewise/rational.js";
import type { Game } from "../game.js";
import { jsonRows } from "./json-rows.js";
import { invalidFile, type Row, readRows, textRows } from "./rows.js";
import { tableRows } from "./table-rows.js";

/** A position to answer for. One from a file knows its place there. */
export interface Input {
  readonly position: unknown;
  readonly place?: string;
}

/** The positions in a file, or on standard input if it is "-". */
export async function readPositions(file: string, game: Game): Promise<Input[]> {
  const source = file === "-" ? "standard input" : file;
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file));
  const text = halfWidth(decode(bytes)).replace(/\r\n?/g, "\n").replaceAll("\ufeff", "");
  if (text.includes("\0")) throw invalidFile(`${source} is not text. Save a workbook as CSV first.`);
  if (game.notation !== "numbers") return readRows(textRows(text, game.parse), source);

  const onHeading = (line: number): void => {
    if (process.stderr.isTTY) process.stderr.write(`${source}, line ${line}: read as a heading.\n`);
  };
  const rows = jsonRows(text) ?? tableRows(text, onHeading);
  const checked = rows.map(
    ({ line, read }): Row<unknown> => ({ line, read: () => game.parse(formatPosition(read())) }),
  );
  return readRows(checked, source);
}
