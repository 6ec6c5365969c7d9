// The geometry of a phase diagram, in pixels. Rows count from the top.
import { entryOf } from "../../../base/collections.js";
import type { Area, Spot } from "../../picture/shapes.js";
import type { Phase } from "./names.js";

/** The visible part of one range of one row. */
export interface Cell extends Area {
  readonly phase: Phase;
}

export type CellRows = readonly (readonly Cell[])[];

/** Two cells that touch, with the lower or the left one first, and the edge that they share. */
export interface Contact {
  readonly cells: readonly [Cell, Cell];
  readonly edge: Area;
}

const HATCH_PITCH = 7;

export const sizeOf = ({ left, right, top, bottom }: Area): number => (right - left) * (bottom - top);

export function findContacts(rows: CellRows): Contact[] {
  const contacts: Contact[] = [];
  for (const [i, row] of rows.entries()) {
    for (let j = 1; j < row.length; j++)
      contacts.push({ cells: [row[j - 1], row[j]], edge: { ...row[j], right: row[j].left } });
    const below = rows[i + 1] ?? [];
    for (let [j, k] = [0, 0]; j < row.length && k < below.length; row[j].right < below[k].right ? j++ : k++) {
      const [left, right] = [Math.max(row[j].left, below[k].left), Math.min(row[j].right, below[k].right)];
      const y = row[j].bottom;
      if (left < right)
        contacts.push({ cells: [below[k], row[j]], edge: { left, right, top: y, bottom: y } });
    }
  }
  return contacts;
}

/** Joins each area, in a list that runs downwards, to one of the same width just above it. */
export function stacked(areas: readonly Area[]): Area[] {
  const stacks: Area[] = [];
  const lowest = new Map<string, number>();
  for (const { left, right, top, bottom } of areas) {
    const above = lowest.get(`${left} ${right}`) ?? -1;
    if (stacks[above]?.bottom === top) stacks[above] = { ...stacks[above], bottom };
    else lowest.set(`${left} ${right}`, stacks.push({ left, right, top, bottom }) - 1);
  }
  return stacks;
}

export function diagonal({ left, right, top, bottom }: Area): Spot[] {
  return [
    [left, top],
    [right, bottom],
  ];
}

export function traceBorders(contacts: readonly Contact[]): Spot[][] {
  const edges = contacts.filter(({ cells: [a, b] }) => a.phase !== b.phase).map(({ edge }) => edge);
  return stacked(edges).map(diagonal);
}

/** The parts of the lines x + y = c that cross some areas. Being plain lines, they need no pattern or library. */
export function hatchAreas(areas: readonly Area[]): Spot[][] {
  const spans = new Map<number, [number, number][]>();
  for (const { left, right, top, bottom } of areas) {
    for (let c = HATCH_PITCH * Math.ceil((left + top) / HATCH_PITCH); c < right + bottom; c += HATCH_PITCH)
      entryOf(spans, c, () => []).push([Math.max(left, c - bottom), Math.min(right, c - top)]);
  }
  return [...spans].flatMap(([c, list]) => {
    const whole: [number, number][] = [];
    for (const span of list.sort((a, b) => a[0] - b[0])) {
      const last = whole.at(-1);
      if (last && span[0] < last[1] + 0.01) last[1] = Math.max(last[1], span[1]);
      else whole.push(span);
    }
    return whole.map((ends) => ends.map((x): Spot => [x, c - x]));
  });
}

/** A connected set of cells of one phase. */
export interface PhaseRegion {
  readonly phase: Phase;
  /** The middle of a box of this size that lies inside, and near the region's own middle. */
  roomFor(width: number, height: number): Spot | undefined;
}

export function findRegions(rows: CellRows, contacts: readonly Contact[]): PhaseRegion[] {
  const neighbours = new Map<Cell, Cell[]>();
  /** The cell of the same phase that shares the most of a cell's upper edge. */
  const above = new Map<Cell, { cell: Cell; width: number }>();
  for (const { cells, edge } of contacts) {
    const [a, b] = cells;
    if (a.phase !== b.phase) continue;
    entryOf(neighbours, a, () => []).push(b);
    entryOf(neighbours, b, () => []).push(a);
    const width = edge.right - edge.left;
    if (width > (above.get(a)?.width ?? 0)) above.set(a, { cell: b, width });
  }

  /** The widest rectangle of at least this height that stands on a cell's lower edge. */
  const standingOn = (cell: Cell, height: number): Area | undefined => {
    let { left, right, top } = cell;
    for (let upper: Cell | undefined = cell; cell.bottom - top < height; top = upper.top) {
      upper = above.get(upper)?.cell;
      if (!upper) return undefined;
      [left, right] = [Math.max(left, upper.left), Math.min(right, upper.right)];
    }
    return { left, right, top, bottom: cell.bottom };
  };

  const unseen = new Set(rows.flat());
  return Array.from(unseen, (first) => {
    const found = new Set([first]);
    for (const cell of found) {
      unseen.delete(cell);
      for (const next of neighbours.get(cell) ?? []) found.add(next);
    }
    const cells = [...found];
    const size = cells.reduce((total, cell) => total + sizeOf(cell), 0);
    const middle = cells.reduce((total, cell) => total + sizeOf(cell) * middleOf(cell)[1], 0) / size;
    const roomFor: PhaseRegion["roomFor"] = (width, height) =>
      cells
        // With one more row, a box may be centred better.
        .flatMap((cell) =>
          [0, cell.bottom - cell.top].flatMap((more) => standingOn(cell, height + more) ?? []),
        )
        .filter(({ left, right }) => right - left >= width)
        .map(middleOf)
        .sort((a, b) => Math.abs(a[1] - middle) - Math.abs(b[1] - middle))
        .at(0);
    return { phase: first.phase, roomFor };
  });
}

function middleOf({ left, right, top, bottom }: Area): Spot {
  return [(left + right) / 2, (top + bottom) / 2];
}
