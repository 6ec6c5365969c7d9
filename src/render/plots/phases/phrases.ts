// How a set of moves is put into words. Its numbers are left open, since names.ts may write them in y.
import { entryOf } from "../../../base/collections.js";
import { isPiles, type Position } from "../../../piles/position.js";
import { asText, byName } from "../../cells.js";
import { type NamedPile, namePiles, type Start } from "./piles.js";

/** A number in a name. */
export interface Slot {
  readonly value: number;
  /** The pile that a move leaves at this size, if it has a letter. */
  readonly pile?: { readonly name: string; readonly size: number };
  /** Whether it is left in a pile that never changes, and so has few values. */
  readonly isBounded?: boolean;
  /** In the text of a position: the character that it repeats, or nothing if it is written in digits. */
  readonly of?: string;
}

export type Words = readonly (string | Slot)[];

export interface MovesInWords {
  readonly words: Words;
  /** Whether it names more than one move. */
  readonly isTie: boolean;
  /** Whether it is made of letters and numbers alone, which TeX may set as mathematics. */
  readonly isFormula: boolean;
}

export interface Phrasing<Move> {
  /** What the names mean, to head the key. */
  readonly caption: { readonly text: string; readonly isFormula?: boolean };
  phraseOf(moves: readonly Move[], row: number): MovesInWords;
  /** What two moves of a row share just if they have one name. It is quicker to find than the name. */
  identify(move: Move, row: number): unknown;
}

export function spelled(words: Words): string {
  return words
    .map((word) => (typeof word === "string" ? word : word.of?.repeat(word.value) || word.value))
    .join("");
}

const separated = (items: readonly Words[], mark: string): Words =>
  items.flatMap((item, i) => (i === 0 ? item : [mark, ...item]));

const leftBy = (move: unknown): unknown => (move as { to?: unknown } | null)?.to;

const isBoard = (position: unknown): position is string =>
  typeof position === "string" && !/[\d\s]/.test(position);

/** The index of the only pile that changes. */
function changedPile(from: unknown, to: unknown): number | undefined {
  if (!isPiles(from) || !isPiles(to) || from.length !== to.length) return undefined;
  let changed: number | undefined;
  for (let i = 0; i < from.length; i++) {
    if (from[i] === to[i]) continue;
    if (changed !== undefined) return undefined;
    changed = i;
  }
  return changed;
}

/** How the numbers change from one item to the next, if each changes by at most 1 and nothing else does. */
function stepBetween(a: Words, b: Words | undefined): string | undefined {
  if (a.length !== b?.length) return undefined;
  const steps = a.map((word, i) => {
    const other = b[i];
    if (typeof word === "string" || typeof other === "string") return word === other ? 0 : Infinity;
    return word.of === other.of ? other.value - word.value : Infinity;
  });
  return steps.every((step) => Math.abs(step) <= 1) ? steps.join() : undefined;
}

/** A list, with dots for the middle of each run that counts up or down. */
function listed(items: readonly Words[], mark: string): Words {
  const shown: Words[] = [];
  for (let i = 0, count = 1; i < items.length; i += count) {
    const step = stepBetween(items[i], items[i + 1]);
    for (count = 1; step && stepBetween(items[i + count - 1], items[i + count]) === step; ) count++;
    if (count < 5) count = 1;
    shown.push(items[i], ...(count > 1 ? [items[i + 1], ["…"], items[i + count - 1]] : []));
  }
  return separated(shown, mark);
}

/** `x → 0, 4, 5, …, 9`. */
function pileWords({ name, isConstant }: NamedPile, size: number, left: ReadonlySet<number>): Words {
  const pile = isConstant ? undefined : { name, size };
  const sizes = [...left].sort((a, b) => a - b).map((value) => [{ value, pile, isBounded: isConstant }]);
  return [`${name} → `, ...listed(sizes, ", ")];
}

