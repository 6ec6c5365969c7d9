// What a theorem claims: "The form" in docs/proofs/theorem-proofs.md.
import type { Affine } from "./cells.js";
import { mod } from "./integers.js";

/** A function of N, which may move with k = ⌊y / period⌋. A pair [a, b] stands for a + b·k. */
export type TheoremTerm =
  | {
      /** slope · (N - zero). */
      readonly kind: "ray";
      /** Whether it rises or falls. */
      readonly slope: 1 | -1;
      /** Where it is 0. */
      readonly zero: Affine;
    }
  | {
      /** height - dist(N, {first, first + step, …, last}). It is left out where last < first. */
      readonly kind: "run";
      /** The height of each peak. */
      readonly height: number;
      /** The distance between peaks. */
      readonly step: number;
      /** The first peak. */
      readonly first: Affine;
      /** The last peak. */
      readonly last: Affine;
    }
  | {
      /** min(height - dist(N, peak + step·ℤ), N - from, to - N): a run that may end in mid-tooth. */
      readonly kind: "cut";
      /** The height of each peak. */
      readonly height: number;
      /** The distance between peaks. */
      readonly step: number;
      /** Any one peak. */
      readonly peak: number;
      /** Where the rising cut is 0. */
      readonly from: Affine;
      /** Where the falling cut is 0. */
      readonly to: Affine;
    };

/** For a rest of s stones, f(y + d, y, rest) - d is the largest of the terms in `cases[y mod period][min(d, s + 2)]`. */
export interface FamilyForm {
  /** The period in y. */
  readonly period: number;
  /** Every term, once. */
  readonly terms: readonly TheoremTerm[];
  /** For each residue of y and each gap, some indices in `terms`. */
  readonly cases: readonly (readonly (readonly number[])[])[];
}

/** height - dist(N, peak + step·ℤ). */
export interface Teeth {
  readonly height: number;
  readonly step: number;
  readonly peak: number;
}

/** A term is the least of those that it has of: its teeth, N - rise, and fall - N. */
export interface TermParts {
  readonly teeth?: Teeth;
  readonly rise?: Affine;
  readonly fall?: Affine;
  /** The term is left out where this is negative. */
  readonly span?: Affine;
}

export function splitTerm(term: TheoremTerm): TermParts {
  if (term.kind === "ray") return term.slope > 0 ? { rise: term.zero } : { fall: term.zero };
  const { height, step } = term;
  if (term.kind === "cut")
    return { teeth: { height, step, peak: term.peak }, rise: term.from, fall: term.to };
  const { first, last } = term;
  return {
    teeth: { height, step, peak: first[0] },
    rise: [first[0] - height, first[1]],
    fall: [last[0] + height, last[1]],
    span: [last[0] - first[0], last[1] - first[1]],
  };
}

export function teethAt({ height, step, peak }: Teeth, N: number): number {
  const past = mod(N - peak, step);
  return height - Math.min(past, step - past);
}
