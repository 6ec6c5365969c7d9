// The one walk of a finite game: depth first, with a memo and a stack of its own, so depth costs no call stack.
import { LimitError } from "../base/errors.js";
import { HEAP_OPTION } from "../base/memory-guard.js";
import type { Meter } from "../base/meter.js";
import type { Points } from "./algebra.js";
import { CycleError } from "./cycle-error.js";
import { commonMoves } from "./impartial.js";
import { countKey, countSplit, foresee, weightOf } from "./keys.js";
import type { Rules } from "./rules.js";
import { type Key, opponent, type Player, type RulesetMove } from "./ruleset.js";

/**
 * Which options of a position a fold sees:
 * - `"mover"`: those of the player to move, so that a position has a value for each player.
 * - `"common"`: those of an impartial game, as Left's. If the game is not, the walk throws a `PartizanError`.
 * - `"both"`: Left's and then Right's, with nobody to move.
 */
export type View = "mover" | "common" | "both";

/** The move to an option. It is valid only during the call that receives it. */
export interface WalkedMove<P> {
  readonly position: P;
  readonly player: Player;
  readonly points: Points;
  /** How many times the move also scores N. */
  readonly bonuses: Points;
  /** Whether the mover keeps the turn. With nobody to move, or in one part of a sum, whether the move says `again`. */
  readonly again: boolean;
}

/** Values that add over independent parts. */
export interface Addition<P, Value> {
  readonly zero: Value;
  /** Adds the value of one more part to the total of those before it. */
  add(total: Value, value: Value, part: P): Value;
}

/** A question about a game: how a position's value follows from those of its options. A value is never undefined. */
export interface Fold<P, Value, Tally = Value> {
  /** Takes one more option into the tally, which starts as undefined. */
  add(tally: Tally | undefined, option: Value, step: WalkedMove<P>): Tally;
  /** The value, once all options are in. With none, the tally is still undefined. */
  finish(tally: Tally | undefined, position: P, player: Player): Value;
  /** If given, positions are split into the ruleset's `components`, and only those are walked. */
  readonly sum?: Addition<P, Value>;
}

/** A position that is being solved, and the move that is being tried there. */
class Frame<P, Tally> implements WalkedMove<P> {
  tally: Tally | undefined = undefined;
  points: Points = 0;
  bonuses: Points = 0;
  again = false;

  constructor(
    readonly position: P,
    public player: Player,
    readonly key: Key,
    public moves: Iterator<RulesetMove<P>>,
  ) {}
}

/** A position whose components are being added up. */
class PartialSum<P, Value> {
  part: P | undefined = undefined;

  constructor(
    readonly parts: Iterator<P>,
    public total: Value,
  ) {}
}

type Stack<P, Value, Tally> = (Frame<P, Tally> | PartialSum<P, Value>)[];

/** Solves positions by a fold, and remembers them. It gives right answers after any error. */
export class Walk<P, Value, Tally = Value> {
  /** A frame stands for its position until that is solved, so meeting one is meeting a cycle. */
  private readonly memo: Record<Player, Map<Key, Value | Frame<P, Tally>>>;
  private readonly sum: Addition<P, Value> | undefined;
  /** What the memo holds, in the unit of `maxPositions`. */
  private weight = 0;

  constructor(
    private readonly rules: Rules<P>,
    private readonly meter: Meter,
    private readonly view: View,
    private readonly fold: Fold<P, Value, Tally>,
  ) {
    const left = new Map();
    this.memo = { left, right: view === "mover" ? new Map() : left };
    this.sum = rules.hasComponents ? fold.sum : undefined;
  }

  /** How many values are remembered. */
  get size(): number {
    const { left, right } = this.memo;
    return left.size + (right === left ? 0 : right.size);
  }

  clear(): void {
    this.memo.left.clear();
    this.memo.right.clear();
    this.weight = 0;
  }

  /** The value of a position, if that takes no work. */
  recall(position: P, player: Player = "left"): Value | undefined {
    const known = this.memo[player].get(this.rules.memoKey(position));
    return known instanceof Frame ? undefined : known;
  }

