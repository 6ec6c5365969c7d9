// The positions that a search has met, each with its gaps cut to at most L: "The cut" in docs/proofs/many-piles.md.

import { pastFixedLimit } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import type { Position } from "../../piles/position.js";
import { cancelsEveryPair } from "../closed/pairs.js";

/** A gap and a budget must each fit a byte. */
export const LONGEST_CUT = 255;

/** A position is a record in one array of bytes, and is named by where that starts. Its piles are counted first. */
export enum Byte {
  /** The mover is guessed to win from this budget up, and to lose below the next. */
  WinsFrom = 4,
  LosesBelow = 5,
  /** The same, as claimed to the check. */
  ClaimedFrom = 6,
  ClaimedBelow = 7,
  /** Gap i is how far pile i exceeds the next, counting from 0 at the largest. Zeros pad the last word. */
  Gaps = 8,
}

/** What it takes to build and find a position, in steps that last about as long as those of the sweep. */
const STEPS_PER_POSITION = 200;
const STEPS_PER_GAP = 10;
const STEPS_A_REPORT: number = 2 ** 16;
/** A position's share of the stacks of the guess and the check. */
const STACK_BYTES = 16;
const MOST_BYTES: number = 2 ** 30;

export class CutPositions {
  /** |N|. */
  readonly n: number;
  bytes: Uint8Array = new Uint8Array(1024);
  private words = new Int32Array(this.bytes.buffer);
  /** Where the next record starts. A position is built there, and is kept only if it is new. */
  private end = 4;
  /** A hash table of the records, at most half full, with 0 for none. */
  private slots = new Int32Array(128);
  private count = 0;
  private steps = 0;
  private readonly cancelsPairs: boolean;

  constructor(
    private readonly bonus: number,
    readonly cut: number,
    /** That of the present question. */
    public meter: Meter,
  ) {
    this.n = Math.abs(bonus);
    this.cancelsPairs = cancelsEveryPair(bonus);
  }

  get size(): number {
    return this.bytes.length + this.slots.byteLength + STACK_BYTES * this.count;
  }

  pileCount(position: number): number {
    return this.words[position >> 2];
  }

  /** The cut of ascending piles. */
  of(piles: Position): number {
    const last = piles.length - 1;
    this.reserve(piles.length);
    for (let i = 0; i <= last; i++)
      this.bytes[this.end + Byte.Gaps + i] = Math.min(this.cut, piles[last - i] - (piles[last - i - 1] ?? 0));
    return this.intern(piles.length);
  }

  /** The cut of the option in which a pile is lowered into a run, and splits that into `above` and `below`. */
  option(position: number, pile: number, run: number, above: number, below: number): number {
    const count = this.pileCount(position);
    this.reserve(count);
    const { bytes, cut } = this;
    const gaps = position + Byte.Gaps;
    const first = this.end + Byte.Gaps;
    let to = first;
    for (let i = 0; i < pile; i++) bytes[to++] = bytes[gaps + i];
    // Where the pile was, two runs join.
    if (pile > 0) bytes[to - 1] = Math.min(cut, bytes[to - 1] + (pile < run ? bytes[gaps + pile] : above));
    for (let i = pile + 1; i < run; i++) bytes[to++] = bytes[gaps + i];
    if (pile < run) bytes[to++] = above;

    let next = run + 1;
    if (below > 0) bytes[to++] = below;
    else if (next < count) {
      // The pile now equals the next. If the two cancel, the runs on both sides of them join.
      if (this.cancelsPairs || (next === count - 1 && bytes[gaps + next] === 1)) {
        if (to > first) bytes[to - 1] = Math.min(cut, bytes[to - 1] + bytes[gaps + next]);
        next++;
      } else bytes[to++] = 0;
    }
    while (next < count) bytes[to++] = bytes[gaps + next++];
    return this.intern(to - first);
  }

  /** Passes on the steps that are not yet reported. */
  report(moreBytes = 0): void {
    const { steps } = this;
    this.steps = 0;
    this.meter.countWork(steps);
    this.meter.requireMoreMemory(this.size + moreBytes);
  }

  /** The record that equals the one being built, which has `count` gaps. */
  private intern(count: number): number {
    const { bytes, words, slots, end } = this;
    this.steps += STEPS_PER_POSITION + STEPS_PER_GAP * count;
    if (this.steps > STEPS_A_REPORT) this.report();

    words[end >> 2] = count;
    for (let i = count; i & 3; i++) bytes[end + Byte.Gaps + i] = 0;
    const mask = slots.length - 1;
    let slot = this.hash(end) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask)
      if (this.areEqual(slots[slot], end)) return slots[slot];

    // The empty position is lost with any budget under n if N > 0, and won otherwise.
    const winsFrom = count > 0 || this.bonus > 0 ? this.n : 0;
    bytes[end + Byte.WinsFrom] = bytes[end + Byte.ClaimedFrom] = winsFrom;
    bytes[end + Byte.LosesBelow] = bytes[end + Byte.ClaimedBelow] = count > 0 ? 0 : winsFrom;
    slots[slot] = end;
    this.end += recordSize(count);
    if (2 * ++this.count > mask) this.rehash();
    return end;
  }

  private hash(position: number): number {
    const { words } = this;
    let hash = words[position >> 2];
    for (let i = (position + Byte.Gaps) >> 2, end = (position + recordSize(hash)) >> 2; i < end; i++) {
      hash = Math.imul(hash ^ words[i], 0x9e3779b1);
      hash ^= hash >>> 16;
    }
    hash = Math.imul(hash, 0x85ebca6b);
    return hash ^ (hash >>> 15);
  }

  private areEqual(a: number, b: number): boolean {
    const { words } = this;
    const count = words[a >> 2];
    if (count !== words[b >> 2]) return false;
    for (let i = Byte.Gaps; i < Byte.Gaps + count; i += 4)
      if (words[(a + i) >> 2] !== words[(b + i) >> 2]) return false;
    return true;
  }

  private rehash(): void {
    this.report(2 * this.slots.byteLength);
    const slots = new Int32Array(2 * this.slots.length);
    for (let position = 4; position < this.end; position += recordSize(this.pileCount(position))) {
      let slot = this.hash(position) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = position;
    }
    this.slots = slots;
  }

  /** Makes room to build a position of `count` piles. */
  private reserve(count: number): void {
    const needed = this.end + recordSize(count);
    if (needed <= this.bytes.length) return;
    const length = Math.min(2 * needed, MOST_BYTES);
    this.report(length);
    if (needed > length) throw pastFixedLimit("The search has too many bytes of positions", needed, length);
    const bytes = new Uint8Array(length);
    bytes.set(this.bytes);
    [this.bytes, this.words] = [bytes, new Int32Array(bytes.buffer)];
  }
}

function recordSize(count: number): number {
  return Byte.Gaps + ((count + 3) & ~3);
}
