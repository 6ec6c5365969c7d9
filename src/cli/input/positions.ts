// The positions that a command is asked about.

import { invalidFile, ScoringNimError } from "../../base/errors.js";
import { usageError } from "../../base/options.js";
import type { Game } from "../../game.js";
import { halfWidth } from "../../piecewise/rational.js";
import { InputError } from "../errors.js";
import { type Flags, refuseFlags } from "../flags.js";
import { readInput } from "../io.js";
import { protectInputs } from "../output/write.js";
import { Findings, type Input } from "./findings.js";
import { asJSON, readJSON } from "./json.js";
import { type Saved, savedPosition } from "./saved.js";
import { readTable } from "./table.js";

/**
 * The position in a command's words, or else those of --file, or the game's start, or standard input.
 * @param keeps Which saved functions stay functions. The others stand for their positions.
 */
export async function readInputs(
  words: readonly string[],
  game: Game,
  flags: Flags,
  keeps?: (saved: Saved) => boolean,
): Promise<Input[]> {
  const { file } = flags;
  if (words.length > 0) refuseFlags(flags, ["columns", "bonusColumn"], "It needs a --file.");
  if (words.length > 0 && file !== undefined) throw usageError("Give a position or --file, not both.");
  if (words.length > 1 && words.every((word) => /^[([].*[)\]]$|\d,\d/.test(word))) {
    throw usageError("Give one position, or put several in a --file.");
  }
  if (words.length === 1 && /\.(?:csv|tsv|txt|jsonl?)$/i.test(words[0])) {
    throw usageError(`To read positions from a file, write --file ${words[0]}.`);
  }
  if (words.length > 0) return [{ position: game.parse(words.join(game.notation === "rows" ? "|" : " ")) }];
  if ((file ?? flags.columns ?? flags.bonusColumn) === undefined && game.start !== undefined)
    return [{ position: game.start }];
  if (file === undefined && flags.io.stdin.isTTY)
    throw usageError('Give a position, such as 5 4 2, or see "scoring-nim --help".');
  protectInputs([file ?? "-"], flags);
  const inputs = await readPositions(file ?? "-", game, flags);
  for (const [i, input] of inputs.entries()) {
    const { saved, place } = input;
    if (saved && !keeps?.(saved))
      inputs[i] = { place, position: await answerInPlace(input, () => savedPosition(saved, game, flags)) };
  }
  return inputs;
}

/** Answers for one input, and says where in its file the input stands if that fails. */
export async function answerInPlace<T>(
  { position, place }: Input,
  question: (position: unknown) => T,
): Promise<Awaited<T>> {
  try {
    return await question(position);
  } catch (error) {
    throw place && error instanceof ScoringNimError ? new InputError(place, error) : error;
  }
}

/** The positions in a file, or on standard input if it is "-". It is a table, a nested list or a list of boards. */
async function readPositions(file: string, game: Game, flags: Flags): Promise<Input[]> {
  const { source, text: original } = await readInput(file, flags.io);
  // Joined files have a BOM each, and text pasted from Markdown has its fences.
  const text = halfWidth(original)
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
