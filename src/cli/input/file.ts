import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { Game } from "../../game.js";
import { decode } from "../../node/decode.js";
import { reasonOf } from "../../node/destination.js";
import { halfWidth } from "../../piecewise/rational.js";
import type { Flags } from "../flags.js";
import { Findings, type Input, invalidFile } from "./findings.js";
import { asJSON, readJSON } from "./json.js";
import { readTable } from "./table.js";

/** The positions in a file, or on standard input if it is "-". It is a table, a nested list or a list of boards. */
export async function readPositions(file: string, game: Game, flags: Flags): Promise<Input[]> {
  const source = file === "-" ? "standard input" : file;
  const bytes = await (file === "-" ? buffer(flags.io.stdin) : readFile(file)).catch((error) => {
    throw invalidFile(`${source} cannot be read: ${reasonOf(error)}.`);
  });
  // Joined files have a BOM each, and text pasted from Markdown has its fences.
  const text = halfWidth(decode(bytes))
    .replace(/\r\n?/g, "\n")
    .replace(/\ufeff|^```\w*$/gm, "");
  if (text.includes("\0"))
    throw invalidFile(`${source} is not text, or is UTF-16 with no BOM. Save it as CSV, in UTF-8.`);

  const found = new Findings(source);
  const isNumbers = game.notation === "numbers";
  const json = isNumbers || /^\s*[[{]\s*["{]/.test(text) ? asJSON(text) : undefined;
  if (json === undefined && isNumbers) readTable(text, game, flags, found);
  else if (flags.columns ?? flags.bonusColumn)
    throw invalidFile(`${source} is no table of piles, so it has no columns.`);
  else if (json !== undefined) readJSON(json, game, found);
  else readBoards(text, game, found);
  return found.finish(flags.io);
}

/** A blank line, a heading, or a comment. A board may start with #, so a comment needs a space after it. */
const NO_BOARD = /^(?:|#\s.*|(?:board|position)s?)$/i;

function readBoards(text: string, game: Game, found: Findings): void {
  for (const [i, line] of text.split("\n").entries()) {
    const board = line.trim().replace(/^"(.*)"$/, "$1");
    if (!NO_BOARD.test(board)) found.add(i + 1, () => ({ position: game.parse(board) }));
  }
}
