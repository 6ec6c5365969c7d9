import { createHash } from "node:crypto";
import type { Share } from "../../nim/sweep/job.js";
import { identifyShard, isFinished, sweepShard } from "../../node/shards.js";
import { readThreadOptions } from "../../node/threads.js";
import { parsePosition } from "../../piles/parse.js";
import type { Flags } from "../flags.js";
import { limitsWithProgress } from "../game.js";
import { findDestination, write } from "../output/write.js";

/** `computeShard`, with the command line's names for files and its care for Ctrl-C. */
export async function shardCommand(words: readonly string[], share: Share, flags: Flags): Promise<void> {
  const identity = identifyShard(parsePosition(words.join(" ")), share);
  const piles = identity.position.join("-") || "0";
  const stem = piles.length <= 100 ? piles : createHash("sha256").update(piles).digest("hex").slice(0, 16);
  const { output = `${stem}.shard-${share.index}-of-${share.count}.json`, threads, io } = flags;
  if (output !== "-" && (await isFinished(output, identity))) {
    return write([`Skipped ${output}: it is finished\n`], { io });
  }
  const { kind } = await findDestination(output);
  await write([await sweepShard(identity, readThreadOptions({ ...limitsWithProgress(flags), threads }))], {
    output,
    io,
  });
  if (kind === "file") await write([`Wrote ${output}\n`], { io });
}
