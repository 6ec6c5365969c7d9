// The commands about the value of a position or of an expression, in any convention.

import { Option } from "commander";
import { ScoringNimError, worded } from "../../base/errors.js";
import { limitsIn } from "../../base/limits.js";
import { usageError } from "../../base/options.js";
import { CycleError } from "../../solver/cycle-error.js";
import { hasPoints } from "../../solver/points.js";
import type { Ruleset } from "../../solver/ruleset.js";
import type { WrittenValue } from "../../values/common/written-value.js";
import {
  GameValue,
  gameValue,
  LoopyValue,
  loopyValue,
  MisereValue,
  misereValue,
  ScoringValue,
  scoringValue,
} from "../../values/index.js";
import { type CommandSpec, command, POSITION } from "../command.js";
import {
  bonusOption,
  type Flags,
  FormatOption,
  fileOptions,
  numeric,
  PICTURES,
  refuseFlags,
  rulesetOptions,
  themeOption,
} from "../flags.js";
import { chosenGame, limitsWithProgress } from "../game.js";
import { answerInPlace, readInputs } from "../input/positions.js";
import { note } from "../io.js";
import { cellName, type Report } from "../output/report.js";
import {
  LOOPY_VIEW,
  MISERE_VIEW,
  NORMAL_VIEW,
  SCORING_VIEW,
  thermographReport,
  type ValueDescription,
  type Valued,
  valuedReport,
} from "../output/values.js";
import { NIM_SEQUENCE_COMMAND } from "./nim-sequence.js";

interface ValueCommandFlags extends Flags {
  readonly convention?: keyof typeof CONVENTIONS;
  readonly points?: true;
  readonly cool?: string;
  readonly heat?: string;
}

/** How one convention's values are found, read and shown. */
interface ValueConvention {
  of(ruleset: Ruleset<unknown>, position: unknown, flags: ValueCommandFlags): WrittenValue;
  parse(text: string, limits: object): WrittenValue;
  readonly view: ValueDescription<WrittenValue>;
}

const CONVENTIONS: Record<"normal" | "scoring" | "misere" | "loopy", ValueConvention> = {
  normal: {
    of: (ruleset, position, flags) =>
      gameValue(ruleset, position, { ...limitsWithProgress(flags), points: flags.points }),
    parse: GameValue.parse,
    view: NORMAL_VIEW,
  },
  scoring: {
    of: (ruleset, position, flags) =>
      scoringValue(ruleset, position, { ...limitsWithProgress(flags), bonus: flags.bonus }),
    parse: ScoringValue.parse,
    view: SCORING_VIEW,
  },
  misere: {
    of: (ruleset, position, flags) => misereValue(ruleset, position, limitsWithProgress(flags)),
    parse: MisereValue.parse,
    view: MISERE_VIEW,
  },
  loopy: {
    of: (ruleset, position, flags) => loopyValue(ruleset, position, limitsWithProgress(flags)),
    parse: LoopyValue.parse,
    view: LOOPY_VIEW,
  },
};

function chooseConvention(flags: ValueCommandFlags): ValueConvention {
  const { convention = "normal" } = flags;
  if (convention !== "normal")
    refuseFlags(flags, ["points", "cool", "heat"], "It needs --convention normal.");
  if (convention !== "scoring") refuseFlags(flags, ["bonus"], "It needs --convention scoring.");
  return CONVENTIONS[convention];
}

const WRITTEN_FORMATS = ["text", "json", "csv", "latex"];

/** Only a value in normal play has a thermograph to draw. */
const FORMATS = {
  formats: [...WRITTEN_FORMATS, ...PICTURES],
  formatsWith: ({ convention = "normal" }: ValueCommandFlags): readonly string[] =>
    convention === "normal" ? FORMATS.formats : WRITTEN_FORMATS,
};

export const maxHeapOption = (): Option =>
  numeric("--max-heap <beans>", "limit for a table of nim-values; default: 2e7");