  /** The value of a normalized position. Only the view `"mover"` needs the player. */
  solve(start: P, player: Player = "left"): Value {
    const known = this.recall(start, player);
    if (known !== undefined) return known;
    // So the memo never holds more than two questions' worth.
    if (this.weight > this.meter.limits.maxPositions) this.clear();
    const subject = (): string => `Solving ${this.rules.name(start)}, if its play ends at all,`;
    return this.meter.ask(
      subject,
      () => this.descend(start, player),
      () => this.rules.remedy(start),
    );
  }

  private descend(start: P, player: Player): Value {
    foresee(this.meter, (this.rules.facts.fewestPositions?.(start, this.sum !== undefined) ?? 0) - this.size);
    const stack: Stack<P, Value, Tally> = [];
    try {
      // Each call below gives a value for the top of the stack to take in, or else has pushed a new top.
      let value = this.reach(stack, start, player);
      while (stack.length > 0) {
        const top = stack[stack.length - 1];
        value = top instanceof Frame ? this.nextMove(stack, top, value) : this.nextPart(stack, top, value);
      }
      return value as Value;
    } catch (error) {
      // What has filled the heap must not be kept.
      if (error instanceof LimitError && error.option === HEAP_OPTION) this.clear();
      throw error;
    } finally {
      for (const top of stack) if (top instanceof Frame) this.memo[top.player].delete(top.key);
    }
  }

  private nextMove(
    stack: Stack<P, Value, Tally>,
    frame: Frame<P, Tally>,
    option: Value | undefined,
  ): Value | undefined {
    const { rules, fold, view } = this;
    const { position, player } = frame;
    if (option !== undefined) frame.tally = fold.add(frame.tally, option, frame);

    const { done, value: move } = frame.moves.next();
    if (!done) {
      this.meter.countMoves(1);
      frame.points = rules.points(position, move);
      frame.bonuses = rules.bonuses(position, move);
      frame.again = view === "both" || this.sum ? move.again === true : rules.keepsTurn(move, player);
      return this.reach(stack, move.to, frame.again ? player : opponent(player));
    }
    if (view === "both" && player === "left") {
      frame.player = "right";
      frame.moves = rules.moves(position, "right")[Symbol.iterator]();
      return undefined;
    }
    const value = fold.finish(frame.tally, position, player);
    this.memo[player].set(frame.key, value);
    stack.pop();
    return value;
  }

  private nextPart(
    stack: Stack<P, Value, Tally>,
    partial: PartialSum<P, Value>,
    value: Value | undefined,
  ): Value | undefined {
    if (value !== undefined)
      partial.total = (this.sum as Addition<P, Value>).add(partial.total, value, partial.part as P);
    const { done, value: part } = partial.parts.next();
    if (!done) {
      // Counted, in case there is no end to the parts.
      this.meter.countSteps(16);
      partial.part = part;
      return this.enter(stack, part, "left");
    }
    stack.pop();
    return partial.total;
  }

  private reach(stack: Stack<P, Value, Tally>, position: P, player: Player): Value | undefined {
    if (!this.sum) return this.enter(stack, position, this.view === "mover" ? player : "left");
    countSplit(this.meter, position);
    stack.push(new PartialSum(this.rules.components(position)[Symbol.iterator](), this.sum.zero));
    return undefined;
  }

  private enter(stack: Stack<P, Value, Tally>, position: P, player: Player): Value | undefined {
    const { rules, meter } = this;
    const key = rules.memoKey(position);
    countKey(meter, key);
    const known = this.memo[player].get(key);
    if (known instanceof Frame) throw this.cycle(stack.slice(stack.indexOf(known)));
    if (known !== undefined) return known;

    meter.countPositions(weightOf(key));
    this.weight += weightOf(key);
    const moves =
      this.view === "common" ? commonMoves(rules, meter, position) : rules.moves(position, player);
    const frame = new Frame<P, Tally>(position, player, key, moves[Symbol.iterator]());
    stack.push(frame);
    this.memo[player].set(key, frame);
    return undefined;
  }

  private cycle(frames: Stack<P, Value, Tally>): CycleError {
    const positions = frames.flatMap((frame) => (frame instanceof Frame ? [frame.position] : []));
    return new CycleError(positions, (position) => this.rules.name(position));
  }
}
