// The free squares of a board of dominoes, as rows of bits. A connected region is a game of its own, which
// moving or mirroring does not change.
import { compareLists } from "../../base/collections.js";
import type { Key, RulesetMove } from "../../solver/ruleset.js";

/** So that a row is a small integer. */
const WIDEST = 30;
/** So that the squares and three bits of width fit in a safe integer. */
const NUMERIC_KEY_AREA = 50;

export interface BoardRegion {
  /** Bit c of a row says that the square in column c is free. */
  readonly rows: readonly number[];
  readonly width: number;
  /** Whether these rows are the columns of what it was cut from. */
  readonly isTransposed: boolean;
}

/** A connected region with no empty border, and no wider than it is high. */
export interface Part extends BoardRegion {
  /** The same for its mirror images. */
  readonly key: Key;
}

/** A board's free squares, unless it is too large both ways. */
export function readRegion(board: string): BoardRegion | undefined {
  const lines = board.split("|");
  const isTransposed = lines[0].length > WIDEST;
  const [height, width] = isTransposed ? [lines[0].length, lines.length] : [lines.length, lines[0].length];
  if (width > WIDEST) return undefined;
  const rows = new Array<number>(height).fill(0);
  lines.forEach((line, y) => {
    for (let x = line.indexOf("."); x >= 0; x = line.indexOf(".", x + 1)) {
      rows[isTransposed ? x : y] |= 1 << (isTransposed ? y : x);
    }
  });
  return { rows, width, isTransposed };
}

/** A board with these free squares. */
export function writeRegion({ rows, width }: BoardRegion): string {
  return rows
    .map((row) => Array.from({ length: width }, (_, x) => ((row >> x) & 1 ? "." : "#")).join(""))
    .join("|");
}

/** What is left after each domino that fits, upright or level. */
export function* placements(
  { rows, width }: BoardRegion,
  isUpright: boolean,
): Generator<RulesetMove<BoardRegion>> {
  for (let y = 0; y + Number(isUpright) < rows.length; y++) {
    for (let fits = rows[y] & (isUpright ? rows[y + 1] : rows[y] >> 1); fits !== 0; fits &= fits - 1) {
      const square = fits & -fits;
      const left = rows.slice();
      left[y] ^= square;
      if (isUpright) left[y + 1] ^= square;
      else left[y] ^= square << 1;
      yield { points: 1, to: { rows: left, width, isTransposed: false } };
    }
  }
}

/** The connected parts that have room for a domino. */
export function splitRegion({ rows, isTransposed }: BoardRegion): Part[] {
  const parts: Part[] = [];
  const unseen = rows.slice();
  for (let top = 0; top < rows.length; top++) {
    while (unseen[top] !== 0) {
      const part = takeConnected(unseen, top);
      if (part.length > 1 || (part[0] & (part[0] - 1)) !== 0) parts.push(upright(part, isTransposed));
    }
  }
  return parts;
}

/** Moves the squares that are connected to the first in row `top` out of `free`, and gives their rows. */
function takeConnected(free: number[], top: number): number[] {
  const part = [0];
  let seeds = free[top] & -free[top];
  // Fill a row, then go up if that has opened squares above, and otherwise down.
  for (let y = 0; ; ) {
    const run = spread(seeds, free[top + y]);
    free[top + y] ^= run;
    part[y] |= run;
    seeds = y > 0 ? part[y] & free[top + y - 1] : 0;
    if (seeds !== 0) {
      y--;
      continue;
    }
    seeds = top + y + 1 < free.length ? part[y] & free[top + y + 1] : 0;
    y++;
    if (y < part.length) continue;
    if (seeds === 0) return part;
    part.push(0);
  }
}

/** The runs of `row` that hold one of the seeds. */
function spread(seeds: number, row: number): number {
  for (let reached = seeds; ; ) {
    const wider = (reached | (reached << 1) | (reached >> 1)) & row;
    if (wider === reached) return reached;
    reached = wider;
  }
}

/** Crops connected rows, and transposes them if they are wide, or if they are square and that lowers the key. */
function upright(rows: number[], isTransposed: boolean): Part {
  let columns = 0;
  for (const row of rows) columns |= row;
  const margin = 31 - Math.clz32(columns & -columns);
  const width = 32 - Math.clz32(columns) - margin;
  for (let y = 0; y < rows.length; y++) rows[y] >>= margin;

  if (width < rows.length) return keyed(rows, width, isTransposed);
  const turned = keyed(transposed(rows, width), rows.length, !isTransposed);
  if (width > rows.length) return turned;
  const straight = keyed(rows, width, isTransposed);
  return turned.key < straight.key ? turned : straight;
}

function transposed(rows: readonly number[], width: number): number[] {
  const columns: number[] = [];
  for (let x = 0; x < width; x++) {
    let column = 0;
    for (let y = 0; y < rows.length; y++) column |= ((rows[y] >> x) & 1) << y;
    columns.push(column);
  }
  return columns;
}

const MIRRORED_BYTES = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number.parseInt([...byte.toString(2).padStart(8, "0")].reverse().join(""), 2),
);

function mirrored(row: number, width: number): number {
  if (width <= 8) return MIRRORED_BYTES[row] >> (8 - width);
  return (MIRRORED_BYTES[row & 255] << (width - 8)) | mirrored(row >> 8, width - 8);
}

/** The key is the least of the four mirror images, read as a number if it is small and otherwise as text. */
function keyed(rows: number[], width: number, isTransposed: boolean): Part {
  if (width * rows.length > NUMERIC_KEY_AREA) return { rows, width, isTransposed, key: textKey(rows, width) };
  const base = 1 << width;
  let down = 0;
  let up = 0;
  let mirroredDown = 0;
  let mirroredUp = 0;
  for (let y = 0, last = rows.length - 1; y <= last; y++) {
    down = down * base + rows[y];
    up = up * base + rows[last - y];
    mirroredDown = mirroredDown * base + mirrored(rows[y], width);
    mirroredUp = mirroredUp * base + mirrored(rows[last - y], width);
  }
  return { rows, width, isTransposed, key: 8 * Math.min(down, up, mirroredDown, mirroredUp) + width };
}

function textKey(rows: readonly number[], width: number): string {
  const mirror = rows.map((row) => mirrored(row, width));
  const images = [rows, mirror, [...rows].reverse(), [...mirror].reverse()];
  return images.sort(compareLists)[0].join();
}
