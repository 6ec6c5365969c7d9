import { lesser } from "../sweep/outlines.js";

/** An entry has 15 bits. It is kept in 16, so that a 32-bit integer holds two, each under a guard bit. */
enum Packing {
  Guards = 0x80008000 | 0,
  /** Above every value of g. */
  Unseen = 0x7f7f,
}

/** An array of small numbers, in which one stretch can be lowered to another, two entries at a time. */
export class Entries {
  readonly values: Uint16Array;
  /** A pair may start at any entry, which an `Int32Array` would not allow. */
  private readonly pairs: DataView;
  private readonly isLittleEndian: boolean;

  constructor(count: number) {
    this.values = new Uint16Array(count).fill(1, 0, 1);
    this.pairs = new DataView(this.values.buffer);
    this.isLittleEndian = this.pairs.getUint8(0) === 1;
    this.values.fill(Packing.Unseen);
  }

  /** Lowers each of `count` entries from `to` on to the one as far after `from`, where that is less. */
  lower(to: number, from: number, count: number): void {
    const { values, pairs, isLittleEndian } = this;
    const end = isLittleEndian ? (to + (count & ~1)) << 1 : 0;
    const offset = (from - to) << 1;
    for (let byte = to << 1; byte < end; byte = (byte + 4) | 0) {
      const pair = pairs.getInt32(byte, true);
      // A guard bit survives just where the entry is no less than the other, and is then spread over its excess.
      const excess = ((pair | Packing.Guards) - pairs.getInt32((byte + offset) | 0, true)) | 0;
      const guards = excess & Packing.Guards;
      pairs.setInt32(byte, (pair - (excess & (guards - (guards >>> 15)))) | 0, true);
    }
    // The last entry may have no partner. On a big-endian machine, none has.
    for (let i = isLittleEndian ? count - 1 : 0; i < count; i++)
      values[to + i] = lesser(values[to + i], values[from + i]);
  }

  /** A quicker `lower` for entries that were never set. */
  copy(to: number, from: number, count: number): void {
    this.values.copyWithin(to, from, from + count);
  }
}
