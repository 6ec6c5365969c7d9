// The key under a picture, which says what its colours, letters and marks mean.

import { packed } from "../tex.js";
import { FOOT, levelAt, textShape } from "./parts.js";
import { type Area, type Shape, textWidth } from "./shapes.js";

const LINE = 17;
const SWATCH = { width: 26, height: 13 };
const INDENT = SWATCH.width + 7;
const GAP = 10;
const MOST_LINES = 3;

export interface KeyItem {
  readonly text: string;
  readonly isFormula?: boolean;
  draw?(swatch: Area): Shape[];
}

/** Names are full of narrow marks and wide signs, for which `textWidth` is too rough. */
export function nameWidth(text: string, style?: "small"): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    textWidth("0", style) *
    (1.08 * text.length - 0.5 * count(/[ ,;.()|filrt]/g) + 0.8 * count(/[→−+=…]/g) + 0.4 * count(/[#mw]/g))
  );
}

/** Text in lines, which end between moves or before a condition. Mathematics of the caller's stays whole. */
function wrapped(text: string, room: number): string[] {
  if (text.includes("$")) return [text];
  const clauses = text.split(/(?<=; )|(?= (?:or|for|where|and) )/);
  const parts = clauses.flatMap((clause) => (nameWidth(clause) > room ? clause.split(/(?<=, )/) : clause));
  const lines = packed(parts, (part) => nameWidth(part), room).map((line) => line.join(""));
  return [...lines.slice(0, MOST_LINES - 1), lines.slice(MOST_LINES - 1).join("")]
    .filter(Boolean)
    .map((line) => line.trim());
}

/** Lists of items, one under another, in columns. A long item takes several columns. */
export function drawKey(
  lists: readonly (readonly KeyItem[])[],
  { left, right, top }: Omit<Area, "bottom">,
): { shapes: Shape[]; bottom: number } {
  const widthOf = ({ text }: KeyItem): number => INDENT + nameWidth(text) + GAP;
  const shapes: Shape[] = [];
  let y = top;
  for (const items of lists) {
    const usual = items.map(widthOf).sort((a, b) => a - b)[Math.floor(0.7 * (items.length - 1))];
    const columns = Math.max(1, Math.floor((right - left) / usual));
    const pitch = (right - left) / columns;
    const spanOf = (item: KeyItem): number => Math.min(columns, Math.ceil(widthOf(item) / pitch));
    for (const row of packed(items, spanOf, columns)) {
      let x = left;
      let height = 1;
      for (const item of row) {
        const start = item.draw ? x + INDENT : x;
        const room = right - start;
        const lines = wrapped(item.text, room);
        const manner = { anchor: "start", isFormula: item.isFormula } as const;
        shapes.push(
          ...(item.draw?.({ left: x, right: x + SWATCH.width, top: y, bottom: y + SWATCH.height }) ?? []),
          ...lines.map((line, i) =>
            textShape(line, [start, y + 10.5 + i * LINE], {
              ...manner,
              room: nameWidth(line) > room ? room : undefined,
            }),
          ),
        );
        [x, height] = [x + spanOf(item) * pitch, Math.max(height, lines.length)];
      }
      y += height * LINE;
    }
    y += items.length > 0 ? 3 : 0;
  }
  return { shapes, bottom: y + 3 };
}

/** The names of the series, under a plot's axis, and where the picture ends. */
export function drawLegend(
  labels: readonly (string | undefined)[],
  plot: Area,
): { shapes: Shape[]; bottom: number } {
  const items = labels.flatMap((text, pen): KeyItem[] => {
    const draw = (swatch: Area): Shape[] => [{ kind: "stroke", pen, width: 2, spots: levelAt(swatch, 0.5) }];
    return text === undefined ? [] : [{ text, draw }];
  });
  const top = plot.bottom + FOOT;
  return items.length === 0 ? { shapes: [], bottom: top } : drawKey([items], { ...plot, top });
}
