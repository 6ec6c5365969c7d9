// g at any bonus, by a search that the far table cuts short: "The search" in docs/proofs/far-bonus.md.
import { Meter } from "../../base/meter.js";
import { type Position, stonesIn } from "../../piles/position.js";
import { sumOf } from "../sweep/box.js";
import { greater, lesser } from "../sweep/outlines.js";
import type { FarTable } from "./table.js";

/**
 * An entry of the memo, with greedy + Low ≤ g ≤ greedy + prize + High. Both stay true as n rises, and as a dominant
 * pile grows. A position replaces any other that has its entry.
 */
enum Known {
  Rank = 0,
  Low = 1,
  High = 2,
  /** The move that last proved a lower bound. */
  Move = 3,
  Cells = 4,
}

/** A move is one integer: the slot of its pile above these bits, and what it leaves there in them. */
enum Leave {
  Bits = 12,
  Mask = 0xfff,
  /** It leaves more than any pile holds. */
  NoMove = Mask,
}

enum Effort {
  /** An upper bound is proved up to this much more tightly than was asked, so that it serves at later n too. */
  Slack = 16,
  /** What a position costs in steps of sweeping, beside one for each option. */
  StepsPerPosition = 100,
}

/** The search recurses for each move, so it gives up on a longer line of play before the stack could overflow. */
export const MOST_MOVES = 300;

/** No line of play is longer than the stones. */
function depthCount(piles: Position): number {
  return Math.min(stonesIn(piles), MOST_MOVES) + 1;
}

/** The memo has 2^bits entries, about one for 32 positions. */
function memoBits(positions: number): number {
  return Math.min(18, Math.max(7, Math.ceil(Math.log2(positions)) - 5));
}

export function searchBytes(piles: Position, positions: number): number {
  const cells = (Known.Cells << memoBits(positions)) + depthCount(piles) * (piles.length + 1);
  return Int32Array.BYTES_PER_ELEMENT * cells;
}

/**
 * Answers questions about the positions of a box that have a pile above 1, each given in ascending order with all the
 * box's slots. With prize = 2n + 1 and greedy = |p| + A(p),
 *
 *     g = 2|p| + prize - min g(q)        greedy ≤ g ≤ greedy + prize        far - distance ≤ g ≤ far.
 */
export class BoundedSearch {
  private prize = 1;
  /** How far the table's prize lies above the present one. */
  private distance = 0;
  private readonly slots: number;
  /** The piles at each depth, from the position that was asked about to the present one. */
  private readonly path: Int32Array;
  /** At each depth, the move that last proved a lower bound. It is tried first, since it often serves again. */
  private readonly replies: Int32Array;
  private readonly memo: Int32Array;
  private readonly hashShift: number;
  private readonly meter: Meter;

  /** @param budget After so many steps in all, or in too long a line of play, a question throws a `LimitError`. */
  constructor(
    readonly table: FarTable,
    budget: number,
  ) {
    const bits = memoBits(table.positions.size);
    const depths = depthCount(table.piles);
    this.meter = new Meter({ maxWork: budget, maxDepth: MOST_MOVES }, () => "The search");
    this.slots = table.piles.length;
    this.path = new Int32Array(depths * this.slots);
    this.replies = new Int32Array(depths).fill(Leave.NoMove);
    this.memo = new Int32Array(Known.Cells << bits);
    this.hashShift = 32 - bits;
  }

  /** g at n, which is at most the table's bonus. It is quicker with the values at n - 1 and n - 2. */
  value(piles: Int32Array, n: number, previous?: number, earlier = previous): number {
    let low = previous ?? 0;
    let high = previous === undefined ? 2 * (sumOf(piles) + n) + 1 : previous + 2;
    // The last step is likely to repeat, and then one question settles a step of 0 or 2.
    let limit = previous === undefined || previous - (earlier as number) < 2 ? low : low + 1;
    for (; low < high; limit = (low + high) >> 1) {
      const bound = this.compare(piles, n, limit);
      if (bound <= limit) high = bound;
      else low = bound;
    }
    return low;
  }

  /** A bound on g at n: an upper bound of at most `limit` if there is one, or else a lower bound above `limit`. */
  compare(piles: Int32Array, n: number, limit: number): number {
    if (2 * n + 1 < this.prize) this.memo.fill(0);
    this.prize = 2 * n + 1;
    this.distance = 2 * (this.table.bonus - n);
    for (let slot = 0; slot < this.slots; slot++) this.path[slot] = piles[slot];
    return this.bound(0, limit);
  }

