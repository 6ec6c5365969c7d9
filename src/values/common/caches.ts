// All that is remembered between operations. Nothing is forgotten within one sum or one comparison, which would
// then solve the same subgames again and again. There, only the limits on steps and on the heap bound the caches.
import { pastFixedLimit } from "../../base/errors.js";

const FEWEST_SLOTS = 2 ** 11;
/** A table that has outgrown `kept` starts afresh when it safely can. An array longer than `ever` would be a slow one. */
const MOST_SLOTS = { kept: 2 ** 21, ever: 2 ** 25 };
/** In forms, options and words of long numbers. An operation that is under way has more to lose. */
const MOST_HELD = { between: 2 ** 20, during: 2 ** 22 };

type Numbered = { readonly id: number };

/** Results for pairs of forms, in a hash table. */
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
    if (2 * this.size > this.results.length) this.grow();
    this.write(g.id, h.id, result);
  }

  /** Starts afresh if it is nearly full, so that it seldom need grow. Call it only where no result is still needed. */
  trim(): void {
    if (this.size > 0.47 * MOST_SLOTS.kept) this.clear(MOST_SLOTS.kept);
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

  private grow(): void {
    const { ids, results, size } = this;
    if (results.length === MOST_SLOTS.ever) {
      throw pastFixedLimit(`One operation must remember more than ${size} pairs of games`, size + 1, size);
    }
    this.clear((results.length < MOST_SLOTS.kept ? 4 : 2) * results.length);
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

type Clearable = { clear(): void };

const caches: Clearable[] = [];
const lastingCaches: Clearable[] = [];

/** Registers a cache, so that it is emptied with the others. */
export function cache<Cache extends Clearable>(created: Cache): Cache {
  caches.push(created);
  return created;
}

/** The same, for one that must last until the operation ends. */
export function lasting<Cache extends Clearable>(created: Cache): Cache {
  lastingCaches.push(created);
  return created;
}

/** What has been held since the caches, and since the lasting ones, were emptied. */
const held = { lately: 0, inAll: 0 };

/** Notes that the caches keep so much more alive. */
export function hold(amount: number): void {
  held.lately += amount;
  held.inAll += amount;
}

/** Called between the sums of a long operation. */
export function makeRoom(): void {
  if (held.lately <= MOST_HELD.during) return;
  for (const registered of caches) registered.clear();
  held.lately = 0;
}

/** Called when no operation is under way. */
export function tidy(): void {
  if (held.inAll > MOST_HELD.between) forget();
}

export function forget(): void {
  for (const registered of [...caches, ...lastingCaches]) registered.clear();
  held.lately = held.inAll = 0;
}
