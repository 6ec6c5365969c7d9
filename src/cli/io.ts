import { readFile } from "node:fs/promises";
import type { Readable, Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { invalidFile } from "../base/errors.js";
import { decode } from "../node/decode.js";
import { reasonOf } from "../node/destination.js";
import { withoutControls } from "../render/escape.js";

interface Terminal {
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** The streams of one run: those of `process`, or a test's own. */
export interface IO {
  readonly stdin: Readable & Terminal & { readonly fd?: number };
  readonly stdout: Writable & Terminal;
  readonly stderr: Writable & Terminal;
}

/** Tells the user what was left out, on stderr, where it cannot spoil the result. */
export function note({ stderr }: IO, message: string): void {
  stderr.write(`note: ${withoutControls(message)}\n`);
}

/** The text of a file, or of standard input if it is "-", and what to call that. */
export async function readInput(file: string, { stdin }: IO): Promise<{ source: string; text: string }> {
  const source = file === "-" ? "standard input" : file;
  const bytes = await (file === "-" ? buffer(stdin) : readFile(file)).catch((error) => {
    throw invalidFile(`${source} cannot be read: ${reasonOf(error)}.`);
  });
  return { source, text: decode(bytes) };
}
