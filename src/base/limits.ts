/** Bounds on a request. One that would pass them is refused with a {@link LimitError}. */
export interface Limits {
  /**
   * The most steps of a sweep: the positions that it may have to visit × piles × strips of 32 units of N.
   * Default: 1e11, which admits any three piles of up to 1,000.
   */
  readonly maxWork?: number;
  /** The most bytes for a sweep's tables, or for a result. Default: 2^29, which is 512 MiB. */
  readonly maxMemory?: number;
}

/** Options for whatever sweeps the whole N axis. */
export interface SweepOptions extends Limits {
  /** Called before the first strip and after each one. A closed form needs no sweep, and makes no call. Two huge piles count positions. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Bounds on the new work of one question. They turn a game with no end into a `LimitError`. */
export interface SolverLimits {
  /** The most positions to solve. A key counts once more for every 256 characters. Default: 1,000,000. */
  readonly maxPositions?: number;
  /** The most moves to look at. Default: 50,000,000. */
  readonly maxMoves?: number;
  /**
   * The most work that grows with the size of things: on the pieces of functions, and on keys of more than
   * 256 characters. A step takes a few nanoseconds. Default: 5,000,000,000.
   */
  readonly maxSteps?: number;
}

/** The limits of a question about a ruleset, and a way to watch it. */
export interface SolverOptions extends SolverLimits {
  /** Called as a question that needs new work starts, from time to time while it runs, and as it is answered. */
  readonly onProgress?: (progress: Progress) => void;
}

/** The limits of a question about values, and a way to watch it. */
export interface ValueOptions extends SolverOptions {
  /** The largest heap in a table of nim-values. Default: 20,000,000, or 1,048,576 if only a period will do. */
  readonly maxHeap?: number;
}

/** How far a long computation has come. */
export interface Progress {
  /** In a sweep, the strips of N that are known. In a ruleset's game or beside two huge piles, the positions that have been reached. */
  readonly done: number;
  /**
   * All the strips. How many positions a game has is known only at the end, so until the last report this is
   * `Infinity`.
   */
  readonly total: number;
}

/** Every limit, with its default. docs/limits.md says what each one bounds. */
export const DEFAULT_LIMITS = {
  maxWork: 1e11,
  maxMemory: 2 ** 29,
  maxPositions: 1e6,
  maxMoves: 5e7,
  maxSteps: 5e9,
  maxHeap: 2e7,
  maxDepth: 1e4,
  maxLength: 1e6,
};

export type LimitName = keyof typeof DEFAULT_LIMITS;
export const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as readonly LimitName[];

/** What every function accepts, so that one object serves all. Each reads only the limits that bound it. */
export type CommonOptions = { readonly [Name in LimitName]?: number } & Pick<SweepOptions, "onProgress">;
export const COMMON_KEYS: readonly (keyof CommonOptions)[] = [...LIMIT_NAMES, "onProgress"];

/** Those of an object's keys that every function accepts. */
export function commonOptions(options: CommonOptions): CommonOptions {
  return Object.fromEntries(COMMON_KEYS.map((key) => [key, options[key]]));
}
