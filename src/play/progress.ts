/** How far a long computation has come. */
export interface Progress {
  /** In a sweep, the strips of N that are known. In a ruleset's game, the positions that have been reached. */
  readonly done: number;
  /**
   * All the strips. How many positions a game has is known only at the end, so until the last report this is
   * `Infinity`.
   */
  readonly total: number;
}
