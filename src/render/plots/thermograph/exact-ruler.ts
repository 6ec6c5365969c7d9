import type { Fraction } from "../../../piecewise/fraction.js";
import type { Axis, Tick } from "../../picture/axis.js";
import { type Ruler, rulerOf, withMinus } from "../../picture/parts.js";
import { textWidth } from "../../picture/shapes.js";

const LONGEST_LABEL = 10;
const LINE_HEIGHT = 12;

/**
 * Ticks at exact values, the most important first. Along the bottom, a label that would touch another goes in a
 * second row. Those that find no room are left out. If the first is too long, the ticks are the usual ones.
 */
export function exactRuler(
  axis: Axis,
  values: readonly Fraction[],
  length: number,
  side: "bottom" | "left",
): Ruler {
  const usual = rulerOf(axis);
  const candidates = values
    .filter((value) => axis.contains(value))
    .map((value) => ({ position: axis.position(value), label: withMinus(value.toFraction()) }));
  if (candidates.length === 0 || candidates[0].label.length > LONGEST_LABEL) return usual;

  const sizeOf = ({ label }: Tick): number => (side === "bottom" ? textWidth(label) + 8 : LINE_HEIGHT);
  const rows: Tick[][] = side === "bottom" ? [[], []] : [[]];
  for (const tick of candidates.filter(({ label }) => label.length <= LONGEST_LABEL)) {
    const distance = (other: Tick): number => length * Math.abs(other.position - tick.position);
    const touches = (other: Tick): boolean => 2 * distance(other) < sizeOf(other) + sizeOf(tick);
    if (rows.flat().every((other) => distance(other) >= 2))
      rows.find((row) => !row.some(touches))?.push(tick);
  }
  const ticks = rows.flatMap((row, i) => row.map((tick) => ({ ...tick, isLower: i > 0 })));
  return { title: axis.name, ticks, zero: usual.zero };
}
