// Writing that never leaves half a file. write-file-atomic and atomically do not fit: both replace a dangling
// link, and both set signal handlers in the process of whoever calls them.
import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import {
  cannotWrite,
  type Destination,
  type FileDestination,
  locate,
  type StreamDestination,
} from "./destination.js";

export type Chunks = AsyncIterable<string> | Iterable<string>;

const temporaryIn = (folder: string): string => join(folder, `.scoring-nim-${randomUUID()}.tmp`);

/** A file with no name, in the nearest folder that exists on the way to `path`. It is gone once closed. */
export async function openScratch({ path }: FileDestination): Promise<FileHandle> {
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const name = temporaryIn(folder);
  const scratch = await open(name, "wx+", 0o600);
  await rm(name);
  return scratch;
}

/**
 * Where `path` leads, once it is seen to be writable. Nothing is changed, so call it before long work.
 * @throws `INVALID_FILE`
 */
export async function checkDestination(path: string): Promise<Destination> {
  try {
    const destination = await locate(path);
    // Permissions alone do not tell: root cannot make a file in /proc, where a recursive mkdir never returns.
    if (destination.kind === "file") await (await openScratch(destination)).close();
    return destination;
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** The file then holds either all of the text or what it held before, and keeps its mode and owner. */
export async function replaceFile(
  { path, existing }: FileDestination,
  text: Chunks,
  signal?: AbortSignal,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const temporary = temporaryIn(dirname(path));
  const file = await open(temporary, "wx", existing?.mode);
  try {
    if (existing) {
      // Only root may give a file away, and some file systems have no modes.
      await file.chown(existing.uid, existing.gid).catch(() => file.chown(-1, existing.gid).catch(() => {}));
      await file.chmod(existing.mode).catch(() => {});
    }
    await writeFile(file, text, { signal });
    await file.sync();
    await file.close();
    signal?.throwIfAborted();
    await rename(temporary, path);
  } finally {
    await file.close();
    await rm(temporary, { force: true });
  }
}

/** Sends each chunk on as soon as it is known. */
export async function appendTo({ path, descriptor }: StreamDestination, text: Chunks): Promise<void> {
  const standard = descriptor === 1 ? process.stdout : descriptor === 2 ? process.stderr : undefined;
  const isInherited = descriptor !== undefined;
  const stream: Writable =
    standard ?? createWriteStream(path, { flags: "a", fd: descriptor, autoClose: !isInherited });
  // A failure also reaches the callback below.
  if (!standard) stream.on("error", () => {});
  try {
    for await (const chunk of text) {
      await new Promise<void>((resolve, reject) => {
        stream.write(chunk, (error) => (error ? reject(cannotWrite(path, error)) : resolve()));
      });
    }
  } finally {
    if (!isInherited) stream.end();
  }
}
