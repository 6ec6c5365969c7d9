// The one place where a result's format is decided.
import { extname } from "node:path";
import { usageError } from "../../base/options.js";

/** Extensions, in lower case and with their dots, and the format that each stands for. */
type Extensions = Readonly<Record<string, string>>;

/** A file with one of these extensions must hold that format, unless --format says otherwise. */
const BINDING: Extensions = {
  ".json": "json",
  ".jsonl": "json",
  ".csv": "csv",
  ".svg": "svg",
  ".tikz": "tikz",
  ".tex": "latex",
};

/** These choose a format where the command has it, and otherwise hold text as well as any other file. */
const SUGGESTING: Extensions = { ".md": "markdown", ".markdown": "markdown" };

const FOREIGN = /^\.(?:png|jpe?g|gif|webp|pdf|eps|xlsx?|ods|docx?|html?)$/;

/** --format, or else the format of the output's extension, or else the first of `formats`. */
export function chooseFormat<F extends string>(
  { format, output = "" }: { readonly format?: string; readonly output?: string },
  formats: readonly F[],
): F {
  const offered = (name: string): F | undefined => formats.find((candidate) => candidate === name);
  const extension = extname(output).toLowerCase();
  const asked =
    format ??
    offered(SUGGESTING[extension]) ??
    BINDING[extension] ??
    (FOREIGN.test(extension) ? extension : formats[0]);
  const chosen = offered(asked);
  if (chosen) return chosen;
  throw usageError(`This result has no ${asked} form. Choose --format from ${formats.join(", ")}.`);
}
