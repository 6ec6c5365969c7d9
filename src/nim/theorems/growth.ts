// How the number of breakpoints grows with y: "The law of growth" in docs/proofs/theorem-proofs.md.
import { entryOf } from "../../base/collections.js";
import type { Meter } from "../../base/meter.js";
import type { Affine } from "./checker/cells.js";
import { type FamilyForm, splitTerm, type TermParts } from "./checker/form.js";
import { lcm, mod, orderOf, small } from "./checker/integers.js";

/**
 * For x ≥ y ≥ `from`, the payoff of (x + period, y + period, rest) has `gains[y % period][Math.min(x - y, s + 2)]`
 * more breakpoints than that of (x, y, rest), where the rest has s stones.
 */
export interface BreakpointGrowth {
  /** The least y from which the law holds, among those that the theorem covers. */
  readonly from: number;
  /** The least period of any such law. */
  readonly period: number;
  /** For each residue of y, and each gap x - y from 0 to s + 2. */
  readonly gains: readonly (readonly number[])[];
}

/** The interval from low + rate·k to high + rate·k, which holds the zones of all sides with that rate. */
interface Block {
  readonly rate: number;
  low: number;
  high: number;
}

/** The breakpoints of one case. From k = K on, adding M to k always adds the same number of them. */
interface CaseCounts {
  readonly K: number;
  readonly M: number;
  at(k: number): number;
}

const STEPS_PER_END = 4;
const STEPS_PER_COUNT = 30;

function findBlocks(terms: readonly TermParts[]): Block[] {
  const teeth = terms.flatMap(({ teeth }) => teeth ?? []);
  const widest = teeth.reduce((most, { height }) => Math.max(most, 2 * height), 0);
  const narrowest = teeth.reduce((least, { height, step }) => Math.min(least, 2 * height - step), 0);
  const blocks = new Map<number, Block>();
  const addZone = (rate: number, low: number, high: number): void => {
    const block = entryOf(blocks, rate, () => ({ rate, low, high }));
    block.low = Math.min(block.low, low);
    block.high = Math.max(block.high, high);
  };
  for (const { rise, fall } of terms) {
    if (rise) addZone(rise[1], rise[0], rise[0]);
    if (fall) addZone(fall[1], fall[0] - widest, fall[0] - narrowest);
  }
  return [...blocks.values()].sort((p, q) => p.rate - q.rate);
}

/** The breakpoints at one k. The left end of every tent that counts is one of the `width` integers from `low` on. */
function countBreakpoints(terms: readonly TermParts[], k: number, low: number, width: number): number {
  const here = ([a, b]: Affine): number => a + b * k;
  // For each left end, the furthest right end.
  const rightEnds = new Float64Array(width).fill(-Infinity);
  let furthest = -Infinity;
  for (const { teeth, rise, fall, span } of terms) {
    if (span && here(span) < 0) continue;
    const v = fall ? here(fall) : Infinity;
    if (!rise) furthest = Math.max(furthest, v);
    else if (!teeth) rightEnds[here(rise) - low] = Infinity;
    else {
      const { height, step, peak } = teeth;
      const u = here(rise);
      // From the last tooth that starts at or before u, to the first that ends at or after v.
      for (let a = u - mod(u + height - peak, step), end = -Infinity; end < v; a += step) {
        const place = Math.max(a, u) - low;
        end = Math.min(a + 2 * height, v);
        rightEnds[place] = Math.max(rightEnds[place], end);
      }
    }
  }
  let count = furthest > -Infinity ? 0 : -1;
  for (let place = 0; place < width; place++) {
    if (rightEnds[place] <= furthest) continue;
    furthest = rightEnds[place];
    // A peak comes with a valley, and a ray is a valley alone.
    count += furthest < Infinity ? 2 : 1;
  }
  return count;
}

/** It charges the meter at once, and counts only when it is asked. */
function countsOfCase(terms: readonly TermParts[], meter: Meter): CaseCounts {
  const blocks = findBlocks(terms);
  const L = terms.reduce((all, { teeth }) => lcm(all, teeth?.step ?? 1), 1);
  const M = blocks.reduce((all, { rate }) => lcm(all, orderOf(rate, L)), 1);
  const K = blocks.slice(1).reduce((least, { rate, low }, i) => {
    const before = blocks[i];
    return Math.max(least, Math.floor((before.high - low) / (rate - before.rate)) + 1);
  }, 0);
  const windowAt = (k: number): [low: number, width: number] => {
    const low = small(blocks.reduce((least, { low, rate }) => Math.min(least, low + rate * k), 0));
    const high = small(blocks.reduce((most, { high, rate }) => Math.max(most, high + rate * k), 0));
    return [low, high - low + 1];
  };
  // The width is convex in k.
  const width = Math.max(windowAt(0)[1], windowAt(K + M)[1]);
  const passes = terms.reduce((sum, { teeth }) => sum + (teeth ? 1 / teeth.step : 0), 1);
  meter.requireMoreMemory(8 * width);
  meter.countWork(Math.ceil((K + M + 1) * width * passes * STEPS_PER_END));

  const known = new Map<number, number>();
  const counted = (k: number): number => entryOf(known, k, () => countBreakpoints(terms, k, ...windowAt(k)));
  const at = (k: number): number => {
    const rounds = Math.max(0, Math.floor((k - K) / M));
    return counted(k - rounds * M) + rounds * (counted(K + M) - counted(K));
  };
  return { K, M, at };
}

/** The law of a form that is true for all y ≥ `least`. */
export function proveGrowth(form: FamilyForm, least: number, meter: Meter): BreakpointGrowth {
  const distinct = new Map<string, CaseCounts>();
  const countsOf = (indices: readonly number[]): CaseCounts => {
    const terms = indices.map((i) => splitTerm(form.terms[i]));
    return entryOf(distinct, `${indices}`, () => countsOfCase(terms, meter));
  };
  const cases = form.cases.map((gaps) => gaps.map(countsOf));
  const p = form.period;
  // From this level on, the counts are affine on each class mod P.
  const start = [...distinct.values()].reduce((most, { K }) => Math.max(most, p * K), least);
  const P = small(p * [...distinct.values()].reduce((all, { M }) => lcm(all, M), 1));
  const divisors = [];
  for (let n = 1; n <= P; n++) if (P % n === 0) divisors.push(n);
  meter.countWork((start - least + 4 * P * divisors.length) * cases[0].length * STEPS_PER_COUNT);

  const gainsAt = (y: number, period: number): number[] => {
    const later = y + period;
    return cases[later % p].map(
      ({ at }, d) => at(Math.floor(later / p)) - cases[y % p][d].at(Math.floor(y / p)),
    );
  };
  const repeatsAt = (y: number, period: number): boolean =>
    `${gainsAt(y, period)}` === `${gainsAt(y + period, period)}`;
  const isPeriod = (period: number): boolean => {
    for (let y = start; y < start + 2 * P; y++) if (!repeatsAt(y, period)) return false;
    return true;
  };
  const period = divisors.slice(0, -1).find(isPeriod) ?? P;
  let from = start;
  while (from > least && repeatsAt(from - 1, period)) from--;
  const gains = Array.from({ length: period }, (_, residue) =>
    Object.freeze(gainsAt(from + mod(residue - from, period), period)),
  );
  return Object.freeze({ from, period, gains: Object.freeze(gains) });
}
