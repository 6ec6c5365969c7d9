import { type ErrorCode, ScoringNimError, show } from "./errors.js";

/** What all stored forms start with. docs/formats.md describes each. */
export interface StoredFormat<Name extends string = string> {
  /** Names the format. */
  format: Name;
  /** The version of the format. */
  version: number;
}

/** Parsed JSON, once it is seen to be of this format and version. Its other fields are still to be checked. */
export function readStored<T>(input: unknown, { format, version }: StoredFormat, code: ErrorCode): T {
  const json = input as Partial<StoredFormat> | null | undefined;
  if (json?.format === format && json.version === version) return input as T;
  const fault =
    json?.format === format
      ? `The ${format.split("/")[1]} has version ${show(json.version)}, but only ${version} is known.`
      : `Expected a parsed object whose format is "${format}", not ${show(input)}.`;
  throw new ScoringNimError(code, fault);
}

export const MOST_NESTED = 1000;

/** Whether JSON's brackets lie deeper than that, where a recursive reader or writer could overflow the stack. */
export function isNestedTooDeep(text: string): boolean {
  let depth = 0;
  for (const [mark] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g)) {
    if (mark === "]" || mark === "}") depth--;
    else if (mark.length === 1 && ++depth > MOST_NESTED) return true;
  }
  return false;
}
