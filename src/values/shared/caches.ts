// All that is remembered between operations. It may be forgotten at any moment, at a cost only in time.

const FEWEST_SLOTS = 2 ** 11;
const MOST_SLOTS = 2 ** 21;
/** In forms, options and words of long numbers. An operation that is under way has more to lose. */
const MOST_HELD = { between: 2 ** 20, during: 2 ** 22 };

type Numbered = { readonly id: number };

/** Results for pairs of forms, in a hash table that starts afresh when it is full. */
export class PairCache<Result> {
  private ids = new Float64Array(0);
  private results: (Result | undefined)[] = [];
  private size = 0;

  constructor() {
    this.clear();
  }

  get(g: Numbered, h: Numbered): Result | undefined {
    return this.results[this.slotOf(g.id, h.id)];
  }

  set(g: Numbered, h: Numbered, result: Result): void {
    if (2 * this.size > this.results.length) this.makeRoom();
    this.write(g.id, h.id, result);
  }

  clear(slots = FEWEST_SLOTS): void {
    this.ids = new Float64Array(2 * slots);
    this.results = new Array(slots).fill(undefined);
    this.size = 0;
  }

  /** The pair's slot, or the empty one where it would go. No form has the id 0. */
  private slotOf(first: number, second: number): number {
    const { ids } = this;
    const mask = this.results.length - 1;
    let slot = scramble(Math.imul(first, 0x9e3779b1) + second) & mask;
    while (ids[2 * slot] !== 0 && (ids[2 * slot] !== first || ids[2 * slot + 1] !== second)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private write(first: number, second: number, result: Result): void {
    const slot = this.slotOf(first, second);
    this.ids[2 * slot] = first;
    this.ids[2 * slot + 1] = second;
    this.results[slot] = result;
    this.size++;
  }

  private makeRoom(): void {
    const { ids, results } = this;
    this.clear(Math.min(MOST_SLOTS, 4 * results.length));
    if (results.length === MOST_SLOTS) return;
    results.forEach((result, slot) => {
      if (result !== undefined) this.write(ids[2 * slot], ids[2 * slot + 1], result);
    });
  }
}

/** Spreads the bits of an integer over 30, which the engine stores without a box. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 2;
}

const caches: { clear(): void }[] = [];

/** Registers a cache, so that it is emptied with the others. */
export function cache<Cache extends { clear(): void }>(created: Cache): Cache {
  caches.push(created);
  return created;
}

let held = 0;

/** Notes that the caches keep so much more alive, and empties them when they are full. */
export function hold(amount: number): void {
  held += amount;
  if (held > MOST_HELD.during) forget();
}

/** Called as an operation ends. */
export function tidy(): void {
  if (held > MOST_HELD.between) forget();
}

export function forget(): void {
  for (const registered of caches) registered.clear();
  held = 0;
}
