import { readFile } from "node:fs/promises";
import { shorten } from "../errors.js";
import { type Position, readPosition, showPosition, sortedPiles } from "../heaps/position.js";
import { joinWords, type Share } from "../nim/job.js";
import type { Limits } from "../nim/limits.js";
import { payoffFunction } from "../nim/payoff.js";
import { stripStart } from "../nim/sweep/strips.js";
import { rise, type Word } from "../nim/sweep/words.js";
import type { TableEntry } from "../nim/table.js";
import { invalidOption, wholeNumber } from "../options.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { writeAtomically } from "./atomic.js";
import { formatShard, invalidShard, parseShard, type Shard, storedWord, storeWord } from "./shard-file.js";
import { prepareForThreads, runJobInThreads, type ThreadOptions } from "./threads.js";

/** Which share of a sweep to compute, and where to put it. `maxWork` applies to that share alone. */
export interface ShardOptions extends ThreadOptions {
  /** Which shard this is, from 1 to `count`. */
  readonly index: number;
  /** How many shards there are. At most 100,000. */
  readonly count: number;
  /** The file to write. */
  readonly file: string;
}

type Identity = Share & { readonly position: Position };

const describe = ({ position, index, count }: Identity): string =>
  `shard ${index}/${count} of ${showPosition(position)}`;

const sameRun = (a: Identity, b: Identity): boolean =>
  a.count === b.count && a.position.join() === b.position.join();

/**
 * Computes one share of a position's strips into a file, atomically. A finished file is left as it is,
 * and a cut-off one is computed again.
 * @throws `INVALID_SHARD` if the file holds anything else, which is then kept.
 */
export async function computeShard(
  position: Position,
  options: ShardOptions,
): Promise<"written" | "skipped"> {
  const count = wholeNumber("The number of shards", options?.count, 1, 100_000);
  const index = wholeNumber("The shard's index", options.index, 1, count);
  const { file } = options;
  if (typeof file !== "string" || file === "") throw invalidOption("file", file, "a path");
  const identity = { position: sortedPiles(readPosition(position)).reverse(), index, count };

  const existing = parseShard(await readText(file, ""), file);
  if (existing && sameRun(existing, identity) && existing.index === index) return "skipped";
  if (existing) throw invalidShard(`${file} holds ${describe(existing)}, not ${describe(identity)}.`);

  const job = prepareForThreads(position, options, identity);
  let shard: Shard = { ...identity, shift: 0, stripCount: 0, strips: [] };
  if (!(job instanceof PiecewiseLinear)) {
    await runJobInThreads(job, options);
    const { words, wanted } = job.plan;
    const strips = wanted.map((i) => storeWord(stripStart(i, words.length), words[i] as Word));
    shard = { ...identity, shift: job.shift, stripCount: words.length, strips };
  }
  await writeAtomically(file, formatShard(shard));
  return "written";
}

/**
 * Joins all the shards of one position, given in any order.
 * @throws `INVALID_SHARD`, naming any shard that is missing, cut off, repeated or from another run.
 */
export async function mergeShards(files: readonly string[], limits?: Limits): Promise<TableEntry> {
  if (!Array.isArray(files) || files.length === 0)
    throw invalidOption("files", files, "a list of shard files");
  const shards = await readRun(files);
  const [{ position, shift, stripCount }] = shards;
  if (stripCount === 0) return { position, payoff: payoffFunction(position, limits) };

  const strips = shards.flatMap((shard, i) => shard.strips.map((strip) => ({ ...strip, file: files[i] })));
  const words = strips.sort((a, b) => a.from - b.from).map(storedWord);
  if (strips.length !== stripCount)
    throw invalidShard(`The shards hold ${strips.length} of ${stripCount} strips.`);
  strips.forEach(({ from, start, file }, i) => {
    const joins = i === 0 || words[i - 1].start + rise(words[i - 1].slopes) === start;
    if (from !== stripStart(i, stripCount) || !joins) {
      throw invalidShard(`${file} does not join the other shards at N = ${from}.`);
    }
  });
  return { position, payoff: joinWords(words, shift) };
}

/** The shards in the files, if they are exactly those of one run. */
async function readRun(files: readonly string[]): Promise<Shard[]> {
  const shards: Shard[] = [];
  const fileOf = new Map<number, string>();
  for (const file of files) {
    const shard = parseShard(await readText(file), file);
    if (!shard) throw invalidShard(`${file} is cut off or damaged. Run that shard again.`);
    const first = shards[0] ?? shard;
    if (!sameRun(first, shard) || first.shift !== shard.shift || first.stripCount !== shard.stripCount) {
      throw invalidShard(
        `${file} (${describe(shard)}) and ${files[0]} (${describe(first)}) are from different runs.`,
      );
    }
    const twin = fileOf.get(shard.index);
    if (twin) throw invalidShard(`${twin} and ${file} both hold ${describe(shard)}.`);
    fileOf.set(shard.index, file);
    shards.push(shard);
  }
  const [{ count, position }] = shards;
  const missing = Array.from({ length: count }, (_, i) => i + 1).filter((index) => !fileOf.has(index));
  if (missing.length === 0) return shards;
  const names = shorten(missing.map((index) => `${index}/${count}`).join(", "), 200);
  throw invalidShard(`Shards of ${showPosition(position)} are missing: ${names}.`);
}

async function readText(file: string, ifAbsent?: string): Promise<string> {
  try {
    return await readFile(file, "utf8");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" && ifAbsent !== undefined) return ifAbsent;
    throw invalidShard(
      code === "ENOENT" ? `${file} is missing.` : `${file} cannot be read: ${message}`,
      error,
    );
  }
}
