import { readFile } from "node:fs/promises";
import { shorten } from "../base/errors.js";
import { type Limits, limitsIn } from "../base/limits.js";
import {
  invalidOption,
  type OptionsOrIndex,
  readOptions,
  unlessMapped,
  wholeNumber,
} from "../base/options.js";
import { functionOrJob, readRequest } from "../nim/methods.js";
import { payoffFunction } from "../nim/payoff.js";
import { joinWords, type Share } from "../nim/sweep/job.js";
import { stripStart } from "../nim/sweep/strips.js";
import { rise, type Word } from "../nim/sweep/words.js";
import type { TableEntry } from "../nim/tables/table.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Position, readPosition, showPosition, sortedPiles } from "../piles/position.js";
import { decode } from "./decode.js";
import { locate, reasonOf } from "./destination.js";
import { formatShard, invalidShard, parseShard, type Shard, storedWord, storeWord } from "./shard-file.js";
import { readThreadOptions, runJobInThreads, type ThreadOptions } from "./threads.js";
import { appendTo, checkDestination, replaceFile } from "./write.js";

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
 * @throws `INVALID_SHARD` if the file holds anything else, which is then kept; `INVALID_FILE`, before any
 * work, if it cannot be written.
 */
export async function computeShard(
  position: Position,
  options: ShardOptions,
): Promise<"written" | "skipped"> {
  const { file } = readThreadOptions(options, ["index", "count", "file"]);
  const identity = identifyShard(position, options);
  if (typeof file !== "string" || file === "") throw invalidOption("file", file, "a path");
  if (await isFinished(file, identity)) return "skipped";
  const destination = await checkDestination(file);
  const text = [await sweepShard(identity, options)];
  if (destination.kind === "stream") await appendTo(destination, text);
  else await replaceFile(destination, text);
  return "written";
}

export function identifyShard(position: Position, share: Share): Identity {
  const count = wholeNumber("The number of shards", share?.count, 1, 100_000);
  const index = wholeNumber("The shard's index", share.index, 1, count);
  return { position: sortedPiles(readPosition(position)).reverse(), index, count };
}

/** Whether a file holds this shard already. One that holds anything else is refused. */
export async function isFinished(file: string, identity: Identity): Promise<boolean> {
  // Reading a pipe would wait for ever. A path that leads nowhere is reported when it is written.
  const destination = await locate(file).catch(() => undefined);
  if (destination?.kind !== "file" || !destination.existing) return false;
  const found = parseShard(await readText(file), file);
  if (!found) return false;
  if (sameRun(found, identity) && found.index === identity.index) return true;
  throw invalidShard(`${file} holds ${describe(found)}, not ${describe(identity)}.`);
}

/** The text of a shard's file. */
export async function sweepShard(identity: Identity, options: ThreadOptions): Promise<string> {
  const job = functionOrJob(readRequest(identity.position, limitsIn(options)), identity);
  if (job instanceof PiecewiseLinear)
    return formatShard({ ...identity, shift: 0, stripCount: 0, strips: [] });
  await runJobInThreads(job, options);
  const { words, wanted } = job.plan;
  const strips = wanted.map((i) => storeWord(stripStart(i, words.length), words[i] as Word));
  return formatShard({ ...identity, shift: job.shift, stripCount: words.length, strips });
}

/**
 * Joins all the shards of one position, given in any order.
 * @throws `INVALID_SHARD`, naming any shard that is missing, cut off, repeated or from another run.
 */
export async function mergeShards(
  files: readonly string[],
  ...rest: OptionsOrIndex<Limits>
): Promise<TableEntry> {
  const limits = readOptions(unlessMapped(rest));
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

async function readText(file: string): Promise<string> {
  try {
    return decode(await readFile(file));
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw invalidShard(
      isMissing ? `${file} is missing.` : `${file} cannot be read: ${reasonOf(error)}.`,
      error,
    );
  }
}
