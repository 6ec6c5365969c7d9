// One level of the cells: "One position" in docs/proofs/theorem-proofs.md.
import { entryOf } from "../../base/collections.js";
import type { AffineCell } from "./checker/cells.js";
import { lcm, orderOf } from "./checker/integers.js";
import { familyReach, type Profile } from "./profile.js";

/** At the bonus first + i·stride, for 0 ≤ i ≤ last, the payoff less the gap is value + i·rise. */
type Slice = Readonly<Record<"first" | "stride" | "last" | "value" | "rise", bigint>>;

/** Whether a cell has points at every height. */
export function isEndless({ y, J, K }: AffineCell): boolean {
  return y[1] + K > 0 || J === Infinity;
}

/** Where a cell meets a level, at least as far as |N| = reach. */
function sliceCell(cell: AffineCell, level: bigint, d: number, reach: bigint): Slice | undefined {
  if (level < cell.y[0] || (!isEndless(cell) && level >= cell.y[0] + cell.P * cell.J)) return undefined;
  const numbers = [...cell.N, ...cell.y, cell.P, cell.K, ...cell.f.subarray(3 * d, 3 * d + 3)];
  const [N0, Q, y0, y1, P, K, a, b, e] = numbers.map(BigInt);
  // The level is reached at j = (above - y1·m) / P, which must be whole, at least 0, and less than J + K·m.
  const above = level - y0;
  const over = cell.J === Infinity ? -1n : above - P * BigInt(cell.J);
  const low = over < 0n ? 0n : over / (y1 + P * K) + 1n;
  const high = y1 > 0n ? above / y1 : Q && reach / (Q < 0n ? -Q : Q);
  const every = BigInt(orderOf(cell.y[1], cell.P));
  const at = (m: bigint): bigint => a + b * m + (e * (above - y1 * m)) / P;
  for (let m = low; m <= high && m < low + every; m++) {
    if ((above - y1 * m) % P !== 0n) continue;
    const last = (high - m) / every;
    return { first: N0 + Q * m, stride: Q * every, last, value: at(m), rise: at(m + every) - at(m) };
  }
  return undefined;
}

/** The payoff of (x, y, rest), for x ≥ y, from all the cells of a rest of so many stones. */
export function profileOfCells(cells: readonly AffineCell[], x: number, y: number, stones: number): Profile {
  const level = BigInt(y);
  const gap = BigInt(x - y);
  const reach = familyReach(level, stones);
  const slices = cells.flatMap((cell) => sliceCell(cell, level, Math.min(x - y, stones + 2), reach) ?? []);
  const points = new Map(slices.map(({ first, value }) => [first, value]));
  const long = slices.filter(({ last }) => last > 0n);
  const period = BigInt(long.reduce((all, { stride }) => lcm(all, Math.abs(Number(stride))), 1));

  const classes = new Map<bigint, Slice[]>();
  const classOf = (N: bigint): Slice[] => entryOf(classes, ((N % period) + period) % period, () => []);
  for (const slice of long) {
    const { first, stride } = slice;
    for (let i = 0n; i === 0n || (i * stride) % period !== 0n; i++) classOf(first + i * stride).push(slice);
  }
  const onSlice = (N: bigint): bigint => {
    for (const { first, stride, last, value, rise } of classOf(N)) {
      const i = (N - first) / stride;
      if (0n <= i && i <= last) return value + i * rise;
    }
    throw new Error(`No cell holds N = ${N}.`);
  };
  return {
    at: (N) => gap + (points.get(N) ?? onSlice(N)),
    period,
    ends: [...points.keys(), ...long.map(({ first, stride, last }) => first + last * stride)],
    reach,
  };
}
