import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { decode } from "../../node/decode.js";
import { reasonOf } from "../../node/destination.js";
import { halfWidth } from "../../piecewise/rational.js";
import type { Game } from "../game.js";
import type { Choice } from "./columns.js";
import { Findings, type Input, invalidFile } from "./findings.js";
import { asJSON, readJSON } from "./json.js";
import { readTable } from "./table.js";

export type { Input };

/** The positions in a file, or on standard input if it is "-". */
export async function readPositions(file: string, game: Game, choice: Choice = {}): Promise<Input[]> {
  const source = file === "-" ? "standard input" : file;
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error) => {
    throw invalidFile(`${source} cannot be read: ${reasonOf(error)}.`);
  });
  // Joined files have a BOM each, and text pasted from Markdown has its fences.
  const text = halfWidth(decode(bytes))
    .replace(/\r\n?/g, "\n")
    .replace(/\ufeff|^```\w*$/gm, "");
  if (text.includes("\0")) throw invalidFile(`${source} is not text. Save a workbook as CSV first.`);

  const found = new Findings(source);
  const isNumbers = game.notation === "numbers";
  const json = isNumbers || /^\s*[[{]\s*["{]/.test(text) ? asJSON(text) : undefined;
  if (json === undefined && isNumbers) readTable(text, game, choice, found);
  else if (choice.columns ?? choice.bonusColumn)
    throw invalidFile(`${source} is no table of piles, so it has no columns.`);
  else if (json !== undefined) readJSON(json, game, found);
  else {
    for (const [i, line] of text.split("\n").entries()) {
      const board = line.trim().replace(/^"(.*)"$/, "$1");
      // A board may start with #, so here a comment needs a space after it.
      if (!/^(?:|#\s.*|(?:board|position)s?)$/i.test(board))
        found.add(i + 1, () => ({ position: game.parse(board) }));
    }
  }
  return found.finish();
}
