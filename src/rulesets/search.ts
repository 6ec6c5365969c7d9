import { LimitError, ScoringNimError, showAmount } from "../errors.js";
import { limitOption } from "../options.js";
import {
  type Key,
  keyOf,
  movesOf,
  nameOf,
  opponent,
  type Player,
  pointsOf,
  type Ruleset,
  type RulesetMove,
} from "./ruleset.js";

/** Bounds on the new work of one question. They turn a game with no end into a {@link LimitError}. */
export interface SolverLimits {
  /** The most positions to solve. A key counts once more for every 256 characters. Default: 1,000,000. */
  readonly maxPositions?: number;
  /** The most moves to look at. Default: 50,000,000. */
  readonly maxMoves?: number;
}

/** Play can return to a position, so the game is not finite. Its code is `CYCLE`. */
export class CycleError extends ScoringNimError {
  /** The name of the class. */
  override readonly name: string = "CycleError";
  /** The positions of the cycle, in order of play. The last has a move to the first. */
  readonly positions: readonly unknown[];

  /** `nameOf` writes a position for the message. */
  constructor(positions: readonly unknown[], nameOf: (position: never) => string) {
    const names = positions.slice(0, 12).map((position) => nameOf(position as never));
    if (positions.length > 12) names.push(`${positions.length - 12} more`);
    super("CYCLE", `The game has a cycle: ${[...names, names[0]].join(" → ")}.`);
    this.positions = positions;
  }

  /** @internal */
  static override readonly kind: string = "cycle";
}

/** A recurrence: a position's value is the `best` of the `gain` of each move, or `terminal` if it has none. */
export interface Recurrence<Value> {
  readonly terminal: Value;
  gain(next: Value, points: number | string): Value;
  best(a: Value, b: Value): Value;
}

/** A position that is being solved. */
class Frame<P, Value> {
  best: Value | undefined = undefined;
  /** The points of the move whose position is being solved above this frame. */
  points: number | string = 0;

  constructor(
    readonly position: P,
    readonly player: Player,
    readonly key: Key,
    readonly moves: Iterator<RulesetMove<P>>,
  ) {}
}

/** Depth-first search with a memo and a stack of its own, so depth costs no call stack. */
export class Search<P, Value> {
  /** A frame stands for its position until that is solved, so meeting one is meeting a cycle. */
  private readonly memo: Record<Player, Map<Key, Value | Frame<P, Value>>>;
  private readonly limits: Required<SolverLimits>;
  /** What the memo holds, in the unit of `maxPositions`. */
  private weight = 0;

  constructor(
    private readonly ruleset: Ruleset<P>,
    private readonly recurrence: Recurrence<Value>,
    limits: SolverLimits | undefined,
  ) {
    const left = new Map();
    this.memo = { left, right: ruleset.partizan ? new Map() : left };
    this.limits = {
      maxPositions: limitOption("maxPositions", limits?.maxPositions ?? 1e6),
      maxMoves: limitOption("maxMoves", limits?.maxMoves ?? 5e7),
    };
  }

  get size(): number {
    const { left, right } = this.memo;
    return left.size + (right === left ? 0 : right.size);
  }

  clear(): void {
    this.memo.left.clear();
    this.memo.right.clear();
    this.weight = 0;
  }

  solve(start: P, player: Player): Value {
    const key = keyOf(this.ruleset, start);
    const known = this.memo[player].get(key);
    if (known !== undefined && !(known instanceof Frame)) return known;
    // So the memo never holds more than two questions' worth.
    if (this.weight > this.limits.maxPositions) this.clear();
    const stack: Frame<P, Value>[] = [];
    try {
      return this.descend(stack, start, player, key);
    } finally {
      for (const frame of stack) this.memo[frame.player].delete(frame.key);
    }
  }

  private descend(stack: Frame<P, Value>[], start: P, first: Player, startKey: Key): Value {
    const { ruleset, recurrence, memo, limits } = this;
    const weightBefore = this.weight;
    let moveCount = 0;
    const refuse = (option: keyof SolverLimits, estimate: number, unit: string): never => {
      const need = `Solving ${nameOf(ruleset, start)}, if its play ends at all, takes at least ${showAmount(estimate)} ${unit}`;
      throw new LimitError(need, { option, estimate, limit: limits[option] });
    };
    const enter = (position: P, player: Player, key: Key): void => {
      this.weight += typeof key === "string" ? 1 + (key.length >> 8) : 1;
      const added = this.weight - weightBefore;
      if (added > limits.maxPositions) refuse("maxPositions", added, "positions");
      const frame = new Frame<P, Value>(
        position,
        player,
        key,
        movesOf(ruleset, position, player)[Symbol.iterator](),
      );
      stack.push(frame);
      memo[player].set(key, frame);
    };
    const offer = (frame: Frame<P, Value>, next: Value): void => {
      const gain = recurrence.gain(next, frame.points);
      frame.best = frame.best === undefined ? gain : recurrence.best(frame.best, gain);
    };

    enter(start, first, startKey);
    for (;;) {
      const frame = stack[stack.length - 1];
      const step = frame.moves.next();
      if (step.done) {
        const value = frame.best ?? recurrence.terminal;
        memo[frame.player].set(frame.key, value);
        stack.pop();
        if (stack.length === 0) return value;
        offer(stack[stack.length - 1], value);
        continue;
      }
      if (++moveCount > limits.maxMoves) refuse("maxMoves", moveCount, "moves");
      frame.points = pointsOf(ruleset, frame.position, step.value);
      const player = opponent(frame.player);
      const key = keyOf(ruleset, step.value.to);
      const known = memo[player].get(key);
      if (known === undefined) enter(step.value.to, player, key);
      else if (known instanceof Frame) throw this.cycle(stack.slice(stack.indexOf(known)));
      else offer(frame, known);
    }
  }

  private cycle(frames: readonly Frame<P, Value>[]): CycleError {
    const positions = frames.map(({ position }) => position);
    return new CycleError(positions, (position) => nameOf(this.ruleset, position));
  }
}