  /** `compare`, for the position at a depth of the path. */
  private bound(depth: number, limit: number): number {
    const { path, slots, prize, memo, replies } = this;
    const { terms, stride } = this.table.positions;
    const at = depth * slots;
    let rank = 0;
    let stones = 0;
    let alternating = 0;
    for (let slot = 0; slot < slots; slot++) {
      const pile = path[at + slot];
      rank = (rank + terms[slot * stride + pile]) | 0;
      stones = (stones + pile) | 0;
      alternating = (pile - alternating) | 0;
    }
    const greedy = stones + alternating;
    const far = this.table.entries.values[rank];
    // Beside ones alone, g rises with the prize.
    if (path[at + slots - 2] < 2) return far - this.distance;

    // A pile is dominant from 2 more than the other stones, and the last slot's term is its pile.
    const key = rank - greater(0, 2 * path[at + slots - 1] - stones - 2);
    const entry = Known.Cells * (Math.imul(key, 0x9e3779b1) >>> this.hashShift);
    const isKnown = memo[entry + Known.Rank] === key;
    let low = greater(far - this.distance, greedy + (isKnown ? memo[entry + Known.Low] : 0));
    if (low > limit) return low;
    let high = lesser(far, greedy + prize + (isKnown ? memo[entry + Known.High] : 0));
    if (high <= limit) return high;

    if (depth === MOST_MOVES) this.meter.refuse("maxDepth", depth + 1, "moves");
    this.meter.countWork(Effort.StepsPerPosition + stones);
    const total = 2 * stones + prize;
    const optionLimit = total - limit - 1;
    let move = isKnown ? memo[entry + Known.Move] : Leave.NoMove;
    let least = this.boundAfter(depth, move, optionLimit);
    if (least > optionLimit && replies[depth] !== move)
      least = this.boundAfter(depth, replies[depth], optionLimit);
    if (least > optionLimit) least = this.boundOptions(depth, 2 * stones - greedy, optionLimit);
    if (least > optionLimit) high = total - least;
    else {
      low = total - least;
      move = replies[depth];
    }
    memo[entry + Known.Rank] = key;
    memo[entry + Known.Low] = low - greedy;
    memo[entry + Known.High] = high - greedy - prize;
    memo[entry + Known.Move] = move;
    return total - least;
  }

  /** `compare`, for the option that a move leaves. A move that cannot be made is not within the limit. */
  private boundAfter(depth: number, move: number, limit: number): number {
    const { path, slots } = this;
    const from = depth * slots;
    const to = from + slots;
    const moved = move >> Leave.Bits;
    const leave = move & Leave.Mask;
    if (leave >= path[from + moved]) return limit + 1;
    let slot = slots - 1;
    for (; slot > moved; slot--) path[to + slot] = path[from + slot];
    for (; slot > 0 && path[from + slot - 1] > leave; slot--) path[to + slot] = path[from + slot - 1];
    path[to + slot] = leave;
    while (--slot >= 0) path[to + slot] = path[from + slot];
    const bound = this.bound(depth + 1, limit);
    if (bound <= limit) this.replies[depth] = move;
    return bound;
  }

  /**
   * `compare`, for the least g among the options. It tries the largest pile first, and in each pile the largest take.
   * In that order greedy values only rise, both along a line and from the start of one line to that of the next.
   * @param firstGreedy The greedy value of the option that takes all of the largest pile.
   */
  private boundOptions(depth: number, firstGreedy: number, limit: number): number {
    const { path, slots, distance } = this;
    const { values } = this.table.entries;
    const { terms, stride } = this.table.positions;
    const at = depth * slots;
    let firstRank = 0;
    for (let slot = 1; slot < slots; slot++) firstRank += terms[slot * stride + path[at + slot - 1]];

    // No option so far has a g below this.
    let least = limit + 1 + Effort.Slack;
    for (let moved = slots - 1; firstGreedy < least; moved--) {
      const size = path[at + moved];
      const below = moved > 0 ? path[at + moved - 1] : 0;
      let rank = firstRank;
      let greedy = firstGreedy;
      // What is left of the pile starts in slot 0, and moves up a slot as it passes each other pile.
      for (let slot = 0, from = 0; size > below && slot <= moved && greedy < least; slot++) {
        const to = path[at + slot];
        const row = slot * stride;
        const base = rank - terms[row + from];
        const rise = greedyRise(slots - slot);
        const end = rise === 0 ? to : lesser(to, from + ((least - greedy + 1) >> 1));
        for (let leave = from; leave < end; leave++) {
          const low = (values[(base + terms[(row + leave) | 0]) | 0] - distance) | 0;
          // Nearly all options stop here.
          if (low >= least) continue;
          let bound = greater(low, greedy + rise * (leave - from));
          if (bound <= limit) bound = this.boundAfter(depth, (moved << Leave.Bits) | leave, limit);
          if (bound <= limit) return bound;
          least = lesser(least, bound);
        }
        rank = base + terms[row + to];
        greedy += rise * (to - from);
        from = to;
      }
      if (below === 0) break;
      firstRank += terms[moved * stride + size] - terms[moved * stride + below];
      firstGreedy += greedyRise(slots - moved) * (size - below);
    }
    return least;
  }
}

/** What one stone adds to the greedy value in the largest pile (place 1), the next (place 2), and so on. */
function greedyRise(place: number): number {
  return (place & 1) << 1;
}
