// What to call the piles of a family such as (y + 1, y, 2).
import { entryOf } from "../../../base/collections.js";
import { isPiles, type Position } from "../../../piles/position.js";

export interface NamedPile {
  /** Its size if that never changes, and otherwise a letter. */
  readonly name: string;
  readonly isConstant: boolean;
}

/** A row's parameter and position. */
export interface Start {
  /** NaN, unless it is a safe integer. */
  readonly y: number;
  readonly position: unknown;
}

const LETTERS = "xzwvutsrq";

/** `y − 2`. */
export function withOffset(letter: string, offset: number): string {
  return offset === 0 ? letter : `${letter} ${offset < 0 ? "−" : "+"} ${Math.abs(offset)}`;
}

/** `2y + 1`, if the sizes are such a function of y. */
function findLaw(sizes: readonly number[], ys: readonly number[], parameter: string): string | undefined {
  const slope = ys.length > 1 ? (sizes[1] - sizes[0]) / (ys[1] - ys[0]) : 0;
  const offset = sizes[0] - slope * ys[0];
  const holds = (size: number, i: number): boolean =>
    Number.isSafeInteger(slope * ys[i]) && slope * ys[i] + offset === size;
  if (!Number.isInteger(slope) || !sizes.every(holds)) return undefined;
  if (slope === 0) return `${offset}`;
  const term = `${Math.abs(slope) === 1 ? "" : Math.abs(slope)}${parameter}`;
  return slope > 0 ? withOffset(term, offset) : `${offset} − ${term}`;
}

/**
 * The piles, and the family in words, if all rows have the same number of piles. With `isSymmetric`, piles that are
 * equal in every row are one object, so that a move and its mirror image are one move.
 */
export function namePiles(
  starts: readonly Start[],
  isSymmetric: boolean,
  [parameter, ...taken]: readonly string[],
): { piles: NamedPile[]; family?: string } {
  const known = starts.filter(({ position }) => position !== undefined);
  const positions = known.map(({ position }) => position);
  if (known.length === 0 || !positions.every(isPiles)) return { piles: [] };
  const [first] = positions as Position[];
  if (positions.some(({ length }) => length !== first.length)) return { piles: [] };

  const ys = known.map(({ y }) => y);
  const letters = [...LETTERS].filter((letter) => letter !== parameter && !taken.includes(letter));
  const bySizes = new Map<string, NamedPile>();
  const names = new Set<string>();
  const laws = [] as string[];
  const pileOf = (sizes: readonly number[], i: number): NamedPile => {
    const isParameter = sizes.every((size, row) => size === ys[row]);
    const isConstant = !isParameter && sizes.every((size) => size === sizes[0]);
    const plain = isParameter ? parameter : isConstant ? `${sizes[0]}` : undefined;
    if (plain && !names.has(plain)) {
      names.add(plain);
      return { name: plain, isConstant };
    }
    const name = letters.shift() ?? `p${i + 1}`;
    const law = findLaw(sizes, ys, parameter);
    if (law) laws.push(`${name} = ${law}`);
    return { name, isConstant };
  };
  const piles = first.map((_, i) => {
    const sizes = positions.map((position) => position[i]);
    return isSymmetric ? entryOf(bySizes, sizes.join(), () => pileOf(sizes, i)) : pileOf(sizes, i);
  });
  const where = laws.length > 0 ? `, where ${laws.join(", ")}` : "";
  return { piles, family: `(${piles.map(({ name }) => name).join(", ")})${where}` };
}
