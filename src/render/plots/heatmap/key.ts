// The legend of a heat map: a swatch for each value if they are few or no numbers, and otherwise a bar.
import { Fraction } from "../../../piecewise/fraction.js";
import { Axis } from "../../picture/axis.js";
import { drawAxisName, rulerOf, rules, textShape, up } from "../../picture/parts.js";
import { edgesOf, type Shape, widestText } from "../../picture/shapes.js";
import type { CellColours } from "./colours.js";

const SIDE = 12;
const ROW = 17;
const MOST_SWATCHED_NUMBERS = 10;
const BAR_STEPS = 96;

export interface ColourKey {
  readonly width: number;
  draw(left: number, top: number): Shape[];
}

function swatches({ colours, range }: CellColours, name: string, height: number, room: number): ColourKey {
  // Numbers rise as they do on a bar.
  const all = range ? [...colours].reverse() : [...colours];
  const rows = Math.max(2, Math.floor(height / ROW) - (name ? 1 : 0));
  const shown = all.length <= rows ? all : all.slice(0, rows - 1);
  const note = shown.length < all.length ? `${all.length - shown.length} more` : "";
  const width = Math.min(
    room,
    Math.max(widestText([name, note]), SIDE + 6 + widestText(shown.map(([text]) => text))),
  );
  const draw = (left: number, top: number): Shape[] => {
    const rowTop = (i: number): number => top + ROW * (name ? i + 1 : i);
    const items = shown.flatMap(([text, colour], i): Shape[] => {
      const area = { left, right: left + SIDE, top: rowTop(i), bottom: rowTop(i) + SIDE };
      return [
        { kind: "raster", area, rows: [[colour]] },
        rules([edgesOf(area)], 0.4),
        textShape(text, [area.right + 6, area.top + 10], { anchor: "start", room: width - SIDE - 6 }),
      ];
    });
    return [
      textShape(name, [left, top + 10], { anchor: "start", style: "axis", room: width }),
      ...items,
      textShape(note, [left, rowTop(shown.length) + 10], { anchor: "start" }),
    ];
  };
  return { width, draw };
}

function bar({ low, high, at }: NonNullable<CellColours["range"]>, name: string, height: number): ColourKey {
  const ruler = rulerOf(new Axis(name, low, high, height / 55));
  const { ticks } = ruler;
  const labelsEnd = SIDE + 7 + widestText(ticks.map(({ label }) => label));
  const rows = Array.from({ length: BAR_STEPS }, (_, i) => [
    at(high.sub(high.sub(low).mul(new Fraction(2 * i + 1, 2 * BAR_STEPS)))),
  ]);
  const draw = (left: number, top: number): Shape[] => {
    const area = { left, right: left + SIDE, top, bottom: top + height };
    const marks = ticks.map(({ position }) =>
      [0, 4].map((out) => [area.right + out, up(area, position)] as const),
    );
    return [
      { kind: "raster", area, rows },
      rules([edgesOf(area), ...marks], 0.6),
      ...ticks.map(({ position, label }) =>
        textShape(label, [area.right + 7, up(area, position) + 4], { anchor: "start" }),
      ),
      ...drawAxisName(ruler, [left + labelsEnd + 16, up(area, 0.5)], height + 28, true),
    ];
  };
  return { width: labelsEnd + 20, draw };
}

/** A key of the given height, and if its text can be cut, no wider than `room`. */
export function colourKey(
  colouring: CellColours,
  name: string | undefined,
  height: number,
  room: number,
): ColourKey {
  const { colours, range } = colouring;
  const isFew = colours.size <= Math.min(MOST_SWATCHED_NUMBERS, Math.max(1, height / ROW - 1));
  return range && !isFew
    ? bar(range, name ?? "value", height)
    : swatches(colouring, name ?? "", height, room);
}
