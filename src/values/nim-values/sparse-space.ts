// The sparse-space method. A value of the common kind is an option only through a rare part, and there are few
// of those to try. A value of the rare kind nearly always is an option, and a short search shows it.
import type { Code } from "./code.js";
import { bestColouring, type Colouring, commonParity, parity } from "./colouring.js";

/** How many heaps are marked at once. */
const BLOCK = 8;
/** With more than one rare heap in this many, it is quicker to try every split. */
const SPARSENESS = 4;
/** A search tries so many parts with one kind of split, and then with the next. */
const STRETCH = 1024;

/** Finds the values of a game with splits, from one heap up to twice that heap. */
export class SparseSpace {
  /** The values again, in 16 bits, so that one read fetches two. */
  private readonly values: DataView;
  /** 1 at `BLOCK * value + i` if the value is known to be an option of the block's i-th heap. */
  private readonly marks: Uint8Array;
  /** Without one, all heaps count as common, and every value is searched for. */
  private readonly colouring: Colouring | undefined;
  /** The rare heaps from BLOCK on, ascending. */
  private readonly rare: number[] = [];
  /** The common heaps that can be the smaller part of a split. The first `favourites` are tried for all heaps. */
  private readonly common: number[] = [];
  private favourites = 0;
  /** The places in `common` at which searches of this block have ended. */
  private hits: number[] = [];
  private promotions = 0;
  private blockStart = -BLOCK;
  /** How many splits have been tried for the latest heap. */
  looks = 0;

  /** Whether the heaps so far are enough for the method, and their values, all below `bound`, fit in 16 bits. */
  static suits({ splits, reach }: Code, heaps: number, bound: number): boolean {
    return splits.length > 0 && heaps >= 4 * (reach + BLOCK) && bound <= 2 ** 16;
  }

  /** `bound` is a power of two. It must stay above all values. */
  constructor(
    private readonly code: Code,
    known: Uint32Array,
    private readonly bound: number,
  ) {
    this.values = new DataView(new ArrayBuffer(4 * known.length));
    this.marks = new Uint8Array(BLOCK * bound);
    const { colouring, rareHeaps } = bestColouring(known, bound, code.splits);
    this.colouring = SPARSENESS * rareHeaps < known.length ? colouring : undefined;
    for (let heap = 0; heap < known.length; heap++) this.record(heap, known[heap]);
  }

  /** Finds and records the value of the next heap. `others` are its options that are no splits. */
  next(heap: number, others: readonly number[]): number {
    const { marks, code } = this;
    this.looks = 0;
    if (heap >= this.blockStart + BLOCK) this.startBlock(heap);
    const lane = heap - this.blockStart;
    for (const take of code.splits) {
      for (let part = 1; part < BLOCK; part++) marks[BLOCK * this.splitValue(heap - take, part) + lane] = 1;
    }
    // Equal parts may have marked 0, though the rules forbid them.
    if (code.gap > 0) marks[lane] = Number(code.splits.some((take) => this.hasTwins(heap - take)));
    for (const value of others) marks[BLOCK * value + lane] = 1;

    let value = 0;
    while (value < this.bound && (marks[BLOCK * value + lane] === 1 || this.search(heap, value))) value++;
    this.record(heap, value);
    return value;
  }

  private valueOf(heap: number): number {
    return this.values.getUint16(2 * heap, true);
  }

  private splitValue(rest: number, part: number): number {
    return this.valueOf(part) ^ this.valueOf(rest - part);
  }

  private isRare(heap: number, value: number): boolean {
    const { colouring, code } = this;
    return (
      colouring !== undefined && parity(value, colouring.mask) !== commonParity(colouring, heap, code.splits)
    );
  }

  private record(heap: number, value: number): void {
    this.values.setUint16(2 * heap, value, true);
    if (heap >= BLOCK && this.isRare(heap, value)) this.rare.push(heap);
    // The next heap can be split in half.
    const half = (heap + 1) >> 1;
    if (heap % 2 === 1 && half >= BLOCK && !this.isRare(half, this.valueOf(half))) this.common.push(half);
  }

  private startBlock(heap: number): void {
    const { common, rare } = this;
    this.favourites = Math.min(common.length, this.colouring ? 32 + (rare.length >> 1) : heap);
    // A part that has given a value which no favourite gave is likely to do so again.
    for (const hit of this.hits) {
      const place = this.promotions++ % this.favourites;
      [common[place], common[hit]] = [common[hit], common[place]];
    }
    this.hits = [];
    this.blockStart = heap;
    this.marks.fill(0);
    for (const take of this.code.splits) {
      // A rare part that is left out here goes with a part below BLOCK, and those are tried heap by heap.
      let fitting = rare.length;
      while (fitting > 0 && rare[fitting - 1] >= heap - take) fitting--;
      this.markBlock(heap - take, rare, fitting);
      this.markBlock(heap - take, common, this.favourites);
    }
  }

  /** Splits the first `count` parts off `rest` beans, and off each of the next seven numbers of beans. */
  private markBlock(rest: number, parts: readonly number[], count: number): void {
    const { values, marks } = this;
    for (let i = 0; i < count; i++) {
      const twice = Math.imul(values.getUint16(parts[i] << 1, true), 0x10001);
      const others = (rest - parts[i]) << 1;
      // All reads come before the writes, or each would wait to see whether a write had changed it.
      const a = twice ^ values.getInt32(others, true);
      const b = twice ^ values.getInt32(others + 4, true);
      const c = twice ^ values.getInt32(others + 8, true);
      const d = twice ^ values.getInt32(others + 12, true);
      marks[(a & 0xffff) << 3] = marks[((a >>> 16) << 3) | 1] = 1;
      marks[((b & 0xffff) << 3) | 2] = marks[((b >>> 16) << 3) | 3] = 1;
      marks[((c & 0xffff) << 3) | 4] = marks[((c >>> 16) << 3) | 5] = 1;
      marks[((d & 0xffff) << 3) | 6] = marks[((d >>> 16) << 3) | 7] = 1;
    }
    this.looks += BLOCK * count;
  }

  /** Whether a value that is not marked is an option all the same. */
  private search(heap: number, value: number): boolean {
    const { common, favourites, code } = this;
    const isSettled = value === 0 && code.gap > 0;
    if (isSettled || (this.colouring && !this.isRare(heap, value))) return false;
    for (let from = favourites; from < common.length; from += STRETCH) {
      const to = Math.min(from + STRETCH, common.length);
      for (const take of code.splits) {
        const hit = this.seek(heap - take, value, from, to);
        this.looks += hit - from;
        if (hit === to) continue;
        this.hits.push(hit);
        return true;
      }
    }
    return false;
  }

  /** The first place in `common`, from `from` on, whose part splits `rest` beans into the value; or else `to`. */
  private seek(rest: number, value: number, from: number, to: number): number {
    const { values, common } = this;
    for (let i = from; i < to; i++) {
      const part = common[i];
      if ((values.getUint16(part << 1, true) ^ values.getUint16((rest - part) << 1, true)) === value)
        return i;
    }
    return to;
  }

  /** Whether two unequal parts of `rest` beans have the same value. */
  private hasTwins(rest: number): boolean {
    let part = 1;
    while (2 * part < rest && this.splitValue(rest, part) !== 0) part++;
    this.looks += part;
    return 2 * part < rest;
  }
}
