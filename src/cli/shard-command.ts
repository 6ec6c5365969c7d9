import { createHash } from "node:crypto";
import { parsePosition } from "../heaps/parse.js";
import type { Share } from "../nim/job.js";
import { identityOf, isFinished, sweepShard } from "../node/shards.js";
import type { Flags } from "./flags.js";
import { destinationOf, write } from "./output.js";
import { progressBar } from "./progress.js";

/** `computeShard`, with the command line's names for files and its care for Ctrl-C. */
export async function shardCommand(words: readonly string[], share: Share, flags: Flags): Promise<void> {
  const identity = identityOf(parsePosition(words.join(" ")), share);
  const piles = identity.position.join("-") || "0";
  const stem = piles.length <= 100 ? piles : createHash("sha256").update(piles).digest("hex").slice(0, 16);
  const {
    output = `${stem}.shard-${share.index}-of-${share.count}.json`,
    threads,
    maxWork,
    maxMemory,
  } = flags;
  if (output !== "-" && (await isFinished(output, identity))) {
    return write([`Skipped ${output}: it is finished\n`], {});
  }
  const { kind } = await destinationOf({ output });
  const options = { threads, maxWork, maxMemory, onProgress: progressBar(flags) };
  await write([await sweepShard(identity, options)], { output });
  if (kind === "file") await write([`Wrote ${output}\n`], {});
}
