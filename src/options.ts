import { ScoringNimError, show } from "./errors.js";

/** The error for an option that breaks `rule`, which completes "it must be". */
export function usageError(message: string): ScoringNimError {
  return new ScoringNimError("INVALID_OPTION", message);
}

export function invalidOption(name: string, value: unknown, rule: string): ScoringNimError {
  return usageError(`${name} must be ${rule}, but it is ${show(value)}.`);
}

export function wholeNumber(name: string, value: unknown, least = 0, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && Number.isInteger(value) && least <= value && value <= most) return value;
  const bounds = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  throw invalidOption(name, value, `a whole number ${bounds}`);
}

/** A limit is any positive number; Infinity lifts it. */
export function limitOption(name: string, value: unknown): number {
  if (typeof value === "number" && value > 0) return value;
  throw invalidOption(name, value, "a positive number");
}

export function oneOf<const T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  throw invalidOption(name, value, `one of ${choices.map(show).join(", ")}`);
}

/** For options that say what is computed, where a key that went unread would answer another question. */
export function onlyKeys<T extends object>(
  name: string,
  options: T,
  keys: readonly (keyof T & string)[],
): void {
  const stray = Object.keys(options ?? {}).find((key) => !keys.some((known) => known === key));
  if (stray === undefined) return;
  throw usageError(`${name} cannot have the key ${show(stray)}. The keys are ${keys.join(", ")}.`);
}

/** Whether an argument is a collection. Text is not. */
export function isIterable<T>(value: unknown): value is Iterable<T> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}
