import { ScoringNimError, worded } from "../base/errors.js";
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

/** What the command line calls something that code calls by this name. */
function spell(name: string): string {
  if (name === LOOPY_OUTCOME) return '"scoring-nim draws"';
  if (name === "payoffFormula") return '"scoring-nim --format formula"';
  return /^(?:max|min)[A-Z]\w*$/.test(name) ? flagOf(name) : name;
}

export function messageOf(error: unknown): string {
  if (error instanceof InputError) return `${error.place}: ${messageOf(error.cause)}`;
  if (error instanceof ScoringNimError) return worded(error.wording, spell);
  return error instanceof Error ? error.message : String(error);
}
