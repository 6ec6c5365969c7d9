// What to call the bands of a strategy, and where to put the names so that none overlap.
import { fitted, textWidth, widestText } from "./shapes.js";

/** The room across that a name takes when it stands on end. */
const UPRIGHT_WIDTH = 10.5;
const LONGEST_UPRIGHT = 150;
const MOST_ROWS = 3;

/** Some moves, named together. */
interface Phrase {
  readonly text: string;
  readonly count: number;
}

/** A stretch of the plot, in pixels, on which the same moves are best. */
export interface BandSpan {
  readonly left: number;
  readonly right: number;
  /** The names of the first moves. */
  readonly names: readonly string[];
  readonly moveCount: number;
}

export interface BandName {
  readonly stretch: BandSpan;
  /** Level rows, or one upright line. */
  readonly lines: readonly string[];
  readonly isUpright: boolean;
  readonly width: number;
  readonly middle: number;
}

/** Three or more names that count up in one number, such as (3,9) (4,9) (5,9), become (3–5,9). */
function phrasesOf(names: readonly string[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let i = 0; i < names.length; i += phrases[phrases.length - 1].count) {
    const runs = Array.from(names[i].matchAll(/(?<![\d./-])\d+(?![\d./])/g), ({ 0: digits, index }) => {
      const [before, after] = [names[i].slice(0, index), names[i].slice(index + digits.length)];
      const plus = (k: number): bigint => BigInt(digits) + BigInt(k);
      let count = 1;
      while (names[i + count] === `${before}${plus(count)}${after}`) count++;
      return { text: `${before}${digits}–${plus(count - 1)}${after}`, count };
    });
    phrases.push(runs.find(({ count }) => count >= 3) ?? { text: names[i], count: 1 });
  }
  return phrases;
}

function nameOf(stretch: BandSpan, mayLieLevel: boolean): BandName {
  const { left, right, names, moveCount } = stretch;
  const phrases = phrasesOf(names);
  const first = (count: number, more: (rest: number) => string): string[] => {
    const shown = phrases.slice(0, count);
    const rest = shown.reduce((unnamed, phrase) => unnamed - phrase.count, moveCount);
    return [...shown.map(({ text }) => text), ...(rest > 0 ? [more(rest)] : [])];
  };
  const middle = (left + right) / 2;

  const rows = first(phrases.length > MOST_ROWS ? MOST_ROWS - 1 : MOST_ROWS, (rest) => `${rest} more`);
  const width = widestText(rows, "small") + 2;
  if (mayLieLevel && width <= right - left) return { stretch, lines: rows, isUpright: false, width, middle };

  const [longest, ...shorter] = [3, 2, 1].map((count) => first(count, (rest) => `+${rest}`));
  const fitting = [longest, ...shorter].find(
    (parts) => textWidth(parts.join(" "), "small") <= LONGEST_UPRIGHT,
  );
  const line = (fitting ?? shorter[1].map((part) => fitted(part, LONGEST_UPRIGHT, "small"))).join(" ");
  return { stretch, lines: [line], isUpright: true, width: UPRIGHT_WIDTH, middle };
}

/** Moves names aside as little as possible. Those that touch form a block, centred on where they would like to be. */
function spread(names: readonly BandName[], left: number, right: number): BandName[] {
  const blocks: { members: BandName[]; start: number; end: number }[] = [];
  const blockOf = (members: BandName[]): (typeof blocks)[number] => {
    let [width, pull] = [0, 0];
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

/** A name for every stretch if there is room between `left` and `right`, and otherwise for the widest. */
export function nameBands(stretches: readonly BandSpan[], left: number, right: number): BandName[] {
  const room = Math.floor((right - left) / UPRIGHT_WIDTH);
  const byWidth = [...stretches].sort((a, b) => b.right - b.left - (a.right - a.left));
  // Names that cannot all be shown are kept few, so that each stays near its band.
  const chosen = new Set(byWidth.slice(0, stretches.length <= room ? room : Math.floor(0.7 * room)));
  const named = stretches.filter((stretch) => chosen.has(stretch));
  const mixed = named.map((stretch) => nameOf(stretch, true));
  const fits = mixed.reduce((total, { width }) => total + width, 0) <= right - left;
  return spread(fits ? mixed : named.map((stretch) => nameOf(stretch, false)), left, right);
}
