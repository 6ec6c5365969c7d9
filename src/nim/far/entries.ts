import { lesser } from "../sweep/outlines.js";

/** An entry has 15 bits. It is kept in 16, so that a 32-bit integer holds two, each under a guard bit. */
enum Packing {
  Guards = 0x80008000 | 0,
  /** Both bytes of an entry that is above every value of g. */
  UnseenByte = 0x7f,
}

export const BYTES_PER_ENTRY = 2;

/** An array of small numbers, in which one stretch can be lowered to another, two entries at a time. */
export class Entries {
  readonly view: DataView;
  private readonly bytes: Uint8Array;

  constructor(count: number) {
    this.bytes = new Uint8Array(BYTES_PER_ENTRY * count).fill(Packing.UnseenByte);
    this.view = new DataView(this.bytes.buffer);
  }

  /** Lowers each of `count` entries from `to` on to the one as far after `from`, where that is less. */
  lower(to: number, from: number, count: number): void {
    const { view } = this;
    const end = (to + (count & ~1)) << 1;
    const offset = (from - to) << 1;
    for (let byte = to << 1; byte < end; byte = (byte + 4) | 0) {
      const pair = view.getInt32(byte, true);
      // A guard bit survives just where the entry is no less than the other, and is then spread over its excess.
      const excess = ((pair | Packing.Guards) - view.getInt32((byte + offset) | 0, true)) | 0;
      const guards = excess & Packing.Guards;
      view.setInt32(byte, (pair - (excess & (guards - (guards >>> 15)))) | 0, true);
    }
    const last = count - 1;
    setEntry(view, to + last, lesser(entryAt(view, to + last), entryAt(view, from + last)));
  }

  /** A quicker `lower` for entries that were never set. */
  copy(to: number, from: number, count: number): void {
    this.bytes.copyWithin(to << 1, from << 1, (from + count) << 1);
  }
}

export function entryAt(view: DataView, index: number): number {
  return view.getUint16(index << 1, true);
}

export function setEntry(view: DataView, index: number, value: number): void {
  view.setUint16(index << 1, value, true);
}
