// In most octal games, nearly all nim-values have an odd number of bits within some mask. Those heaps are
// *common*, and the others *rare*. Two common heaps add up to an even number of such bits, so whether a value
// with an odd number is an option can be told from the rare heaps alone.
// Any colouring gives right answers. A good one only saves time.

export interface Colouring {
  readonly mask: number;
  /** 1 if odd and even heaps swap roles, which works when all splits take an odd number, or all an even one. */
  readonly alternates: 0 | 1;
}

/** 1 if a value has an odd number of bits within the mask. */
export function parity(value: number, mask: number): number {
  let bits = value & mask;
  for (let shift = 16; shift > 0; shift >>= 1) bits ^= bits >>> shift;
  return bits & 1;
}

/** The parity that makes a heap common. Splitting it into two common heaps gives only the other parity. */
export function commonParity({ alternates }: Colouring, heap: number, splits: readonly number[]): number {
  return 1 ^ (alternates & (heap + splits[0]));
}

/** The colouring with the fewest rare heaps. `bound` is a power of two above all the values. */
export function bestColouring(
  values: Uint32Array,
  bound: number,
  splits: readonly number[],
): { colouring: Colouring; rareHeaps: number } {
  let best: Colouring = { mask: 0, alternates: 0 };
  let bestLead = -Infinity;
  const mayAlternate = splits.every((take) => (take - splits[0]) % 2 === 0);
  for (const alternates of mayAlternate ? ([0, 1] as const) : ([0] as const)) {
    const leads = new Int32Array(bound);
    for (let heap = 1; heap < values.length; heap++) {
      leads[values[heap]] += commonParity({ mask: 0, alternates }, heap, splits) === 0 ? 1 : -1;
    }
    // Now leads[mask] becomes the number of common heaps less the number of rare ones.
    walshTransform(leads);
    leads.forEach((lead, mask) => {
      if (lead > bestLead) [best, bestLead] = [{ mask, alternates }, lead];
    });
  }
  return { colouring: best, rareHeaps: (values.length - 1 - bestLead) / 2 };
}

/** Replaces each entry, at an index `mask`, by the sum of all entries with the sign (-1)^parity(index, mask). */
function walshTransform(entries: Int32Array): void {
  for (let bit = 1; bit < entries.length; bit *= 2) {
    for (let i = 0; i < entries.length; i++) {
      if (i & bit) continue;
      const [without, withBit] = [entries[i], entries[i + bit]];
      entries[i] = without + withBit;
      entries[i + bit] = without - withBit;
    }
  }
}
