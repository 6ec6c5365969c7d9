// A candidate is right for all positions if (a) no move leads from P to P, and (b) every other position that has a
// move has one to P. Both are finite questions about its elements.

import { compareLists } from "../../base/collections.js";
import { pastFixedLimit } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { type Heaps, leastPosition, type QuotientCandidate } from "./monoid.js";

/** So that a pair of elements fits 31 bits. */
const LARGEST_ORDER = 2 ** 15;
const BYTES_A_PAIR = 11;

/**
 * Checks the heaps one at a time, from the smallest. For (b) it seeks a position with no move to P, heap by heap.
 * A *state* (x, z) says that the heaps chosen so far have the image x, and that none of them has a move to P if
 * those still to come have the image z. The search starts from each (1, z) with z outside P, and (b) fails just if
 * it can reach some (x, 1). So there are at most order² states, whatever the number of positions.
 */
export class QuotientVerifier {
  private readonly order: number;
  /** The whole multiplication table. */
  private readonly products: Uint16Array;
  private readonly isSeen: Uint8Array;
  /** The states as x · order + z, in order of their least positions, and the place of the state that each came from. */
  private readonly states: Int32Array;
  private readonly origins: Int32Array;
  private count = 0;
  /** How many states there were before each heap. */
  private readonly stages: number[] = [0];

  constructor(
    private readonly candidate: QuotientCandidate,
    meter: Meter,
  ) {
    const { times, parent, largest, isP } = candidate;
    const order = isP.length;
    meter.requireMemory(BYTES_A_PAIR * order * order, `a candidate of order ${order}`);
    if (order > LARGEST_ORDER)
      throw pastFixedLimit(`A candidate for the quotient has order ${order}`, order, LARGEST_ORDER);
    meter.countSteps(order * order);
    this.order = order;
    this.isSeen = new Uint8Array(order * order);
    this.states = new Int32Array(order * order + order);
    this.origins = new Int32Array(order * order + order);
    const products = new Uint16Array(order * order);
    products.set(times[0]);
    for (let x = 1; x < order; x++) {
      const table = times[largest[x]];
      const row = x * order;
      const above = parent[x] * order;
      for (let y = 0; y < order; y++) products[row + y] = table[products[above + y]];
    }
    this.products = products;
    // The starts are not marked as seen: the empty position may well have no move to P, but no other may.
    for (let z = 0; z < order; z++) if (!isP[z]) this.states[this.count++] = z;
  }

  /** The products of an element with all. */
  row(element: number): Uint16Array {
    return this.products.subarray(element * this.order, (element + 1) * this.order);
  }

  /** For each y, whether a heap whose options have these images has a move to P beside y. */
  winsBeside(options: ReadonlySet<number>): Uint8Array {
    const { isP } = this.candidate;
    const wins = new Uint8Array(this.order);
    for (const option of options) {
      const row = this.row(option);
      for (let y = 0; y < row.length; y++) wins[y] |= isP[row[y]];
    }
    return wins;
  }

  /** The least position that breaks (a) by a move in this heap. */
  movesFromPToP(heap: number, image: number, wins: Uint8Array): Heaps | undefined {
    const row = this.row(image);
    const { isP } = this.candidate;
    for (let y = 0; y < row.length; y++)
      if (wins[y] & isP[row[y]]) return [heap, ...leastPosition(this.candidate, y)].sort((a, b) => b - a);
    return undefined;
  }

  /** Takes in the next heap, unless some position then breaks (b). If so it gives the least, and changes nothing. */
  admit(heap: number, image: number, wins: Uint8Array, meter: Meter): Heaps | undefined {
    const { order, products, isSeen, states, origins } = this;
    meter.countSteps(2 * (this.count + order));
    // For each z, a linked list of the elements that this heap takes to z.
    const first = new Int32Array(order).fill(-1);
    const next = new Int32Array(order);
    const row = this.row(image);
    for (let rest = 0; rest < order; rest++) {
      next[rest] = first[row[rest]];
      first[row[rest]] = rest;
    }

    const before = this.count;
    let count = before;
    while (this.stages.length <= heap) this.stages.push(before);
    for (let i = 0; i < count; i++) {
      const x = (states[i] / order) | 0;
      for (let rest = first[states[i] - x * order]; rest >= 0; rest = next[rest]) {
        const state = row[x] * order + rest;
        if (wins[products[x * order + rest]] || isSeen[state]) continue;
        if (rest === 0) {
          for (let j = before; j < count; j++) isSeen[states[j]] = 0;
          return [heap, ...this.positionAt(i)];
        }
        isSeen[state] = 1;
        states[count] = state;
        origins[count++] = i;
      }
    }
    this.count = count;
    return undefined;
  }

  private positionAt(place: number): number[] {
    const heaps: number[] = [];
    let heap = this.stages.length - 1;
    for (let i = place; i >= this.stages[1]; i = this.origins[i]) {
      while (this.stages[heap] > i) heap--;
      heaps.push(heap);
    }
    return heaps;
  }

  /** The least position that the candidate gets wrong, given the images of each heap's options. */
  leastWrong(optionsOf: (heap: number) => ReadonlySet<number>, meter: Meter): Heaps | undefined {
    let least: Heaps | undefined;
    let isOpen = true;
    for (const [heap, [image]] of this.candidate.times.entries()) {
      const options = optionsOf(heap);
      if (options.size === 0) continue;
      meter.countSteps(options.size * this.order);
      const wins = this.winsBeside(options);
      const stuck: Heaps | undefined = isOpen ? this.admit(heap, image, wins, meter) : undefined;
      isOpen &&= !stuck;
      for (const wrong of [stuck, this.movesFromPToP(heap, image, wins)])
        if (wrong && (!least || compareLists(wrong, least) < 0)) least = wrong;
    }
    return least;
  }
}
