import { ScoringNimError } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import {
  invalidOption,
  isSequence,
  type OptionsOrIndex,
  readOptions,
  unlessMapped,
  wholeNumber,
} from "../../base/options.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { spelledInASCII } from "../escape.js";
import { optionalText } from "../series.js";

/** Options for {@link toBFile}. */
export interface BFileOptions extends Limits {
  /** The index of the first term. Default: 0. */
  readonly offset?: number;
  /** A comment for the first line. A b-file is ASCII, so signs are spelled out and accents dropped. */
  readonly title?: string;
}

function writeTerm(term: Rational, index: number): string {
  if (Number.isSafeInteger(term)) return `${term}`;
  const name = `The term at index ${index}`;
  const value = rational(term, name);
  // Past 2^53, a number may already have lost its last digits.
  if (value.d === 1n && typeof term !== "number") return value.toFraction();
  const rule = value.d === 1n ? "an integer past 2^53 must be a bigint" : "a b-file holds only integers";
  throw new ScoringNimError("INVALID_NUMBER", `${name} is ${value.toFraction()}, but ${rule}.`);
}

/** A sequence of integers as a b-file of the OEIS: a line `index term` for each. */
export function toBFile(
  sequence: Iterable<Rational> | ArrayLike<Rational>,
  ...rest: OptionsOrIndex<BFileOptions>
): string {
  const given = readOptions(unlessMapped(rest), ["offset", "title"]);
  const offset = wholeNumber("offset", given.offset ?? 0, -(2 ** 52), 2 ** 52);
  const title = spelledInASCII(optionalText("title", given.title) ?? "");
  const foreign = /[^ -~]/u.exec(title)?.[0];
  if (foreign)
    throw invalidOption("title", given.title, `ASCII in a b-file, which has no spelling for ${foreign}`);
  if (!isSequence(sequence)) throw invalidOption("The sequence", sequence, "a list of integers");
  const lines = Array.from(sequence, (term, i) => `${offset + i} ${writeTerm(term, i)}\n`);
  return (title ? `# ${title}\n` : "") + lines.join("");
}
