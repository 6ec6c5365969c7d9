import { ScoringNimError, worded } from "../base/errors.js";
import { HEAP_OPTION } from "../base/memory-guard.js";
import { WITHOUT_LISTING } from "../nim/closed/functions.js";
import { LISTING_BREAKPOINTS } from "../render/series.js";
import { LISTING_MOVES } from "../render/text/table.js";
import { LOOPY_OUTCOME } from "../solver/cycle-error.js";

/** An error, and the input for which it arose. */
export class InputError extends Error {
  constructor(
    readonly place: string,
    cause: ScoringNimError,
  ) {
    super(cause.message, { cause });
  }
}

/** The flag of an option: --max-work for maxWork. */
export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

const BY_VALUE = "--bonus gives one value of each function, without listing them.";
const BY_COUNT = "--value breakpoints counts them without a list, and --bonus gives one value.";

/** What the command line says in place of a name or a sentence that is meant for code. */
function spell(name: string, command: string | undefined): string {
  if (name === LOOPY_OUTCOME) return '"scoring-nim draws"';
  if (name === "payoffFormula") return '"scoring-nim --format formula"';
  if (name === HEAP_OPTION) return `NODE_OPTIONS=${HEAP_OPTION}=<megabytes>`;
  if (name === LISTING_MOVES) return "--format csv lists any number, as do text and json.";
  if (name === WITHOUT_LISTING && command === "table") return BY_VALUE;
  if (name === WITHOUT_LISTING && (command === "grid" || command === "sequence")) return BY_COUNT;
  if (name === WITHOUT_LISTING || name === LISTING_BREAKPOINTS)
    return "--format formula gives the whole function, and --format csv with --from and --to lists a part.";
  return /^(?:(?:max|min)[A-Z]\w*|from|to)$/.test(name) ? flagOf(name) : name;
}

/** @param command The first word that was typed, so that advice can be followed there. */
export function errorText(error: unknown, command?: string): string {
  if (error instanceof InputError) return `${error.place}: ${errorText(error.cause, command)}`;
  if (error instanceof ScoringNimError) return worded(error.wording, (name) => spell(name, command));
  return error instanceof Error ? error.message : String(error);
}
