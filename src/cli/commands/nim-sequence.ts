// The nim-values of single heaps. Millions may be asked for, so every format is written in parts.

import { usageError } from "../../base/options.js";
import type { Position } from "../../piles/position.js";
import { toBFile } from "../../render/index.js";
import { onHeaps } from "../../rulesets/on-heaps.js";
import type { Ruleset } from "../../solver/ruleset.js";
import {
  canProvePeriod,
  nimSequence,
  type PeriodSearch,
  seekPeriod,
} from "../../values/nim-values/nim-values.js";
import { type CommandSpec, command } from "../command.js";
import { type Flags, numeric, rulesetOption, solverLimitOptions } from "../flags.js";
import { chosenGame, limitsWithProgress } from "../game.js";
import { parseJSON } from "../input/own-ruleset.js";
import type { Reports } from "../output/report.js";

interface NimSequenceFlags extends Flags {
  readonly upTo?: number;
}

/** How far a period is sought unasked: far enough for most, and quick even where no heap is rare. */
const PERIOD_HEAPS = 2 ** 15;
/** How many values stand in a row of the text, and in one part of a b-file. */
const A_ROW = 10;
const A_PART = 100;

function periodLine(search: PeriodSearch | undefined): string {
  if (!search)
    return "No period is sought: it can be proved only for an octal game, a subtraction game or Grundy's game.";
  if (!search.found)
    return `No period is proved by the heaps up to ${search.upTo}. The limits are --max-heap and --max-steps.`;
  return `Proved: the period is ${search.found.period}, from heap ${search.found.preperiod} on.`;
}

/** Each row starts with its first heap. */
function* sequenceTable(values: Uint32Array, lastLine: string): Generator<string> {
  const greatest = new Uint32Array(A_ROW);
  for (let heap = 0; heap < values.length; heap++)
    greatest[heap % A_ROW] = Math.max(greatest[heap % A_ROW], values[heap]);
  const widths = Array.from(greatest, (value) => `${value}`.length);
  const margin = `${values.length - 1}:`.length;
  for (let first = 0; first < values.length; first += A_ROW) {
    const cells = Array.from(values.subarray(first, first + A_ROW), (value, i) =>
      `${value}`.padEnd(widths[i]),
    );
    yield `${`${first}:`.padEnd(margin)}  ${cells.join("  ").trimEnd()}\n`;
  }
  yield `${lastLine}\n`;
}

function* bFile(values: Uint32Array): Generator<string> {
  for (let offset = 0; offset < values.length; offset += A_PART) {
    yield toBFile(values.subarray(offset, offset + A_PART), { offset });
  }
}

async function showNimSequence(flags: NimSequenceFlags): Promise<Reports> {
  const { format, upTo = 99, maxHeap } = flags;
  const game = await chosenGame(flags);
  if (game.notation === "rows" || game.notation === "words") {
    throw usageError(`A nim-sequence needs a game on heaps, which ${flags.ruleset} is not.`);
  }
  const ruleset = game.ruleset as Ruleset<Position>;
  const options = limitsWithProgress(flags);
  // A module that reads its own positions also says what a single heap is.
  const readsHeaps = game.notation === "own" && game.ruleset.parse !== parseJSON;
  const values = readsHeaps
    ? nimSequence(game.ruleset, upTo, { ...options, position: (heap) => game.parse(`${heap}`) })
    : nimSequence(onHeaps(ruleset, "Give the ruleset a parse, which reads a single heap."), upTo, options);
  if (format === "bfile") return [{ text: () => bFile(values) }];
  const search = (): PeriodSearch | undefined =>
    canProvePeriod(ruleset)
      ? seekPeriod(ruleset, { ...options, maxHeap: maxHeap ?? Math.max(upTo, PERIOD_HEAPS) })
      : undefined;
  return [
    {
      text: () => sequenceTable(values, periodLine(search())),
      json: () => ({ values, period: search()?.found ?? null }),
      csv: () => ({ columns: ["heap", "nim_value"], rows: values.entries() }),
    },
  ];
}

export const NIM_SEQUENCE_COMMAND: CommandSpec = command<NimSequenceFlags>({
  name: "nim-sequence",
  description: "the nim-values of single heaps, and their proved period",
  formats: ["text", "json", "csv", "bfile"],
  options: [
    numeric("--up-to <heap>", "the last heap to show; default: 99"),
    numeric("--max-heap <beans>", `how far to seek a period; default: ${PERIOD_HEAPS}, or else --up-to`),
    rulesetOption().makeOptionMandatory(),
    solverLimitOptions(),
  ],
  examples: [
    "nim-sequence --ruleset octal:.77",
    "nim-sequence --ruleset octal:.6 --up-to 10000 --format bfile",
  ],
  run: (_, flags) => showNimSequence(flags),
});
