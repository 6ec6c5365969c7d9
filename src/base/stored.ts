import { type ErrorCode, ScoringNimError, show } from "./errors.js";

/** A stored format. docs/formats.md describes each. */
export interface StoredFormat {
  readonly format: string;
  readonly version: number;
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
