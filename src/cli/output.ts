// Where a command's text goes.
import { fstatSync, statSync } from "node:fs";
import { appendTo, type Chunks, checkDestination, openScratch, replaceFile } from "../node/atomic.js";
import { cannotWrite, type Destination, type FileDestination } from "../node/destination.js";
import { usageError } from "../options.js";
import { oneLine } from "../render/escape.js";

interface OutputFlags {
  readonly output?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const BLOCK = 1 << 16;

export function goesToStdout({ output = "-" }: OutputFlags): boolean {
  return output === "-" || output === "/dev/stdout";
}

export function isOnTerminal(flags: OutputFlags): boolean {
  return process.stdout.isTTY === true && goesToStdout(flags);
}

/** Tells the user what was assumed or left out, on stderr, where it cannot spoil the result. */
export function note(message: string): void {
  process.stderr.write(`note: ${oneLine(message)}\n`);
}

/** Rows of cells, with all but the last column padded to a common width. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, i) => rows.reduce((widest, row) => Math.max(widest, row[i].length), 0));
  const padded = rows.map((row) => row.map((cell, i) => cell.padEnd(widths[i])).join("  "));
  return padded.map((line) => `${line.trimEnd()}\n`).join("");
}

/** Refuses an output that would replace a file that is being read. "-" is standard input. */
export function protectInputs(files: readonly string[], { output = "-" }: OutputFlags): void {
  const identity = (path: string): string | undefined => {
    try {
      const stats = path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
      return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
    } catch {
      return undefined; // Whoever opens it will say what is wrong.
    }
  };
  const target = output === "-" ? undefined : identity(output);
  if (target && files.some((file) => identity(file) === target)) {
    throw usageError(`${output} is also an input. Choose another --output.`);
  }
}

/** Where --output leads, once it is seen to be writable. */
export async function destinationOf({ output = "-" }: OutputFlags): Promise<Destination> {
  if (output === "") throw usageError("--output needs the name of a file, or - for standard output.");
  return output === "-"
    ? { kind: "stream", path: "Standard output", descriptor: 1 }
    : checkDestination(output);
}

/** Checks the destination, and only then asks `text` for its chunks. */
export async function write(text: Chunks, flags: OutputFlags): Promise<void> {
  const destination = await destinationOf(flags);
  return destination.kind === "stream" ? appendTo(destination, text) : spool(text, destination);
}

/**
 * The text is computed into a file with no name. Until then Ctrl-C keeps its default effect, which ends even
 * a busy thread at once, and leaves nothing behind. Only the final copy needs a handler.
 */
async function spool(text: Chunks, destination: FileDestination): Promise<void> {
  const fail = (error: unknown): never => {
    throw cannotWrite(destination.path, error);
  };
  const scratch = await openScratch(destination).catch(fail);
  const interrupted = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => interrupted.abort(signal);
  try {
    for await (const block of inBlocks(text)) await scratch.appendFile(block).catch(fail);
    for (const signal of SIGNALS) process.once(signal, interrupt);
    const copy = scratch.createReadStream({ start: 0, encoding: "utf8" });
    await replaceFile(destination, copy, interrupted.signal).catch(fail);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (interrupted.signal.aborted) process.kill(process.pid, interrupted.signal.reason);
    await scratch.close();
  }
}

async function* inBlocks(text: Chunks): AsyncGenerator<string> {
  let block = "";
  for await (const chunk of text) {
    block += chunk;
    if (block.length < BLOCK) continue;
    yield block;
    block = "";
  }
  yield block;
}
