// Where a command's text goes.
import { fstatSync, statSync } from "node:fs";
import { usageError } from "../../base/options.js";
import type { Destination } from "../../node/destination.js";
import { appendTo, type Chunks, checkDestination, replaceFile } from "../../node/write.js";
import type { IO } from "../io.js";

interface OutputFlags {
  readonly io: IO;
  readonly output?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How many characters of a file are gathered before any is written. */
const BLOCK: number = 2 ** 24;

export function goesToStdout({ output = "-" }: OutputFlags): boolean {
  return output === "-" || output === "/dev/stdout";
}

export function isOnTerminal(flags: OutputFlags): boolean {
  return flags.io.stdout.isTTY === true && goesToStdout(flags);
}

/** Refuses an output that would replace a file that is being read. "-" is standard input. */
export function protectInputs(files: readonly string[], { output = "-", io }: OutputFlags): void {
  const identity = (path: string): string | undefined => {
    try {
      const stats =
        path === "-" ? fstatSync(io.stdin.fd ?? -1, { bigint: true }) : statSync(path, { bigint: true });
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
export async function findDestination(output = "-"): Promise<Destination> {
  if (output === "") throw usageError("--output needs the name of a file, or - for standard output.");
  return output === "-"
    ? { kind: "stream", path: "Standard output", descriptor: 1 }
    : checkDestination(output);
}

/** Checks the destination, and only then asks `text` for its chunks. */
export async function write(text: Chunks, { output, io }: OutputFlags): Promise<void> {
  const destination = await findDestination(output);
  if (destination.kind === "stream") return appendTo(destination, text, io);

  // Until the first block is full, which nearly always is at the end, there is no file to clean up. So Ctrl-C keeps
  // its default effect, which ends even a busy thread at once.
  const blocks = inBlocks(text);
  const { value: first } = await blocks.next();
  async function* all(): AsyncGenerator<string> {
    yield first;
    yield* blocks;
  }
  const interrupted = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => interrupted.abort(signal);
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    await replaceFile(destination, all(), interrupted.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (interrupted.signal.aborted) process.kill(process.pid, interrupted.signal.reason);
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
