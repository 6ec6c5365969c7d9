// What to call the bands of a strategy, and where to put the names so that none overlap.
import { nameWidth } from "./key.js";

/** Without those that look like digits, like one another, or like the variable. */
const LETTERS = "ABCDEFGHJKLMPQRSTUVWXYZabcdefghkmpqrstuvwxyz";
const LETTER_WIDTH = 11;
const MOST_ROWS = 3;
const MOST_PHRASES = 6;

/** A stretch of the plot, in pixels, on which the same moves are best. */
export interface BandSpan {
  readonly left: number;
  readonly right: number;
  /** The moves, as `moveWords` gives them. */
  readonly words: readonly string[];
}

export interface BandName {
  readonly stretch: BandSpan;
  readonly lines: readonly string[];
  readonly width: number;
  readonly middle: number;
}

/**
 * The first of `count` moves, from their names, and how many more there are. Three or more names that count up in
 * one number, such as (3,9) (4,9) (5,9), become (3–5,9).
 */
export function moveWords(count: number, nameAt: (i: number) => string): string[] {
  const words: string[] = [];
  let i = 0;
  while (i < count && words.length < MOST_PHRASES) {
    const name = nameAt(i);
    const runs = Array.from(name.matchAll(/(?<![\d./-])\d+(?![\d./])/g), ({ 0: digits, index }) => {
      const [before, after] = [name.slice(0, index), name.slice(index + digits.length)];
      const plus = (k: number): bigint => BigInt(digits) + BigInt(k);
      let length = 1;
      while (i + length < count && nameAt(i + length) === `${before}${plus(length)}${after}`) length++;
      return { text: `${before}${digits}–${plus(length - 1)}${after}`, length };
    });
    const { text, length } = runs.find((run) => run.length >= 3) ?? { text: name, length: 1 };
    words.push(text);
    i += length;
  }
  if (i < count) words.push(`and ${count - i} more`);
  return count === 0 ? ["no move"] : words;
}

/** Moves names aside as little as possible. Those that touch form a block, centred on where they would like to be. */
function spread(names: readonly BandName[], left: number, right: number): BandName[] {
  const blocks: { members: BandName[]; start: number; end: number }[] = [];
  const blockOf = (members: BandName[]): (typeof blocks)[number] => {
    let width = 0;
    let pull = 0;
    for (const name of members) {
      pull += name.middle - name.width / 2 - width;
      width += name.width;
    }
    const start = Math.max(left, Math.min(right - width, pull / members.length));
    return { members, start, end: start + width };
  };
  for (const name of names) {
    let block = blockOf([name]);
    while ((blocks.at(-1)?.end ?? -Infinity) > block.start) {
      block = blockOf([...(blocks.pop()?.members ?? []), ...block.members]);
    }
    blocks.push(block);
  }
  return blocks.flatMap(({ members, start }) => {
    let edge = start;
    return members.map((name) => {
      edge += name.width;
      return { ...name, middle: edge - name.width / 2 };
    });
  });
}

/**
 * Each stretch is named by its moves, if they all fit. Otherwise each set of moves gets a letter, by which `letters`
 * finds it. If there is no room between `left` and `right` for all, only the widest stretches are named.
 */
export function nameBands(
  stretches: readonly BandSpan[],
  left: number,
  right: number,
): { names: BandName[]; letters: Map<string, string> } {
  const middleOf = (stretch: BandSpan): number => (stretch.left + stretch.right) / 2;
  const inFull = stretches.map((stretch) => {
    const width = Math.max(...stretch.words.map((word) => nameWidth(word)));
    return { stretch, lines: stretch.words, width, middle: middleOf(stretch) };
  });
  if (
    inFull.every(
      ({ stretch, lines, width }) => lines.length <= MOST_ROWS && width <= stretch.right - stretch.left,
    )
  )
    return { names: inFull, letters: new Map() };

  const textOf = ({ words }: BandSpan): string => words.join(", ");
  const room = Math.floor((right - left) / LETTER_WIDTH);
  const byWidth = [...stretches].sort((a, b) => b.right - b.left - (a.right - a.left));
  // Names that cannot all be shown are kept few, so that each stays near its band.
  const widest = new Set(byWidth.slice(0, stretches.length <= room ? room : Math.floor(0.7 * room)));
  const lettered = new Set([...new Set(Array.from(widest, textOf))].slice(0, LETTERS.length));
  const named = stretches.filter((stretch) => widest.has(stretch) && lettered.has(textOf(stretch)));
  const texts = [...new Set(named.map(textOf))];
  const names = named.map((stretch) => ({
    stretch,
    lines: [LETTERS[texts.indexOf(textOf(stretch))]],
    width: LETTER_WIDTH,
    middle: middleOf(stretch),
  }));
  return { names: spread(names, left, right), letters: new Map(texts.map((text, i) => [LETTERS[i], text])) };
}
