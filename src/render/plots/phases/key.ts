// The key under a phase diagram: a swatch for each phase, and the marks of ties.
import { rules, textShape } from "../../picture/parts.js";
import { type Area, edgesOf, type Shape } from "../../picture/shapes.js";
import { packed } from "../../tex.js";
import { drawAreas, drawTag, nameWidth, type Painted } from "./paint.js";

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

export function swatchItem(text: string, colour: string, isTie: boolean, letter?: string): KeyItem {
  const draw = (area: Area): Shape[] => [
    ...drawAreas([area], colour, isTie),
    ...(letter ? drawTag(letter, [(area.left + area.right) / 2, (area.top + area.bottom) / 2], colour) : []),
    rules([edgesOf(area)], 0.7),
  ];
  return { text, draw };
}

export function phaseItems(entries: readonly Painted[]): KeyItem[] {
  const listed = entries.filter(({ letter }) => letter);
  const rest = entries.length - listed.length;
  return [
    ...listed.map(({ name, colour, letter, phases: [{ isTie, isFormula }] }) => ({
      ...swatchItem(name, colour, isTie, letter),
      isFormula,
    })),
    ...(rest > 0 ? [swatchItem(`${rest} more`, entries[listed.length].colour, false)] : []),
  ];
}

/** Text in lines, which end between moves or before a condition. Mathematics of the caller's stays whole. */
function wrapped(text: string, room: number): string[] {
  if (text.includes("$")) return [text];
  const clauses = text.split(/(?<=; )|(?= for | where )/);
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
      let [x, height] = [left, 1];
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
