// The positions of a conjoined game are plain data, so they can be typed, cloned and stored.
import type { Ruleset } from "../../solver/ruleset.js";

/** A position of a conjoined game in which the second ruleset has taken over. */
export interface SecondPhase<Q> {
  /** The position of the second ruleset. */
  readonly second: Q;
  /** Only where the first ruleset is itself conjoined: which phase this is, counting from 1. So 3 or more. */
  readonly phase?: number;
}

/** How many phases a ruleset has. It describes the positions and not the moves, so a copy keeps it. */
export const PHASES: unique symbol = Symbol.for("scoring-nim.phases");

export function phasesOf(ruleset: Ruleset<unknown> & { [PHASES]?: number }): { [PHASES]?: number } {
  return ruleset[PHASES] ? { [PHASES]: ruleset[PHASES] } : {};
}

export function inPhase<Q>(phase: number, second: Q): SecondPhase<Q> {
  return phase === 2 ? { second } : { second, phase };
}

export function isInPhase<Q>(phase: number, position: unknown): position is SecondPhase<Q> {
  if (typeof position !== "object" || position === null || !("second" in position)) return false;
  const isBare = Object.keys(position).every((key) => key === "second" || key === "phase");
  return isBare && ((position as SecondPhase<Q>).phase ?? 2) === phase;
}
