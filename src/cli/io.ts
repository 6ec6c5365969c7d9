import type { Readable, Writable } from "node:stream";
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
