// Lowering a pile to 8 when y = 10 may be "x → 8" or "x → y − 2". Both are true, and the better is the one that
// serves more rows. A phase is a set of best moves under such a name.
import { entryOf } from "../../../base/collections.js";
import { type MovesInWords, type Slot, spelled, type Words } from "./phrases.js";
import { withOffset } from "./piles.js";

export interface Phase extends MovesInWords {
  readonly name: string;
}

/** The best moves on one range of N. */
export interface Choice {
  readonly phrase: MovesInWords;
  readonly row: number;
  readonly y: number;
}

/** One line of the key: a phase, or several that differ only in a number. */
export interface KeyEntry {
  readonly name: string;
  readonly phases: readonly Phase[];
}

/** Only so many of the largest numbers in a name may be taken to grow with y. */
const MOST_GROWING = 8;
const MOST_LISTED = 8;

const slotsOf = (words: Words): Slot[] => words.filter((word) => typeof word !== "string");

/** Writes those numbers in a letter for which `write` has a text. */
function rewritten(words: Words, write: (slot: Slot) => string | undefined): Words {
  return words.map((word) => {
    const text = typeof word === "string" ? undefined : write(word);
    if (typeof word === "string" || text === undefined) return word;
    return word.of === undefined ? text : `${word.of}{${text}}`;
  });
}

/** The ways to write a choice, the plainest first. The numbers that grow are taken to be the largest. */
function listWordings({ phrase: { words }, y }: Choice, parameter: string): Words[] {
  const values = [...new Set(slotsOf(words).map(({ value }) => value))].sort((a, b) => b - a);
  const from = (write: (slot: Slot) => string | undefined): Words[] =>
    values
      .slice(0, MOST_GROWING)
      .map((least) => rewritten(words, (slot) => (slot.value < least ? undefined : write(slot))));
  return [
    words,
    ...from(({ value }) => (Number.isSafeInteger(value - y) ? withOffset(parameter, value - y) : undefined)),
    ...from(({ value, pile }) => pile && withOffset(pile.name, value - pile.size)),
  ];
}

/** The phase of each choice. Again and again, the name that serves the most rows takes all the choices that it fits. */
export function choosePhases(choices: readonly Choice[], parameter: string): Phase[] {
  const candidates = new Map<string, { phase: Phase; rank: number; fits: number[] }>();
  for (const [i, choice] of choices.entries()) {
    for (const [rank, words] of listWordings(choice, parameter).entries()) {
      const name = spelled(words) || "no move";
      const phase = { ...choice.phrase, words, name };
      entryOf(candidates, name, () => ({ phase, rank, fits: [] as number[] })).fits.push(i);
    }
  }

  const phases: Phase[] = new Array(choices.length);
  const rowsServed = (fits: readonly number[]): number =>
    new Set(fits.filter((i) => !phases[i]).map((i) => choices[i].row)).size;
  // A count can only fall, so a name waits under its last count, and is counted again when its turn comes.
  const waiting = new Map([[(choices.at(-1)?.row ?? 0) + 1, [...candidates.values()]]]);
  for (let count = (choices.at(-1)?.row ?? 0) + 1; count > 0; count--) {
    for (const candidate of waiting.get(count)?.sort((a, b) => a.rank - b.rank) ?? []) {
      const served = rowsServed(candidate.fits);
      if (served < count) entryOf(waiting, served, () => []).push(candidate);
      else for (const i of candidate.fits) phases[i] ??= candidate.phase;
    }
  }
  return phases;
}

const mayVary = ({ of, isBounded }: Slot): boolean => !of && !isBounded;

/** The number that tells a phase from the others of its series. */
export function indexOf({ words }: Phase): number | undefined {
  return slotsOf(words).find(mayVary)?.value;
}

/** Phases such as "x → 4, 5", "x → 8, 9" and "x → 12, 13", as "x → k, k + 1 for k = 4, 8, 12". */
function seriesAmong(phases: readonly Phase[], letter: string): KeyEntry[] {
  const byPattern = new Map<string, Map<number, Phase>>();
  for (const phase of phases) {
    const k = indexOf(phase);
    if (k === undefined) continue;
    const pattern = rewritten(phase.words, (slot) =>
      mayVary(slot) ? withOffset(letter, slot.value - k) : undefined,
    );
    entryOf(byPattern, spelled(pattern), () => new Map()).set(k, phase);
  }
  return [...byPattern].flatMap(([pattern, byIndex]) => {
    const ks = [...byIndex.keys()].sort((a, b) => a - b);
    const isEven = ks.every((k, i) => k === ks[0] + i * (ks[1] - ks[0]));
    const list = isEven && ks.length > 4 ? [ks[0], ks[1], "…", ks.at(-1)] : ks;
    const values =
      list.length > MOST_LISTED
        ? `some ${letter} from ${ks[0]} to ${ks.at(-1)}`
        : `${letter} = ${list.join(", ")}`;
    return ks.length > 1 ? { name: `${pattern} for ${values}`, phases: [...byIndex.values()] } : [];
  });
}

/** The lines of the key. While they are more than `room`, the longest series of phases becomes one line. */
export function listEntries(phases: readonly Phase[], letter: string, room: number): KeyEntry[] {
  const alone = new Set(phases);
  const joined: KeyEntry[] = [];
  for (const series of seriesAmong(phases, letter).sort((a, b) => b.phases.length - a.phases.length)) {
    if (alone.size + joined.length <= room) break;
    joined.push(series);
    for (const phase of series.phases) alone.delete(phase);
  }
  return [...Array.from(alone, (phase) => ({ name: phase.name, phases: [phase] })), ...joined];
}
