// The colours of the phases, and what is drawn on them.
import { entryOf } from "../../../base/collections.js";
import { byName } from "../../cells.js";
import { type KeyItem, nameWidth } from "../../picture/key.js";
import { rules, textShape } from "../../picture/parts.js";
import { type Area, edgesOf, inkOn, type Shape, type Spot } from "../../picture/shapes.js";
import { indexOf, type KeyEntry, type Phase } from "./names.js";
import { type Cell, type Contact, hatchAreas, type PhaseRegion, sizeOf, stacked } from "./regions.js";

/** Each is darker than the last by about the same step, so that they stay apart in grey and for the colour-blind. */
export const PALETTE: readonly string[] =
  "#fcf4c2 #c2e4f6 #f9be87 #92ca96 #d782a6 #5596c6 #b06426 #2b746a #5f348a #621c29".split(" ");
/** For what is left when the colours run out. */
const BLANK = "#ffffff";
const LETTERS = "ABCDEFGHJK";
/** Borders lie on the colours, which are the same in every theme. */
export const BORDER = "#1a1a1a";
const TEXT_HEIGHT = 11;

/** An entry of the key as it is shown. Those that gather the rarest phases have no letter. */
export interface Painted extends KeyEntry {
  readonly colour: string;
  readonly letter?: string;
}

/** In turn, each entry chooses the lightest colour that is far from those of its neighbours. */
function chooseColours(entries: readonly KeyEntry[], contacts: readonly Contact[]): Map<KeyEntry, number> {
  const entryWith = new Map(entries.flatMap((entry) => entry.phases.map((phase) => [phase, entry])));
  const neighbours = new Map<KeyEntry | undefined, Set<KeyEntry | undefined>>();
  for (const { cells } of contacts) {
    const [a, b] = cells.map(({ phase }) => entryWith.get(phase));
    entryOf(neighbours, a, () => new Set()).add(b);
    entryOf(neighbours, b, () => new Set()).add(a);
  }
  // Few entries take colours that are further apart.
  const stride = Math.min(2, (PALETTE.length - 1) / Math.max(1, entries.length - 1));
  const free = entries.map((_, i) => Math.round(i * stride));
  const chosen = new Map<KeyEntry, number>();
  for (const entry of entries) {
    const near = [...chosen].filter(([other]) => neighbours.get(entry)?.has(other));
    const gaps = free.map((index) => Math.min(2, ...near.map(([, other]) => Math.abs(index - other))));
    chosen.set(entry, free.splice(gaps.indexOf(Math.max(...gaps)), 1)[0]);
  }
  return chosen;
}

/**
 * The lines of the key, which are no more than the colours: single moves, and then ties. If the entries are more,
 * those in the fewest rows are gathered into two white lines.
 */
export function paint(
  entries: readonly KeyEntry[],
  cellsOf: ReadonlyMap<Phase, readonly Cell[]>,
  contacts: readonly Contact[],
): Painted[] {
  const measured = entries.map((entry) => {
    const cells = entry.phases.flatMap((phase) => cellsOf.get(phase) ?? []);
    const size = cells.reduce((total, cell) => total + sizeOf(cell), 0);
    return { entry, size, rows: new Set(cells.map(({ top }) => top)).size };
  });
  measured.sort((a, b) => b.rows - a.rows || b.size - a.size);
  const rare = entries.length > PALETTE.length ? measured.splice(PALETTE.length - 2) : [];
  const bySize = measured.sort((a, b) => b.size - a.size).map(({ entry }) => entry);
  const coloured = [...chooseColours(bySize, contacts)]
    .sort(([a], [b]) => Number(a.phases[0].isTie) - Number(b.phases[0].isTie) || byName(a.name, b.name))
    .map(([entry, index], i) => ({ ...entry, colour: PALETTE[index], letter: LETTERS[i] }));
  const blank = [false, true].flatMap((isTie) => {
    const phases = rare.flatMap(({ entry }) => entry.phases).filter((phase) => phase.isTie === isTie);
    return phases.length > 0 ? { name: isTie ? "other ties" : "other moves", phases, colour: BLANK } : [];
  });
  return [...coloured, ...blank];
}

/** Areas in a colour, which are hatched if they are a tie. */
export function drawAreas(areas: readonly Area[], colour: string, isTie: boolean, tip?: string): Shape[] {
  const joined = stacked(areas);
  const hatch = { ...rules(isTie ? hatchAreas(joined) : [], 0.4, 0.8), colour: inkOn(colour) };
  return [{ kind: "fill", areas: joined, colour, tip }, hatch];
}

/** Small text about a spot, on a patch that hides the hatching. */
function drawTag(
  text: string,
  [x, y]: Spot,
  colour: string,
  { isUpright = false, isFormula = false, tip = "" } = {},
): Shape[] {
  const half = [nameWidth(text, "small") / 2 + 0.5, TEXT_HEIGHT / 2 - 1];
  const [across, up] = isUpright ? half.reverse() : half;
  const patch = { left: x - across, right: x + across, top: y - up, bottom: y + up };
  const manner = { anchor: "middle", style: "small", colour: inkOn(colour), isUpright, isFormula } as const;
  return [
    { kind: "fill", areas: [patch], colour, tip: tip || undefined },
    textShape(text, isUpright ? [x + 3, y] : [x, y + 3.3], manner),
  ];
}

export function swatchItem(text: string, colour: string, isTie: boolean, letter?: string): KeyItem {
  const draw = (area: Area): Shape[] => [
    ...drawAreas([area], colour, isTie),
    ...(letter ? drawTag(letter, [(area.left + area.right) / 2, (area.top + area.bottom) / 2], colour) : []),
    rules([edgesOf(area)], 0.7),
  ];
  return { text, draw };
}

/** A region's name, level or on end. Where that does not fit, its `index` in a series, as "k = 8", or its letter. */
export function drawRegionName(
  { phase, roomFor }: PhaseRegion,
  { colour, letter, phases }: Painted,
  index: string,
): Shape[] {
  const { name, isFormula } = phase;
  const texts = letter && phases.length > 1 ? [name, `${index} = ${indexOf(phase)}`] : [name];
  const ways = texts.flatMap((text) => [false, true].map((isUpright) => ({ text, isUpright, isFormula })));
  if (letter) ways.push({ text: letter, isUpright: false, isFormula: false });
  for (const { text, ...manner } of ways) {
    const length = nameWidth(text, "small") + 4;
    const spot = manner.isUpright ? roomFor(TEXT_HEIGHT + 5, length) : roomFor(length, TEXT_HEIGHT);
    if (spot) return drawTag(text, spot, colour, { ...manner, tip: name });
  }
  return [];
}
