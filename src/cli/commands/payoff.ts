// The commands about one position's payoff and play.

import { Option } from "commander";
import { LimitError } from "../../base/errors.js";
import { limitsIn } from "../../base/limits.js";
import { usageError } from "../../base/options.js";
import type { Game } from "../../game.js";
import { payoffFormula } from "../../nim/payoff.js";
import { mergeShards } from "../../node/shards.js";
import type { Position } from "../../piles/position.js";
import type { AnyFunction } from "../../render/series.js";
import { factsOf } from "../../solver/facts.js";
import { type CommandSpec, command, POSITION } from "../command.js";
import {
  bandsOption,
  bonusColumnOption,
  bonusOption,
  type Flags,
  figureOptions,
  fileOptions,
  gameOptions,
  labelOption,
  limitOptions,
  longRunOptions,
  refuseFlags,
  variableOption,
} from "../flags.js";
import { chosenGame, limitsWithProgress, payoffInThreads } from "../game.js";
import type { Input } from "../input/findings.js";
import { answerInPlace, readInputs } from "../input/positions.js";
import { type Saved, savedFunction } from "../input/saved.js";
import { note } from "../io.js";
import { FUNCTION_FORMATS, functionReports, type Solved } from "../output/functions.js";
import {
  lineReport,
  movesReport,
  positionReports,
  REPORT_FORMATS,
  strategyReport,
  TABLE_FORMATS,
} from "../output/play.js";
import { protectInputs } from "../output/write.js";
import { shardCommand } from "./shard.js";

export async function* solve(
  inputs: Iterable<Input>,
  payoffOf: (position: unknown) => AnyFunction | Promise<AnyFunction>,
): AsyncGenerator<Solved<AnyFunction>> {
  for (const input of inputs) {
    const { position, saved } = input;
    yield await answerInPlace(input, async () =>
      saved ? savedFunction(saved) : { position, payoff: await payoffOf(position) },
    );
  }
}

/** The payoff function, or its runs of peaks if the breakpoints would not fit in memory. */
async function payoffOrFormula(game: Game, position: unknown, flags: Flags): Promise<AnyFunction> {
  try {
    return await payoffInThreads(game, position, flags);
  } catch (error) {
    const listsAll =
      flags.format === "latex" || (flags.format === "csv" && (flags.from ?? flags.to) === undefined);
    const isTooLarge = error instanceof LimitError && error.option === "maxMemory";
    const isScoringNim = factsOf(game.ruleset).methods !== undefined;
    if (!isTooLarge || !isScoringNim || listsAll) throw error;
    const formula = payoffFormula(position as Position, limitsWithProgress(flags));
    if (flags.format === "json")
      note(flags.io, "The breakpoints are too many to list, so these are runs of peaks.");
    return formula;
  }
}

export const ROOT_COMMAND: CommandSpec = {
  name: "scoring-nim",
  description: "The exact payoff of Scoring Nim as a function of N, the bonus for the last stone.",
  argument: POSITION,
  formats: FUNCTION_FORMATS,
  formatsWith: ({ bonus, bonusColumn }) => {
    if (bonusColumn !== undefined) return REPORT_FORMATS;
    return bonus === undefined ? FUNCTION_FORMATS : [...REPORT_FORMATS, "svg", "tikz"];
  },
  options: [
    bonusOption("3, -3/2 or inf"),
    fileOptions(),
    bonusColumnOption(),
    figureOptions(),
    labelOption(),
    bandsOption(),
    longRunOptions(),
    limitOptions(),
    gameOptions(),
  ],
  examples: [
    "5 4 2",
    "5 4 2 --bonus -3/2",
    "5 4 2 --bands --output figure.svg",
    "5 4 2 --format formula",
    "1000001 1000000 2",
    "strategy 5 4 2",
    "9 --ruleset octal:.77",
  ],
  instead: (words, flags) => flags.shard && shardCommand(words, flags.shard, flags),
  async *run(words, flags) {
    if (!flags.ruleset && /^[a-z]{3,}$/i.test(words[0] ?? "")) {
      throw usageError(`"${words[0]}" is neither a command nor a pile. See "scoring-nim --help".`);
    }
    if ((flags.bonus ?? flags.bonusColumn) !== undefined && REPORT_FORMATS.includes(flags.format)) {
      refuseFlags(
        flags,
        ["from", "to", "title", "label", "variable"],
        "It needs a figure, such as --format svg.",
      );
      return yield* positionReports(movesReport, words, flags);
    }
    const game = await chosenGame(flags);
    // With --ruleset, the user asks for that game's function of a saved position.
    const keeps = ({ position }: Saved): boolean =>
      !flags.bands && (!flags.ruleset || position === undefined);
    const inputs = await readInputs(words, game, flags, keeps);
    const [{ place, saved }] = inputs;
    const isSingle = !place || (inputs.length === 1 && saved && !("position" in saved));
    const sharing = game.among(inputs.map(({ position }) => position));
    const solved = solve(inputs, (position) => payoffOrFormula(sharing, position, flags));
    yield* functionReports(solved, isSingle ? "single" : "list", game, flags);
  },
};

export const PLAY_COMMANDS: readonly CommandSpec[] = [
  command({
    name: "strategy",
    description: "the best moves for every N",
    argument: POSITION,
    formats: [...REPORT_FORMATS, ...TABLE_FORMATS],
    options: [
      new Option("--from <N>", "the least N; default: none"),
      new Option("--to <N>", "the greatest N; default: none"),
      fileOptions(),
      variableOption(TABLE_FORMATS),
      limitOptions(),
      gameOptions(),
    ],
    examples: [
      "strategy 5 4 2",
      "strategy 5 4 2 --format latex",
      "strategy 100001 100000 3 --from -5 --to 5",
    ],
    run: (words, flags) => positionReports(strategyReport, words, flags),
  }),

  command({
    name: "line",
    description: "a best line of play at one N, with the scores",
    argument: POSITION,
    formats: REPORT_FORMATS,
    options: [
      bonusOption("3, -3/2 or inf"),
      fileOptions(),
      bonusColumnOption(),
      limitOptions(),
      gameOptions(),
    ],
    examples: ["line 5 4 2 --bonus 3", "line 5 4 1 --bonus inf"],
    run(words, flags) {
      if ((flags.bonus ?? flags.bonusColumn) === undefined)
        throw usageError("A line needs --bonus, such as --bonus 3.");
      return positionReports(lineReport, words, flags);
    },
  }),

  command({
    name: "merge",
    description: "join the files that --shard wrote",
    argument: ["<shards...>", "every shard of one position"],
    formats: FUNCTION_FORMATS,
    options: [figureOptions(), labelOption(), bandsOption(), limitOptions()],
    examples: [
      "40 31 22 --shard 1/2 --output a.json",
      "40 31 22 --shard 2/2 --output b.json",
      "merge a.json b.json",
    ],
    async run(files, flags) {
      protectInputs(files, flags);
      const merged = await mergeShards(files, limitsIn(flags));
      return functionReports([merged], "single", await chosenGame(flags), flags);
    },
  }),
];
