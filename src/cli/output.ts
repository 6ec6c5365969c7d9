import { statSync } from "node:fs";
import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { writeAtomically } from "../node/atomic.js";
import { usageError } from "../options.js";
import type { Flags, Format } from "./flags.js";

export type Text = AsyncIterable<string> | Iterable<string>;

const BY_EXTENSION: Readonly<Record<string, Format>> = {
  ".json": "json",
  ".jsonl": "json",
  ".csv": "csv",
  ".svg": "svg",
  ".tikz": "tikz",
  ".tex": "latex",
};

const FOREIGN_EXTENSION = /^\.(?:png|jpe?g|gif|webp|pdf|eps|xlsx?|ods|docx?|html?)$/;

/** The formats that show each option of a figure. Text has a plot when it goes to a terminal. */
const SHOWN_IN: Readonly<Partial<Record<keyof Flags, readonly Format[]>>> = {
  from: ["svg", "tikz", "plot", "text"],
  to: ["svg", "tikz", "plot", "text"],
  title: ["svg", "tikz", "plot", "text"],
  label: ["svg", "tikz", "plot", "latex", "csv"],
  theme: ["svg"],
  bands: ["svg"],
};

export function formatOf({ format, output = "" }: Flags, formats: readonly Format[]): Format {
  const extension = extname(output).toLowerCase();
  const chosen =
    format ?? BY_EXTENSION[extension] ?? (FOREIGN_EXTENSION.test(extension) ? extension : "text");
  const known = formats.find((candidate) => candidate === chosen);
  if (known) return known;
  throw usageError(`This result has no ${chosen} form. Choose --format from ${formats.join(", ")}.`);
}

/** Refuses a figure's option that would have no effect. "rows" is any output with no function drawn in it. */
export function refuseUnusedFlags(flags: Flags, shown: Format | "rows"): void {
  for (const [name, formats] of Object.entries(SHOWN_IN)) {
    if (flags[name as keyof Flags] !== undefined && !formats.some((format) => format === shown)) {
      throw usageError(`--${name} has no effect on this output. It needs a figure, such as --format svg.`);
    }
  }
}

export function isOnTerminal({ output }: Flags): boolean {
  return process.stdout.isTTY === true && (output === undefined || output === "-");
}

/** Rows of cells, with all but the last column padded to a common width. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, i) => rows.reduce((widest, row) => Math.max(widest, row[i].length), 0));
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, i) => cell.padEnd(widths[i]))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}

/** Refuses an output that would replace a file that is being read. */
export function protectInputs(files: readonly string[], { output }: Flags): void {
  const identity = (path: string): string | undefined => {
    const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
    return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  };
  const target = output === undefined ? undefined : identity(output);
  if (target && files.some((file) => identity(file) === target)) {
    throw usageError(`${output} is also an input. Choose another --output.`);
  }
}

export async function write(text: Text, { output }: Flags): Promise<void> {
  if (output !== undefined && output !== "-") return writeFile(text, output);
  for await (const chunk of text) {
    await new Promise<void>((resolve, reject) => {
      process.stdout.write(chunk, (error) => (error ? reject(error) : resolve()));
    });
  }
}

/**
 * The text is computed into a file with no name. Until then Ctrl-C keeps its default effect, which ends even
 * a busy thread at once, and leaves nothing behind. Only the final copy needs a handler.
 */
async function writeFile(text: Text, path: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "scoring-nim-"));
  const spool = await open(join(folder, "spool"), "w+");
  await rm(folder, { recursive: true, force: true });
  const interrupted = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => interrupted.abort(signal);
  try {
    for await (const chunk of text) await spool.appendFile(chunk);
    process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
    const copy = spool.createReadStream({ start: 0, encoding: "utf8" });
    await writeAtomically(path, copy, interrupted.signal);
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    if (interrupted.signal.aborted) process.kill(process.pid, interrupted.signal.reason);
    await spool.close();
  }
}
