// On a border the moves of both sides are best, since payoffs are continuous. Here are the N at which others join them.

import { isPoint, MOST_NAMED_AT_A_POINT, type StrategyRange } from "../../../play/strategy.js";
import type { Axis } from "../../picture/axis.js";
import type { KeyItem } from "../../picture/key.js";
import { across, rules } from "../../picture/parts.js";
import type { Area, Shape, Spot } from "../../picture/shapes.js";
import { BORDER } from "./paint.js";
import { type Phrasing, spelled } from "./phrases.js";
import { diagonal, stacked } from "./regions.js";

/** An upright line across one row. */
export interface Tie extends Area {
  readonly tip: string;
}

/** Dots that would be closer than this merge into heavy lines. */
const LEAST_DOT_PITCH = 5;
const MOST_DOTS = 1500;

/** The ties of one row, which fills `area`. `place` starts the tip of each, before its N. */
export function findTies<Move>(
  ranges: readonly StrategyRange<Move>[],
  phrasing: Phrasing<Move>,
  row: number,
  axis: Axis,
  area: Area,
  place: string,
): Tie[] {
  const identify = (move: Move): unknown => phrasing.identify(move, row);
  return ranges.flatMap((range, i) => {
    // At an edge of the picture, one side may be unknown.
    if (!isPoint(range) || !range.from?.gt(axis.from) || range.from.gte(axis.to)) return [];
    const beside = new Set([...ranges[i - 1].moves, ...ranges[i + 1].moves].map(identify));
    if (range.moves.every((move) => beside.has(identify(move)))) return [];
    const x = across(area, axis.position(range.from));
    const named = spelled(phrasing.phraseOf(range.moves.slice(0, MOST_NAMED_AT_A_POINT), row).words);
    const more = range.moves.length > MOST_NAMED_AT_A_POINT ? " and more" : "";
    const tip = `${place} = ${range.from.toFraction()}: ${named}${more}`;
    return { ...area, left: x, right: x, tip };
  });
}

/** The marks, and their line in the key. */
export function drawTies(ties: readonly Tie[], variable: string): { shapes: Shape[]; items: KeyItem[] } {
  if (ties.length === 0) return { shapes: [], items: [] };
  const pitch = ties[0].bottom - ties[0].top;
  const mark = (lines: readonly (Area & { tip?: string })[], radius: number): Shape => {
    if (pitch < LEAST_DOT_PITCH || ties.length > MOST_DOTS)
      return { ...rules(stacked(lines).map(diagonal), 1, Math.min(1.8, 0.4 + pitch / 4)), colour: BORDER };
    const dots = lines.map(({ left, top, bottom, tip }) => ({
      spot: [left, (top + bottom) / 2] as Spot,
      tip,
    }));
    return { kind: "dots", radius, dots };
  };
  const draw = (area: Area): Shape[] => [
    { kind: "fill", areas: [area], colour: "#ffffff" },
    mark([{ ...area, left: across(area, 0.5), right: across(area, 0.5) }], 2.6),
  ];
  return {
    shapes: [mark(ties, Math.min(2.6, pitch / 3))],
    items: [{ text: `more moves tie at this ${variable} only`, isFormula: variable.length === 1, draw }],
  };
}
