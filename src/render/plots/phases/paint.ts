// The colours of the phases, and what is drawn on them.
import { entryOf } from "../../../base/collections.js";
import { byName } from "../../cells.js";
import { rules, textShape } from "../../picture/parts.js";
import { type Area, inkOn, type Shape, type Spot, textWidth } from "../../picture/shapes.js";
import { indexOf, type KeyEntry, type Phase } from "./names.js";
import { type Cell, type Contact, hatchOf, type PhaseRegion, sizeOf, stacked } from "./regions.js";

/** Each is darker than the last by about the same step, so that they stay apart in grey and for the colour-blind. */
export const PALETTE: readonly string[] =
  "#fcf4c2 #c2e4f6 #f9be87 #92ca96 #d782a6 #5596c6 #b06426 #2b746a #5f348a #621c29".split(" ");
/** For what is left when the colours run out. */
const BLANK = "#ffffff";
const LETTERS = "ABCDEFGHJKLMPQRSTUVW";
/** Borders lie on the colours, which are the same in every theme. */
export const BORDER = "#1a1a1a";
const TEXT_HEIGHT = 11;

/** An entry of the key as it is shown. The smallest have no letter, and are left out of the key. */
export interface Painted extends KeyEntry {
  readonly colour: string;
  readonly letter: string | undefined;
}

/** In each group the largest entries choose first, each the lightest colour that is far from those of its neighbours. */
function coloursOf(groups: readonly KeyEntry[][], contacts: readonly Contact[]): Map<KeyEntry, string> {
  const entryWith = new Map(groups.flat().flatMap((entry) => entry.phases.map((phase) => [phase, entry])));
  const neighbours = new Map<KeyEntry | undefined, Set<KeyEntry | undefined>>();
  for (const { cells } of contacts) {
    const [a, b] = cells.map(({ phase }) => entryWith.get(phase));
    entryOf(neighbours, a, () => new Set()).add(b);
    entryOf(neighbours, b, () => new Set()).add(a);
  }
  const chosen = new Map<KeyEntry, number>();
  for (const coloured of groups.map((group) => group.slice(0, PALETTE.length))) {
    // Few entries take colours that are further apart.
    const stride = Math.min(2, (PALETTE.length - 1) / Math.max(1, coloured.length - 1));
    const free = coloured.map((_, i) => Math.round(i * stride));
    for (const entry of coloured) {
      const near = [...chosen].filter(([other]) => neighbours.get(entry)?.has(other));
      const gaps = free.map((index) => Math.min(2, ...near.map(([, other]) => Math.abs(index - other))));
      chosen.set(entry, free.splice(gaps.indexOf(Math.max(...gaps)), 1)[0]);
    }
  }
  return new Map(Array.from(chosen, ([entry, index]) => [entry, PALETTE[index]]));
}

/** The entries in the order of the key: single moves, and then ties. */
export function paint(
  entries: readonly KeyEntry[],
  cellsOf: ReadonlyMap<Phase, readonly Cell[]>,
  contacts: readonly Contact[],
): Painted[] {
  const sizes = entries.map((entry) => {
    const cells = entry.phases.flatMap((phase) => cellsOf.get(phase) ?? []);
    return { entry, size: cells.reduce((total, cell) => total + sizeOf(cell), 0) };
  });
  const bySize = sizes.sort((a, b) => b.size - a.size).map(({ entry }) => entry);
  // If the colours run short, ties take them a second time, and only the hatching tells the two apart.
  const groups =
    bySize.length <= PALETTE.length
      ? [bySize]
      : [false, true].map((isTie) => bySize.filter(({ phases }) => phases[0].isTie === isTie));
  const colours = coloursOf(groups, contacts);
  const [coloured, blank] = [true, false].map((has) => bySize.filter((entry) => colours.has(entry) === has));
  const listed = [...coloured, ...blank.splice(0, LETTERS.length - coloured.length)];
  listed.sort((a, b) => Number(a.phases[0].isTie) - Number(b.phases[0].isTie) || byName(a.name, b.name));
  return [...listed, ...blank].map((entry, i) => ({
    ...entry,
    colour: colours.get(entry) ?? BLANK,
    letter: LETTERS[i],
  }));
}

/** Names are full of narrow marks and wide signs, for which `textWidth` is too rough. */
export function nameWidth(text: string, style?: "small"): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    textWidth("0", style) * (1.08 * text.length - 0.5 * count(/[ ,;.()|filrt]/g) + 0.4 * count(/[→−+=#…mw]/g))
  );
}

/** Areas in a colour, which are hatched if they are a tie. */
export function drawAreas(areas: readonly Area[], colour: string, isTie: boolean, tip?: string): Shape[] {
  const joined = stacked(areas);
  const hatch = { ...rules(isTie ? hatchOf(joined) : [], 0.4, 0.8), colour: inkOn(colour) };
  return [{ kind: "fill", areas: joined, colour, tip }, hatch];
}

/** Small text about a spot, on a patch that hides the hatching. */
export function drawTag(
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

/** A region's name, level or on end. Where that does not fit, its letter, or in a series its number. */
export function drawRegionName(
  { phase, roomFor }: PhaseRegion,
  { colour, letter, phases }: Painted,
): Shape[] {
  const { name, isFormula } = phase;
  const isInSeries = phases.length > 1;
  const ways = (isInSeries ? [name, `${indexOf(phase)}`] : [name]).flatMap((text) =>
    [false, true].map((isUpright) => ({ text, isUpright, isFormula })),
  );
  if (letter && !isInSeries) ways.push({ text: letter, isUpright: false, isFormula: false });
  for (const { text, ...manner } of ways) {
    const length = nameWidth(text, "small") + 4;
    const spot = manner.isUpright ? roomFor(TEXT_HEIGHT + 5, length) : roomFor(length, TEXT_HEIGHT);
    if (spot) return drawTag(text, spot, colour, { ...manner, tip: name });
  }
  return [];
}
