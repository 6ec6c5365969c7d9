import { ScoringNimError, show, type Wording } from "./errors.js";
import { LIMIT_KEYS } from "./limits.js";

export function usageError(message: Wording): ScoringNimError {
  return new ScoringNimError("INVALID_OPTION", message);
}

/** The error for an option that breaks `rule`, which completes "it must be". */
export function invalidOption(name: string, value: unknown, rule: string): ScoringNimError {
  return usageError((spell) => `${spell(name)} must be ${rule}, but it is ${show(value)}.`);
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

export function requireFunction<F>(name: string, value: F): F {
  if (typeof value === "function") return value;
  throw invalidOption(name, value, "a function");
}

export function optionalFunction<F>(name: string, value: F | undefined): F | undefined {
  return value === undefined || value === null ? undefined : requireFunction(name, value);
}

/** The options of a call, which may hold `keys`, any limit and `onProgress`. */
export function readOptions<T extends object>(
  options: T | null | undefined,
  keys: readonly (keyof T & string)[] = [],
  name = "The options",
): Partial<T> {
  return readFields(name, options, [...keys, ...LIMIT_KEYS]);
}

/** What follows a function's only argument: its options, or else what `Array.map` passes, which is ignored. */
export type OptionsOrIndex<T> = [options?: T] | [index: number, array: readonly unknown[]];

/** The options among those arguments. Any other number is left for `readOptions` to refuse. */
export function unlessMapped<T>([options, array]: OptionsOrIndex<T>): T | undefined {
  return typeof options === "number" && Array.isArray(array) ? undefined : (options as T | undefined);
}

/** Refuses what follows the last argument of a function that has no options. An empty object sets none. */
export function refuseOptions(name: string, rest: readonly unknown[]): void {
  if (typeof rest[0] === "number" && unlessMapped(rest as OptionsOrIndex<unknown>) === undefined) return;
  const isEmpty = (value: unknown): boolean =>
    value == null || (isRecord(value) && Object.values(value).every((field) => field === undefined));
  const stray = rest.find((value) => !isEmpty(value));
  if (stray !== undefined)
    throw usageError(`${name} takes no options or further arguments, but it was given ${show(stray)}.`);
}

/** An object with no key but these, since one that went unread would answer another question. Null has none. */
export function readFields<T extends object>(
  name: string,
  fields: T | null | undefined,
  keys: readonly string[],
): Partial<T> {
  if (fields === undefined || fields === null) return {};
  if (typeof fields !== "object" || isIterable(fields)) throw invalidOption(name, fields, "an object");
  const stray = Object.keys(fields).find((key) => !keys.includes(key));
  if (stray === undefined) return fields;
  const meant = nearMiss(
    stray,
    keys.filter((key) => !(key in fields)),
  );
  const advice = meant ? `Did you mean "${meant}"?` : `The keys are ${keys.join(", ")}.`;
  throw usageError(`${name} cannot have the key ${show(stray)}. ${advice}`);
}

/** The name that a word is but for case, underscores and one slip: a letter added, lost, changed or swapped. */
export function nearMiss(word: string, names: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[_-]/g, "");
  const typed = plain(word);
  const isNear = (name: string): boolean => {
    let start = 0;
    while (start < name.length && name[start] === typed[start]) start++;
    const ours = name.slice(start);
    const theirs = typed.slice(start);
    const swapped = theirs.charAt(1) + theirs.charAt(0) + theirs.slice(2);
    // The last two are a plural, as in "bonuses".
    return (
      [theirs.slice(1), swapped, `${theirs}es`].includes(ours) ||
      [theirs, theirs.slice(1)].includes(ours.slice(1)) ||
      theirs === `${ours}es`
    );
  };
  return names.find((name) => plain(name) === typed) ?? names.find((name) => isNear(plain(name)));
}

/** Whether an argument is a collection. Text is not. */
export function isIterable<T>(value: unknown): value is Iterable<T> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** Whether an argument is an object of named fields. */
export function isRecord(value: unknown): value is object {
  return typeof value === "object" && value !== null && !isIterable(value);
}

/** Whether `Array.from` can read a value as a list of terms. */
export function isSequence(value: Iterable<unknown> | ArrayLike<unknown>): boolean {
  return isIterable(value) || (typeof value === "object" && Number.isInteger(value?.length));
}
