// The family of a position of Scoring Nim: its two largest piles vary, and the rest stay.
import { pastFixedLimit, unlessTooLarge } from "../../base/errors.js";
import { strategy } from "../../nim/best-play/strategy.js";
import type { Move } from "../../nim/move.js";
import { proveFamily } from "../../nim/theorems/prove.js";
import { type Position, stonesIn } from "../../piles/position.js";
import { type TheoremOptions, toTheorem } from "../../render/text/theorem.js";
import { SWEEP_LIMITS, shareOfLimits } from "./limits.js";
import { type PlainRange, writeRanges } from "./ranges.js";

export interface Proved {
  /** The theorem holds for x ≥ y ≥ `from`. */
  readonly from: number;
  readonly statements: Record<NonNullable<TheoremOptions["format"]>, string>;
  /** What `checkTheorem` reads. */
  readonly proof: string;
}

export function theorem(rest: Position): Proved {
  const proved = proveFamily(rest, SWEEP_LIMITS);
  const [text, markdown, latex] = (["text", "markdown", "latex"] as const).map((format) =>
    toTheorem(proved, { format }),
  );
  return { from: proved.from, statements: { text, markdown, latex }, proof: JSON.stringify(proved) };
}

/** The positions (y + gap, y, ...rest), for y in an inclusive range. */
export interface Diagonal {
  readonly ys: readonly [number, number];
  readonly gap: number;
  readonly rest: Position;
}

export interface PlainRow {
  readonly y: number;
  readonly strategy: readonly PlainRange<Move>[];
}

/** With more stones, the regions of a diagram are narrower than a pixel. */
const MOST_STONES = 400;

/** The rows of a phase diagram. If those that are asked for are out of reach, as many from y = 1 up. */
export function phases({ ys: [first, last], gap, rest }: Diagonal): PlainRow[] {
  const length = last - first + 1;
  const rowAt = (y: number): PlainRow => {
    const position = [y + gap, y, ...rest];
    const stones = stonesIn(position);
    if (stones > MOST_STONES) throw pastFixedLimit(`A row would have ${stones} stones`, stones, MOST_STONES);
    return { y, strategy: writeRanges(strategy(position, shareOfLimits(length))) };
  };
  // The largest comes first, so that a refusal is quick.
  const rowsUnder = (top: number): PlainRow[] => Array.from({ length }, (_, i) => rowAt(top - i));
  return unlessTooLarge(() => rowsUnder(last)) ?? rowsUnder(length);
}
