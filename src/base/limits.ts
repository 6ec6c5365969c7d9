/**
 * Bounds on a request, and a way to watch it. One that would pass them is refused with a {@link LimitError}, and
 * `Infinity` lifts a limit. Every function accepts all of these, and reads those that concern it.
 */
export interface Limits {
  /**
   * In Scoring Nim, the most steps of a sweep: the positions that it may have to visit × piles × strips of 32 units
   * of N. Other methods count theirs to take about as long. Default: 1e11, which admits any three piles of up to 1,000.
   */
  readonly maxWork?: number;
  /** The most bytes for a method's tables, or for a result. Default: 2^29, which is 512 MiB. */
  readonly maxMemory?: number;
  /** The most new positions of a ruleset. A key counts once more for every 256 characters. Default: 1,000,000. */
  readonly maxPositions?: number;
  /** The most moves of a ruleset to look at. Default: 50,000,000. */
  readonly maxMoves?: number;
  /**
   * The most work that grows with the size of things: on the pieces of functions, on long keys and on values. A step
   * takes a few nanoseconds. Default: 5e9, or 5e8 for one operation on values.
   */
  readonly maxSteps?: number;
  /** The largest heap in a table of nim-values. Default: 20,000,000, or 1,048,576 if only a period will do. */
  readonly maxHeap?: number;
  /** The deepest nesting of brackets in the text of a value. Default: 10,000. */
  readonly maxDepth?: number;
  /** The most characters in the text of a value, which can be exponentially long. Default: 1,000,000. */
  readonly maxLength?: number;
  /** Called as long work starts, from time to time while it runs, and as it ends. A closed form makes no call. */
  readonly onProgress?: (progress: Progress) => void;
}

/** How far a long computation has come. */
export interface Progress {
  /** In a sweep, the strips of N that are known, or as large a part of the work that replaces them. In a ruleset's game or beside two huge piles, the positions that have been reached. */
  readonly done: number;
  /**
   * All the strips. How many positions a game has is known only at the end, so until the last report this is
   * `Infinity`.
   */
  readonly total: number;
}

export type LimitName = Exclude<keyof Limits, "onProgress">;

/** docs/limits.md says what each limit admits. */
export const DEFAULT_LIMITS: Readonly<Record<LimitName, number>> = {
  maxWork: 1e11,
  maxMemory: 2 ** 29,
  maxPositions: 1e6,
  maxMoves: 5e7,
  maxSteps: 5e9,
  maxHeap: 2e7,
  maxDepth: 1e4,
  maxLength: 1e6,
};

export const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as readonly LimitName[];
export const LIMIT_KEYS: readonly (keyof Limits)[] = [...LIMIT_NAMES, "onProgress"];

/** The limits among a function's options. */
export function limitsIn(options: Limits): Limits {
  return Object.fromEntries(LIMIT_KEYS.map((key) => [key, options[key]]));
}
