// The commands about one position's payoff and play.
import type { Command } from "commander";
import type { Position } from "../heaps/position.js";
import { SharedSweeps } from "../nim/shared-sweeps.js";
import { mergeShards } from "../node/shards.js";
import { usageError } from "../options.js";
import { CATALOGUE } from "../rulesets/catalogue.js";
import { addCommand, type CommandSpec, describeCommand, POSITION, runCommand } from "./command.js";
import {
  bonusColumnOption,
  bonusOption,
  type Flags,
  figureOptions,
  fileOption,
  gameOptions,
  limitOptions,
  longRunOptions,
  refuseFlags,
  singleFigureOptions,
  variableOption,
} from "./flags.js";
import { type Game, gameOf } from "./game.js";
import type { Input } from "./input/index.js";
import { aligned, protectInputs, write } from "./output.js";
import { answer, inputsOf } from "./positions.js";
import { progressBar } from "./progress.js";
import { type Saved, savedFunction } from "./saved.js";
import { shardCommand } from "./shard-command.js";
import { FUNCTION_FORMATS, type Solved, showFunctions } from "./show-functions.js";
import {
  lineReport,
  movesReport,
  REPORT_FORMATS,
  showReports,
  strategyReport,
  TABLE_FORMATS,
} from "./show-play.js";

export async function* solve(inputs: Iterable<Input>, game: Game): AsyncGenerator<Solved> {
  for (const input of inputs) {
    const { position, saved } = input;
    yield await answer(input, async () =>
      saved ? savedFunction(saved) : { position, payoff: await game.payoff(position) },
    );
  }
}

/** Scoring Nim for a list of positions, which share sweeps where that is cheaper. */
function sharing(game: Game, inputs: readonly Input[], flags: Flags): Game {
  const { maxWork, maxMemory } = flags;
  const sweeps = new SharedSweeps(
    inputs.map(({ position }) => position),
    { maxWork, maxMemory, onProgress: progressBar(flags) },
  );
  return { ...game, payoff: (position) => sweeps.shared(position as Position) ?? game.payoff(position) };
}

const PAYOFF: CommandSpec = {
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
    fileOption(),
    bonusColumnOption(),
    figureOptions(),
    singleFigureOptions(),
    longRunOptions(),
    limitOptions(),
    gameOptions(),
  ],
  examples: [
    "5 4 2",
    "5 4 2 --bonus -3/2",
    "5 4 2 --bands --output figure.svg",
    "5 4 2 --format formula",
    "strategy 5 4 2",
    "9 --ruleset octal:.77",
  ],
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
      return yield* showReports(movesReport, words, flags);
    }
    const game = await gameOf(flags);
    // With --ruleset, the user asks for that game's function of a saved position.
    const keeps = ({ position }: Saved): boolean =>
      !flags.bands && (!flags.ruleset || position === undefined);
    const inputs = await inputsOf(words, game, flags, keeps);
    const [{ place, saved }] = inputs;
    const isSingle = !place || (inputs.length === 1 && saved && !("position" in saved));
    const solved = solve(inputs, isSingle || flags.ruleset ? game : sharing(game, inputs, flags));
    yield* showFunctions(solved, isSingle ? "single" : "list", game, flags);
  },
};

export function addPayoffCommands(program: Command): void {
  describeCommand(program, PAYOFF).action((words: string[], flags: Flags) =>
    flags.shard ? shardCommand(words, flags.shard, flags) : runCommand(PAYOFF, words, flags),
  );

  addCommand(program, {
    name: "strategy",
    description: "the best moves for every N",
    argument: POSITION,
    formats: [...REPORT_FORMATS, ...TABLE_FORMATS],
    options: [fileOption(), variableOption(TABLE_FORMATS), limitOptions(), gameOptions()],
    examples: ["strategy 5 4 2", "strategy 5 4 2 --format latex"],
    run: (words, flags) => showReports(strategyReport, words, flags),
  });

  addCommand(program, {
    name: "line",
    description: "a best line of play at one N, with the scores",
    argument: POSITION,
    formats: REPORT_FORMATS,
    options: [
      bonusOption("3, -3/2 or inf"),
      fileOption(),
      bonusColumnOption(),
      limitOptions(),
      gameOptions(),
    ],
    examples: ["line 5 4 2 --bonus 3", "line 5 4 1 --bonus inf"],
    run(words, flags) {
      if ((flags.bonus ?? flags.bonusColumn) === undefined)
        throw usageError("A line needs --bonus, such as --bonus 3.");
      return showReports(lineReport, words, flags);
    },
  });

  addCommand(program, {
    name: "merge",
    description: "join the files that --shard wrote",
    argument: ["<shards...>", "every shard of one position"],
    formats: FUNCTION_FORMATS,
    options: [figureOptions(), singleFigureOptions(), limitOptions()],
    examples: [
      "40 31 22 --shard 1/2 --output a.json",
      "40 31 22 --shard 2/2 --output b.json",
      "merge a.json b.json",
    ],
    async run(files, flags) {
      protectInputs(files, flags);
      const { maxWork, maxMemory } = flags;
      const merged = await mergeShards(files, { maxWork, maxMemory });
      return showFunctions([merged], "single", await gameOf(flags), flags);
    },
  });
}

export function rulesetsCommand(): Promise<void> {
  const rows = CATALOGUE.map(({ usage, example, summary }) => [usage, `"${example}"`, summary]);
  return write([aligned([["--ruleset", "A position", "The game"], ...rows])], {});
}
