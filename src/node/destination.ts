// What a path to be written really names.
import type { Stats } from "node:fs";
import { access, constants, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { ScoringNimError } from "../base/errors.js";

/** A regular file, which is replaced whole. Its path is free of links, and it need not exist yet. */
export interface FileDestination {
  readonly kind: "file";
  readonly path: string;
  readonly existing?: Stats;
}

/** A descriptor that this process has open, a device or a pipe. It is added to, and never read or replaced. */
export interface StreamDestination {
  readonly kind: "stream";
  readonly path: string;
  readonly descriptor?: number;
}

export type Destination = FileDestination | StreamDestination;

const DESCRIPTORS = /^\/(?:dev|proc\/(\d+)(?:\/task\/\d+)?)\/fd$/;

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** A failure of the system in its own words, such as "permission denied". */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function cannotWrite(path: string, cause: unknown): ScoringNimError {
  return new ScoringNimError("INVALID_FILE", `${path} cannot be written: ${reasonOf(cause)}.`, { cause });
}

/**
 * Follows links one at a time. `realpath` would stop at a dangling link, and would see through /dev/stdout to
 * the log that the shell is appending to.
 */
export async function locate(path: string): Promise<Destination> {
  // This also refuses a loop of links.
  const existing = await stat(path).catch(unlessAbsent);
  if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep)) throw new Error("it is a folder");
  const folder = (await realpath(dirname(path)).catch(unlessAbsent)) ?? dirname(path);
  const name = basename(path);

  const descriptors = DESCRIPTORS.exec(folder);
  if (descriptors && existing) {
    const isOurs = Number(descriptors[1] ?? process.pid) === process.pid;
    return { kind: "stream", path, descriptor: isOurs ? Number(name) : undefined };
  }
  const link = await readlink(path).catch(() => undefined);
  // `join` would cancel a ".." against a folder that may itself be a link.
  if (link !== undefined) return locate(isAbsolute(link) ? link : folder + sep + link);
  if (existing) await access(path, constants.W_OK);
  if (existing && !existing.isFile()) return { kind: "stream", path };
  return { kind: "file", path: join(folder, name), existing };
}
