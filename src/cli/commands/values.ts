// The commands about canonical forms, thermographs and nim-values.

import { Option } from "commander";
import { usageError } from "../../base/options.js";
import type { Position } from "../../piles/position.js";
import { toBFile } from "../../render/index.js";
import { aligned } from "../../render/text/table.js";
import type { Ruleset } from "../../solver/ruleset.js";
import {
  canProvePeriod,
  nimSequence,
  type PeriodSearch,
  seekPeriod,
} from "../../values/nim-values/nim-values.js";
import { gameValue } from "../../values/normal/evaluate.js";
import { GameValue } from "../../values/normal/game-value.js";
import { type CommandSpec, command, POSITION } from "../command.js";
import {
  type Flags,
  FormatOption,
  fileOptions,
  numeric,
  PICTURES,
  rulesetOption,
  rulesetOptions,
  solverLimitOptions,
  themeOption,
} from "../flags.js";
import { chosenGame, optionsOf } from "../game.js";
import { parseJSON } from "../input/own-ruleset.js";
import { answer, inputsOf } from "../input/positions.js";
import { cellName, type Reports } from "../output/report.js";
import { VALUE_FORMATS, type Valued, valueReports } from "../output/values.js";

interface ValueCommandFlags extends Flags {
  readonly cool?: string;
  readonly heat?: string;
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

function tempered(item: Valued, flags: ValueCommandFlags): Valued {
  const verb = flags.cool === undefined ? "heat" : "cool";
  const { [verb]: t, maxSteps } = flags;
  if (t === undefined) return item;
  return { ...item, value: item.value[verb](t, { maxSteps }), name: `${item.name}, ${verb}ed by ${t}` };
}

async function* positionValues(words: readonly string[], flags: ValueCommandFlags): AsyncGenerator<Valued> {
  const game = await chosenGame(flags);
  for (const input of await inputsOf(words, game, flags)) {
    yield await answer(input, (position) => {
      const value = gameValue(game.ruleset, position, optionsOf(flags));
      const [name, cell] = [game.format(position), cellName(game, position)];
      return tempered({ value, name, kind: "position", json: position, cell }, flags);
    });
  }
}

function expressionValue(words: readonly string[], flags: ValueCommandFlags): Valued {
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

async function showNimSequence(flags: ValueCommandFlags): Promise<Reports> {
  const { format, upTo = 99, maxHeap } = flags;
  const game = await chosenGame(flags);
  if (game.notation === "rows" || game.notation === "words") {
    throw usageError(`A nim-sequence needs a game on heaps, which ${flags.ruleset} is not.`);
  }
  const ruleset = game.ruleset as Ruleset<Position>;
  const options = optionsOf(flags);
  // A module that reads its own positions also says what a single heap is.
  const readsHeaps = game.notation === "own" && game.ruleset.parse !== parseJSON;
  const values = readsHeaps
    ? nimSequence(game.ruleset, upTo, { ...options, position: (heap) => game.parse(`${heap}`) })
    : nimSequence(ruleset, upTo, options);
  if (format === "bfile") return toBFile(values);
  const search = (): PeriodSearch | undefined =>
    canProvePeriod(ruleset)
      ? seekPeriod(ruleset, { ...options, maxHeap: maxHeap ?? Math.max(upTo, PERIOD_HEAPS) })
      : undefined;
  return [
    {
      text: () => `${sequenceTable(values)}${periodLine(search())}\n`,
      json: () => ({ values: [...values], period: search()?.found ?? null }),
      csv: () => ({ columns: ["heap", "nim_value"], rows: values.entries() }),
    },
  ];
}

export const VALUE_COMMANDS: readonly CommandSpec[] = [
  command<ValueCommandFlags>({
    name: "value",
    description: "the canonical form, temperature and thermograph of a position",
    argument: POSITION,
    formats: VALUE_FORMATS,
    options: [
      fileOptions(),
      displayOptions(),
      rulesetOptions(),
      numeric("--max-heap <beans>", "limit for a table of nim-values; default: 2e7"),
    ],
    examples: [
      "value ... ... --ruleset domineering",
      "value .... .... .... --ruleset domineering --output thermograph.svg",
      "value 1000000000000000 7 --ruleset octal:.77",
    ],
    run: (words, flags) => valueReports(positionValues(words, flags), flags),
  }),

  command<ValueCommandFlags>({
    name: "evaluate",
    description: "the canonical form, temperature and thermograph of a sum of values",
    argument: ["<expression...>", 'such as "{2|-1/2} + ^*"'],
    takesMinus: true,
    formats: VALUE_FORMATS,
    options: [displayOptions(), numeric("--max-steps <count>", "limit for each operation; default: 5e8")],
    examples: [
      'evaluate "{2|-1/2} + ^*"',
      'evaluate "{3||2|1}" --cool 1/2 --format latex',
      'evaluate "-1/2 + *"',
    ],
    run: (words, flags) => valueReports([expressionValue(words, flags)], flags),
  }),

  command<ValueCommandFlags>({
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
  }),
];
