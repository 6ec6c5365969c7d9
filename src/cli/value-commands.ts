// The commands about canonical forms, thermographs and nim-values.

import { type Command, Option } from "commander";
import type { Position } from "../heaps/position.js";
import { usageError } from "../options.js";
import { toBFile } from "../render/index.js";
import type { Ruleset } from "../rulesets/ruleset.js";
import { gameValue } from "../values/evaluate.js";
import { GameValue } from "../values/game-value.js";
import { canProvePeriod, nimSequence, type PeriodSearch, seekPeriod } from "../values/nim/nim-values.js";
import { addCommand, POSITION } from "./command.js";
import { FormatOption, fileOption, numeric, PICTURES, rulesetOptions, themeOption } from "./flags.js";
import { gameOf, solverOptions } from "./game.js";
import { aligned } from "./output.js";
import { parseJSON } from "./own-ruleset.js";
import { answer, inputsOf } from "./positions.js";
import { cellName } from "./show-functions.js";
import { showValues, VALUE_FORMATS, type Valued, type ValueFlags } from "./show-values.js";

interface Flags extends ValueFlags {
  readonly cool?: string;
  readonly heat?: string;
  readonly maxHeap?: number;
  readonly upTo?: number;
}

/** How far a period is sought unasked: far enough for most, and quick even where no heap is rare. */
const PERIOD_HEAPS = 2 ** 15;

const displayOptions = (): Option[] => [
  new Option("--cool <t>", "cool the value by t").conflicts("heat"),
  new Option("--heat <t>", "heat the value by t"),
  new FormatOption("--from <t>", "the least tax in a thermograph", PICTURES),
  new FormatOption("--to <t>", "the greatest tax in a thermograph", PICTURES),
  new FormatOption("--title <text>", "the heading of a thermograph", PICTURES),
  new FormatOption("--width <size>", "pixels in an SVG, or a length such as 8cm in TikZ", PICTURES),
  new FormatOption("--height <size>", "in the units of --width", PICTURES),
  themeOption(),
  numeric("--max-length <characters>", "limit for a value's text; default: 1e6"),
];

function tempered(item: Valued, flags: Flags): Valued {
  const verb = flags.cool === undefined ? "heat" : "cool";
  const { [verb]: t, maxSteps } = flags;
  if (t === undefined) return item;
  return { ...item, value: item.value[verb](t, { maxSteps }), name: `${item.name}, ${verb}ed by ${t}` };
}

async function* positionValues(words: readonly string[], flags: Flags): AsyncGenerator<Valued> {
  const game = await gameOf(flags);
  const options = { ...solverOptions(flags), maxHeap: flags.maxHeap };
  for (const input of await inputsOf(words, game, flags)) {
    yield await answer(input, (position) => {
      const value = gameValue(game.ruleset, position, options);
      const [name, cell] = [game.format(position), cellName(game, position)];
      return tempered({ value, name, kind: "position", json: position, cell }, flags);
    });
  }
}

function expressionValue(words: readonly string[], flags: Flags): Valued {
  const text = words.join(" ");
  const value = GameValue.parse(text, { maxSteps: flags.maxSteps });
  return tempered({ value, name: text, kind: "expression", json: text, cell: text }, flags);
}

function periodLine(search: PeriodSearch | undefined): string {
  if (!search)
    return "No period is sought: it can be proved only for an octal game, a subtraction game or Grundy's game.";
  if (!search.found)
    return `No period is proved by the heaps up to ${search.upTo}. The limits are --max-heap and --max-steps.`;
  return `Proved: the period is ${search.found.period}, from heap ${search.found.preperiod} on.`;
}

/** Ten values to a row, after the heap of the first. */
function sequenceTable(values: Uint32Array): string {
  const rows = Array.from({ length: Math.ceil(values.length / 10) }, (_, i) => [
    `${10 * i}:`,
    ...Array.from({ length: 10 }, (_, j) => `${values[10 * i + j] ?? ""}`),
  ]);
  return aligned(rows);
}

async function showNimSequence(flags: Flags): Promise<string> {
  const { format, upTo = 99, maxHeap } = flags;
  const game = await gameOf(flags);
  if (game.notation === "rows" || game.notation === "words") {
    throw usageError(`A nim-sequence needs a game on heaps, which ${flags.ruleset} is not.`);
  }
  const ruleset = game.ruleset as Ruleset<Position>;
  const options = { ...solverOptions(flags), maxHeap };
  // A module that reads its own positions also says what a single heap is.
  const readsHeaps = game.notation === "own" && game.ruleset.parse !== parseJSON;
  const values = readsHeaps
    ? nimSequence(game.ruleset, upTo, { ...options, position: (heap) => game.parse(`${heap}`) })
    : nimSequence(ruleset, upTo, options);
  if (format === "bfile") return toBFile(values);
  if (format === "csv")
    return `heap,nim_value\n${Array.from(values, (value, heap) => `${heap},${value}\n`).join("")}`;

  const limits = { ...solverOptions(flags), maxHeap: maxHeap ?? Math.max(upTo, PERIOD_HEAPS) };
  const search = canProvePeriod(ruleset) ? seekPeriod(ruleset, limits) : undefined;
  if (format === "text") return `${sequenceTable(values)}${periodLine(search)}\n`;
  return `${JSON.stringify({ values: [...values], period: search?.found ?? null })}\n`;
}

export function addValueCommands(program: Command): void {
  addCommand<Flags>(program, {
    name: "value",
    description: "the canonical form, temperature and thermograph of a position",
    argument: POSITION,
    formats: VALUE_FORMATS,
    options: [
      fileOption(),
      displayOptions(),
      rulesetOptions(),
      numeric("--max-heap <beans>", "limit for a table of nim-values; default: 2e7"),
    ],
    examples: [
      "value ... ... --ruleset domineering",
      "value .... .... .... --ruleset domineering --output thermograph.svg",
      "value 1000000000000000 7 --ruleset octal:.77",
    ],
    run: (words, flags) => showValues(positionValues(words, flags), flags),
  });

  addCommand<Flags>(program, {
    name: "evaluate",
    description: "the canonical form, temperature and thermograph of a sum of values",
    argument: ["<expression...>", 'such as "{2|-1/2} + ^*"'],
    formats: VALUE_FORMATS,
    options: [displayOptions(), numeric("--max-steps <count>", "limit for each operation; default: 5e8")],
    examples: [
      'evaluate "{2|-1/2} + ^*"',
      'evaluate "{3||2|1}" --cool 1/2 --format latex',
      'evaluate "-1/2 + *"',
    ],
    run: (words, flags) => showValues([expressionValue(words, flags)], flags),
  });
  // An expression may start with a minus.
  program.commands.at(-1)?.allowUnknownOption();

  addCommand<Flags>(program, {
    name: "nim-sequence",
    description: "the nim-values of single heaps, and their proved period",
    formats: ["text", "json", "csv", "bfile"],
    options: [
      numeric("--up-to <heap>", "the last heap to show; default: 99"),
      numeric("--max-heap <beans>", `how far to seek a period; default: ${PERIOD_HEAPS}, or else --up-to`),
      rulesetOptions().map((option) => (option.long === "--ruleset" ? option.makeOptionMandatory() : option)),
    ],
    examples: [
      "nim-sequence --ruleset octal:.77",
      "nim-sequence --ruleset octal:.6 --up-to 10000 --format bfile",
    ],
    run: (_, flags) => showNimSequence(flags),
  });
}