const displayOptions = (): Option[] => [
  new Option(
    "--convention <name>",
    "how the game is won; default: normal. loopy allows repeats, and gives the onside and offside (for Smith's nim-value, see loopy-value)",
  ).choices(Object.keys(CONVENTIONS)),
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

/** Only a value in normal play may be cooled or heated. */
function temper(item: Valued, flags: ValueCommandFlags): Valued {
  const verb = flags.cool === undefined ? "heat" : "cool";
  const { [verb]: t, maxSteps } = flags;
  if (t === undefined) return item;
  const value = (item.value as GameValue)[verb](t, { maxSteps });
  return { ...item, value, name: `${item.name}, ${verb}ed by ${t}` };
}

async function* reportValues(items: AsyncIterable<Valued>, flags: ValueCommandFlags): AsyncGenerator<Report> {
  const { view } = chooseConvention(flags);
  if (flags.format === "svg" || flags.format === "tikz") yield* thermographReport(items, flags);
  else for await (const item of items) yield valuedReport(item, flags, flags.convention ?? "normal", view);
}

/** What to say of the points that a value leaves out, if there are any. */
function pointsNote(
  ruleset: Ruleset<unknown>,
  position: unknown,
  { convention = "normal" }: ValueCommandFlags,
): string | undefined {
  const isScored = hasPoints(ruleset, position);
  if (isScored === false) return undefined;
  const points = isScored ? "The moves' points are" : "No early move scores, but any later points are";
  if (convention === "loopy") return `${points} left out.`;
  return `${points} left out. To count them, use ${convention === "normal" ? "--points or " : ""}--convention scoring.`;
}

/** A game that repeats may still have a value, in loopy play. */
function advisingLoopy(find: () => WrittenValue): WrittenValue {
  try {
    return find();
  } catch (error) {
    if (!(error instanceof CycleError)) throw error;
    throw new ScoringNimError("CYCLE", (spell) =>
      worded(error.wording, (name) => `--convention loopy or ${spell(name)}`),
    );
  }
}

async function* positionValues(words: readonly string[], flags: ValueCommandFlags): AsyncGenerator<Valued> {
  const convention = chooseConvention(flags);
  const game = await chosenGame(flags);
  let mayLosePoints = !flags.points && flags.convention !== "scoring";
  for (const input of await readInputs(words, game, flags)) {
    const item = await answerInPlace(input, (position): Valued => {
      const value = advisingLoopy(() => convention.of(game.ruleset, position, flags));
      const message = mayLosePoints && pointsNote(game.ruleset, position, flags);
      if (message) note(flags.io, message);
      mayLosePoints &&= !message;
      const name = game.format(position);
      return { value, name, kind: "position", json: position, cell: cellName(game, position) };
    });
    yield temper(item, flags);
  }
}

/** An expression may start with a minus, so a mistyped flag arrives as a word. -v and --v are values. */
const FLAG = /^(?!-+v+$)(?:--[a-z][a-z-]*(?==|$)|-[a-z]$)/i;

async function* expressionValue(words: readonly string[], flags: ValueCommandFlags): AsyncGenerator<Valued> {
  const stray = words.map((word) => FLAG.exec(word)?.[0]).find(Boolean);
  if (stray) throw usageError(`There is no option ${stray}. See "scoring-nim evaluate --help".`);
  const text = words.map((word) => word.trimStart()).join(" ");
  const value = chooseConvention(flags).parse(text, limitsIn(flags));
  yield temper({ value, name: text, kind: "expression", json: text, cell: text }, flags);
}

export const VALUE_COMMANDS: readonly CommandSpec[] = [
  command<ValueCommandFlags>({
    name: "value",
    description: "the value of a position in normal, scoring, misère or loopy play",
    argument: POSITION,
    ...FORMATS,
    options: [
      fileOptions(),
      displayOptions(),
      new Option("--points", "in normal play, add each move's points to its option"),
      bonusOption("2 or 1/2, for --convention scoring; default: 0"),
      rulesetOptions(),
      maxHeapOption(),
    ],
    examples: [
      "value ... ... --ruleset domineering",
      "value .... .... .... --ruleset domineering --output thermograph.svg",
      "value 1000000000000000 7 --ruleset octal:.77",
      'value "L0:5 R0:1" --ruleset coin-sliding --points',
      "value 2 --convention scoring --bonus 3",
      "value 12 --ruleset kayles --convention misere",
    ],
    run: (words, flags) => reportValues(positionValues(words, flags), flags),
  }),

  command<ValueCommandFlags>({
    name: "evaluate",
    description: "the value of a sum of games, in normal, scoring, misère or loopy play",
    argument: ["<expression...>", 'such as "{2|-1/2} + ^*"'],
    takesMinus: true,
    // Otherwise -off would be --output ff.
    notFlags: /^-o(?:\{|(?:n|ff|ver)(?![\w.]))/,
    ...FORMATS,
    options: [
      displayOptions(),
      numeric("--max-steps <count>", "limit for each operation; default: 5e8"),
      numeric("--max-depth <count>", "limit for the nesting of brackets; default: 1e4"),
    ],
    examples: [
      'evaluate "{2|-1/2} + ^*"',
      'evaluate "{3||2|1}" --cool 1/2 --format latex',
      'evaluate "-1/2 + *"',
      'evaluate "<1|-1> + <0|^0>" --convention scoring',
      'evaluate "2 + 2" --convention misere',
      'evaluate "on + off" --convention loopy',
    ],
    run: (words, flags) => reportValues(expressionValue(words, flags), flags),
  }),

  NIM_SEQUENCE_COMMAND,
];
