// The commands about one position's payoff and play.
import type { Command } from "commander";
import { mergeShards } from "../node/shards.js";
import { usageError } from "../options.js";
import { CATALOGUE } from "./catalogue.js";
import { addCommand, type CommandSpec, describeCommand, POSITION, runCommand } from "./command.js";
import {
  bonusOption,
  type Flags,
  figureOptions,
  fileOption,
  gameOptions,
  limitOptions,
  longRunOptions,
  refuseFlags,
  singleFigureOptions,
} from "./flags.js";
import { type Game, gameOf } from "./game.js";
import type { Input } from "./input/index.js";
import { aligned, protectInputs, write } from "./output.js";
import { answer, inputsOf } from "./positions.js";
import { shardCommand } from "./shard-command.js";
import { FUNCTION_FORMATS, type Solved, showFunctions } from "./show-functions.js";
import { lineReport, movesReport, REPORT_FORMATS, showReports, strategyReport } from "./show-play.js";

export async function* solve(inputs: Iterable<Input>, game: Game): AsyncGenerator<Solved> {
  for (const input of inputs) yield { position: input.position, payoff: await answer(input, game.payoff) };
}

const PAYOFF: CommandSpec = {
  name: "scoring-nim",
  description: "The exact payoff of Scoring Nim as a function of N, the bonus for the last stone.",
  argument: POSITION,
  formats: FUNCTION_FORMATS,
  formatsWith: ({ bonus }) => (bonus === undefined ? FUNCTION_FORMATS : [...REPORT_FORMATS, "svg"]),
  options: [
    bonusOption("3, -3/2 or inf"),
    fileOption(),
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
    "strategy 5 4 2",
    "9 --ruleset octal:.77",
  ],
  async *run(words, flags) {
    if (!flags.ruleset && /^[a-z]{3,}$/i.test(words[0] ?? "")) {
      throw usageError(`"${words[0]}" is neither a command nor a pile. See "scoring-nim --help".`);
    }
    if (flags.bonus !== undefined && flags.format !== "svg") {
      refuseFlags(flags, ["from", "to", "title", "label"], "It needs a figure, such as --format svg.");
      return yield* showReports(movesReport, words, flags);
    }
    const game = await gameOf(flags);
    const inputs = await inputsOf(words, game, flags);
    yield* showFunctions(solve(inputs, game), inputs[0].place ? "list" : "single", game, flags);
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
    formats: REPORT_FORMATS,
    options: [fileOption(), limitOptions(), gameOptions()],
    examples: ["strategy 5 4 2", "strategy 5 4 2 --format csv"],
    run: (words, flags) => showReports(strategyReport, words, flags),
  });

  addCommand(program, {
    name: "line",
    description: "a best line of play at one N, with the scores",
    argument: POSITION,
    formats: REPORT_FORMATS,
    options: [bonusOption("3 or -3/2").makeOptionMandatory(), fileOption(), limitOptions(), gameOptions()],
    examples: ["line 5 4 2 --bonus 3"],
    run: (words, flags) => showReports(lineReport, words, flags),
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
