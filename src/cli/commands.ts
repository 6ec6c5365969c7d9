import { createHash } from "node:crypto";
import { ScoringNimError } from "../errors.js";
import { parsePosition } from "../heaps/parse.js";
import { type Position, sortedPiles } from "../heaps/position.js";
import type { Share } from "../nim/job.js";
import { computeShard, mergeShards } from "../node/shards.js";
import { usageError } from "../options.js";
import { escapeCSV } from "../render/escape.js";
import { CATALOGUE } from "./catalogue.js";
import type { Flags } from "./flags.js";
import { type Game, gameOf } from "./game.js";
import { type Input, readPositions } from "./input/index.js";
import { aligned, formatOf, protectInputs, refuseUnusedFlags, write } from "./output.js";
import { progressBar } from "./progress.js";
import { cellName, type Solved, showFunctions } from "./show-functions.js";
import { type Cell, movesReport, REPORT_FORMATS, type Reporter } from "./show-play.js";

async function inputsOf(words: readonly string[], game: Game, flags: Flags): Promise<Input[]> {
  const { file } = flags;
  if (words.length > 0 && file !== undefined) throw usageError("Give a position or --file, not both.");
  if (words.length > 1 && words.every((word) => /^[([].*[)\]]$|\d,\d/.test(word))) {
    throw usageError("Give one position, or put several in a --file.");
  }
  if (words.length === 1 && /\.(?:csv|tsv|txt|jsonl?)$/i.test(words[0])) {
    throw usageError(`To read positions from a file, write --file ${words[0]}.`);
  }
  if (words.length > 0) return [{ position: game.parse(words.join(game.notation === "rows" ? "|" : " ")) }];
  if (file === undefined && game.start !== undefined) return [{ position: game.start }];
  if (file === undefined && process.stdin.isTTY)
    throw usageError('Give a position, such as 5 4 2, or see "scoring-nim --help".');
  protectInputs([file === undefined || file === "-" ? "/dev/stdin" : file], flags);
  return readPositions(file ?? "-", game);
}

/** Answers for one input, and says where in its file the input stands if that fails. */
async function answer<T>(
  { position, place }: Input,
  question: (position: unknown) => T,
): Promise<Awaited<T>> {
  try {
    return await question(position);
  } catch (error) {
    if (place && error instanceof ScoringNimError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

export async function* solve(inputs: Iterable<Input>, game: Game): AsyncGenerator<Solved> {
  for (const input of inputs) yield { position: input.position, payoff: await answer(input, game.payoff) };
}

export async function functionCommand(words: readonly string[], flags: Flags): Promise<void> {
  if (!flags.ruleset && /^[a-z]{3,}$/i.test(words[0] ?? "")) {
    throw usageError(`"${words[0]}" is neither a command nor a pile. See "scoring-nim --help".`);
  }
  if (flags.shard) return shardCommand(parsePosition(words.join(" ")), flags.shard, flags);
  if (flags.bonus !== undefined && flags.format !== "svg" && !flags.output?.endsWith(".svg")) {
    return reportCommand(movesReport, words, flags);
  }
  const game = gameOf(flags);
  const inputs = await inputsOf(words, game, flags);
  return write(showFunctions(solve(inputs, game), inputs[0].place ? "list" : "single", game, flags), flags);
}

export async function reportCommand(
  reporter: Reporter,
  words: readonly string[],
  flags: Flags,
): Promise<void> {
  const format = formatOf(flags, REPORT_FORMATS);
  refuseUnusedFlags(flags, "rows");
  const game = gameOf(flags);
  const inputs = await inputsOf(words, game, flags);
  const csvRow = (cells: readonly Cell[]): string =>
    `${cells.map((cell) => (typeof cell === "string" ? cell : escapeCSV(cellName(game, cell.position)))).join(",")}\n`;

  async function* reports(): AsyncGenerator<string> {
    for (const [i, input] of inputs.entries()) {
      const { position } = input;
      const { text, json, columns, rows } = await answer(input, () => reporter(position, game, flags));
      if (format === "text") yield (i > 0 ? "\n" : "") + text;
      else if (format === "json") yield `${JSON.stringify({ position, ...json })}\n`;
      else
        yield [...(i > 0 ? [] : [["position", ...columns]]), ...rows.map((row) => [{ position }, ...row])]
          .map(csvRow)
          .join("");
    }
  }
  return write(reports(), flags);
}

async function shardCommand(position: Position, share: Share, flags: Flags): Promise<void> {
  const piles = sortedPiles(position).reverse().join("-") || "0";
  const stem = piles.length <= 100 ? piles : createHash("sha256").update(piles).digest("hex").slice(0, 16);
  const file = flags.output ?? `${stem}.shard-${share.index}-of-${share.count}.json`;
  const result = await computeShard(position, { ...flags, ...share, file, onProgress: progressBar(flags) });
  return write([result === "written" ? `Wrote ${file}\n` : `Skipped ${file}: it is finished\n`], {});
}

export async function mergeCommand(files: readonly string[], flags: Flags): Promise<void> {
  protectInputs(files, flags);
  return write(showFunctions([await mergeShards(files, flags)], "single", gameOf(flags), flags), flags);
}

export function rulesetsCommand(): Promise<void> {
  const rows = CATALOGUE.map(({ usage, example, summary }) => [usage, `"${example}"`, summary]);
  return write([aligned([["--ruleset", "A position", "The game"], ...rows])], {});
}
