// The shard format, described in docs/formats.md.
import { createHash } from "node:crypto";
import { ScoringNimError, show } from "../base/errors.js";
import { isNestedTooDeep } from "../base/stored.js";
import type { Share } from "../nim/sweep/job.js";
import { WIDTH, type Word } from "../nim/sweep/words.js";
import type { Position } from "../piles/position.js";

const FORMAT = "scoring-nim/shard";
const VERSION = 1;

export interface Shard extends Share {
  /** The piles in descending order, with no zeros. */
  readonly position: Position;
  /** What to add to every height. */
  readonly shift: number;
  /** The strips of all the shards together; 0 if the position has a closed form. */
  readonly stripCount: number;
  readonly strips: readonly StoredStrip[];
}

/** The first N of a strip, the height there, and a + or - for each slope. */
export interface StoredStrip {
  readonly from: number;
  readonly start: number;
  readonly slopes: string;
}

export function storeWord(from: number, { start, slopes }: Word): StoredStrip {
  return { from, start, slopes: Array.from({ length: WIDTH }, (_, i) => "-+"[(slopes >> i) & 1]).join("") };
}

export function storedWord({ start, slopes }: StoredStrip): Word {
  return { start, slopes: [...slopes].reduce((bits, sign, i) => bits | (Number(sign === "+") << i), 0) };
}

export function invalidShard(message: string, cause?: unknown): ScoringNimError {
  return new ScoringNimError("INVALID_SHARD", message, { cause });
}

function checksum({ position, index, count, shift, stripCount, strips }: Shard): string {
  // The order of a strip's keys is fixed here, since a tool that saves JSON again may sort them.
  const content = JSON.stringify(
    [position, index, count, shift, stripCount, strips],
    ["from", "start", "slopes"],
  );
  return createHash("sha256").update(content).digest("hex");
}

export function formatShard(shard: Shard): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...shard, sha256: checksum(shard) })}\n`;
}

/** The shard in a file's text, or `undefined` for one of this version that is cut off or damaged. */
export function parseShard(text: string, file: string): Shard | undefined {
  let json: Shard & { format: unknown; version: unknown; sha256: unknown };
  try {
    json = JSON.parse(text);
  } catch {
    const opening = `{"format":"${FORMAT}","version":${VERSION},`;
    if (text.startsWith(opening) || opening.startsWith(text)) return undefined;
    throw invalidShard(`${file} is not a shard file.`);
  }
  if (json?.format !== FORMAT) throw invalidShard(`${file} is not a shard file.`);
  if (json.version !== VERSION) {
    throw invalidShard(`${file} is a shard of version ${show(json.version)}, but only ${VERSION} is known.`);
  }
  return !isNestedTooDeep(text) && json.sha256 === checksum(json) ? json : undefined;
}