function tuple(numbers: readonly number[], mark = ", "): Words {
  const slots = numbers.map((value) => [{ value }]);
  return ["(", ...separated(slots, mark), ")"];
}

/** `#(1,2)(2,2)`: what the squares that change become. Nothing, unless both are boards of one shape. */
function squareWords(from: unknown, to: unknown): Words | undefined {
  if (typeof from !== "string" || typeof to !== "string" || from === to) return undefined;
  if (from.replace(/[^|]/g, ".") !== to.replace(/[^|]/g, ".") || !isBoard(from)) return undefined;
  const [before, after] = [from.split("|"), to.split("|")];
  const squares = new Map<string, Words[]>();
  for (const [i, row] of after.entries()) {
    for (const [j, piece] of row.split("").entries()) {
      if (piece === before[i][j]) continue;
      entryOf(squares, piece, () => [[piece]]).push(tuple(after.length > 1 ? [i + 1, j + 1] : [j + 1], ","));
    }
  }
  return separated(
    [...squares.values()].map((parts) => parts.flat()),
    " ",
  );
}

/** The position that a move leaves. */
function positionWords(move: unknown): Words {
  const to = leftBy(move);
  if (isPiles(to)) return tuple(to);
  return Array.from(asText(move).matchAll(/([1-9]\d{0,14}|0)|(\D)\2*/gs), ([text, digits, of]) => {
    if (digits) return { value: Number(digits), of: "" };
    return text.length > 1 ? { value: text.length, of } : text;
  });
}

/** The default names. `isSymmetric` says that equal piles are interchangeable, and `taken` which letters are in use. */
export function defaultPhrasing(
  starts: readonly Start[],
  isSymmetric: boolean,
  taken: readonly [parameter: string, ...others: string[]],
): Phrasing<unknown> {
  const { piles, family } = namePiles(starts, isSymmetric, taken);
  const board = starts.map(({ position }) => position).find(isBoard);
  const squares =
    board && `Best moves, by what they put at (${board.includes("|") ? "row, column" : "square"})`;
  return {
    caption: family
      ? { text: `Best moves (pile → size left) from ${family}`, isFormula: true }
      : { text: squares || "Best moves leave" },
    identify(move, row) {
      const { position } = starts[row];
      const to = leftBy(move);
      const i = family ? changedPile(position, to) : undefined;
      if (i === undefined) return spelled(squareWords(position, to) ?? positionWords(move));
      const id = (to as Position)[i] * piles.length + piles.indexOf(piles[i]);
      return Number.isSafeInteger(id) ? id : `${piles[i].name} ${(to as Position)[i]}`;
    },
    phraseOf(moves, row) {
      const { position } = starts[row];
      const left = piles.map(() => new Set<number>());
      const others: Words[] = [];
      for (const move of moves) {
        const to = leftBy(move);
        const i = family ? changedPile(position, to) : undefined;
        if (i === undefined) others.push(squareWords(position, to) ?? positionWords(move));
        else left[piles.indexOf(piles[i])].add((to as Position)[i]);
      }
      const lowered = piles.flatMap((pile, i) =>
        left[i].size > 0 ? [pileWords(pile, (position as Position)[i], left[i])] : [],
      );
      const arrow = family ? "→ " : "";
      return {
        words: separated(
          [...lowered, ...(others.length > 0 ? [[arrow, ...listed(others, "; ")]] : [])],
          " or ",
        ),
        isTie: left.reduce((total, { size }) => total + size, others.length) > 1,
        isFormula: moves.every((move) => isPiles(leftBy(move))),
      };
    },
  };
}

/** The caller's names. Moves of one name are one move. */
export function ownPhrasing<Move>(label: (move: Move, row: number) => string): Phrasing<Move> {
  return {
    caption: { text: "Best moves" },
    identify: label,
    phraseOf(moves, row) {
      const names = [...new Set(moves.map((move) => label(move, row)))].sort(byName);
      return { words: [names.join("; ")], isTie: names.length > 1, isFormula: false };
    },
  };
}
