// Writing that never leaves half a file. write-file-atomic and atomically do not fit: both replace a dangling
// link, and both set signal handlers in the process of whoever calls them.
import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, rmSync, writeFileSync } from "node:fs";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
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

/**
 * Where `path` leads, once it is seen to be writable. Nothing is changed, so call it before long work.
 * @throws `INVALID_FILE`
 */
export async function checkDestination(path: string): Promise<Destination> {
  try {
    const destination = await locate(path);
    // Permissions alone do not tell: root cannot make a file in /proc, where a recursive mkdir never returns.
    if (destination.kind === "file") {
      let folder = dirname(destination.path);
      while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
      const probe = temporaryIn(folder);
      writeFileSync(probe, "");
      rmSync(probe);
    }
    return destination;
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** The file then holds either all of the text or what it held before, and keeps its mode. Root keeps its owner too. */
export async function replaceFile(
  { path, existing }: FileDestination,
  text: Chunks,
  signal?: AbortSignal,
): Promise<void> {
  const fail = (error: NodeJS.ErrnoException): never => {
    // An error of the system has a call. Any other arose in finding the text.
    throw error?.syscall ? cannotWrite(path, error) : error;
  };
  await mkdir(dirname(path), { recursive: true }).catch(fail);
  const temporary = temporaryIn(dirname(path));
  const file = await open(temporary, "wx", existing?.mode).catch(fail);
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
  } catch (error) {
    fail(error as Error);
  } finally {
    await file.close();
    await rm(temporary, { force: true });
  }
}

/** Sends each chunk on as soon as it is known. */
export async function appendTo(
  { path, descriptor }: StreamDestination,
  text: Chunks,
  standard: Record<"stdout" | "stderr", Writable> = process,
): Promise<void> {
  const open = [undefined, standard.stdout, standard.stderr][descriptor ?? 0];
  // A failure also reaches the callback below.
  const stream: Writable =
    open ??
    createWriteStream(path, { flags: "a", fd: descriptor, autoClose: descriptor === undefined }).on(
      "error",
      () => {},
    );
  try {
    for await (const chunk of text) {
      await new Promise<void>((resolve, reject) => {
        stream.write(chunk, (error) => (error ? reject(cannotWrite(path, error)) : resolve()));
      });
    }
  } finally {
    if (descriptor === undefined) stream.end();
  }
}
