import { Command } from "commander";
import { version } from "../../package.json";
import { usageError } from "../options.js";
import { functionCommand, mergeCommand, reportCommand, rulesetsCommand } from "./commands.js";
import { configure, POSITION } from "./configure.js";
import { censusCommand, tableCommand } from "./family-commands.js";
import {
  bonusOption,
  familyOptions,
  figureOptions,
  fileOption,
  gameOptions,
  limitOptions,
  longRunOptions,
  outputOptions,
  singleFigureOptions,
} from "./flags.js";
import { FUNCTION_FORMATS } from "./show-functions.js";
import { lineReport, REPORT_FORMATS, strategyReport } from "./show-play.js";
import { addStructureCommands } from "./structure-commands.js";
import { addValueCommands } from "./value-commands.js";

export function createProgram(): Command {
  const program = new Command("scoring-nim")
    .description("The exact payoff of Scoring Nim as a function of N, the bonus for the last stone.")
    .version(version)
    .enablePositionalOptions()
    .configureOutput({
      // Commander takes a negative pile for an option.
      outputError: (text, write) =>
        write(
          text.replace(/unknown option '(-\d.*)'/, 'A pile is written "$1", but a pile cannot be negative.'),
        ),
    })
    .hook("preSubcommand", (root, command) => {
      if (Object.keys(root.opts()).length > 0) throw usageError(`Put the options after "${command.name()}".`);
    });
  const subcommand = (name: string, description: string): Command =>
    program.command(name).description(description);

  configure(
    program.argument(...POSITION),
    [
      bonusOption("3, -3/2 or inf"),
      outputOptions(FUNCTION_FORMATS),
      fileOption(),
      figureOptions(),
      singleFigureOptions(),
      longRunOptions(),
      limitOptions(),
      gameOptions(),
    ],
    [
      "5 4 2",
      "5 4 2 --bonus -3/2",
      "5 4 2 --bands --output figure.svg",
      "strategy 5 4 2",
      "9 --ruleset octal:.77",
    ],
  ).action(functionCommand);

  configure(
    subcommand("strategy", "the best moves for every N").argument(...POSITION),
    [outputOptions(REPORT_FORMATS), fileOption(), limitOptions(), gameOptions()],
    ["strategy 5 4 2", "strategy 5 4 2 --format csv"],
  ).action((words, flags) => reportCommand(strategyReport, words, flags));

  configure(
    subcommand("line", "a best line of play at one N, with the scores").argument(...POSITION),
    [
      bonusOption("3 or -3/2").makeOptionMandatory(),
      outputOptions(REPORT_FORMATS),
      fileOption(),
      limitOptions(),
      gameOptions(),
    ],
    ["line 5 4 2 --bonus 3"],
  ).action((words, flags) => reportCommand(lineReport, words, flags));

  configure(
    subcommand("table", "the function of every position of a family"),
    [familyOptions(), outputOptions(FUNCTION_FORMATS), figureOptions(), limitOptions(), gameOptions()],
    ["table --piles 3 --max-pile 5", "table --below 5,4,2 --format csv"],
  ).action(tableCommand);

  configure(
    subcommand("census", "breakpoint records, equal functions and symmetry in a family"),
    [familyOptions(), outputOptions(["text", "json"]), limitOptions(), gameOptions()],
    ["census --max-stones 12"],
  ).action(censusCommand);

  configure(
    subcommand("merge", "join the files that --shard wrote").argument(
      "<shards...>",
      "every shard of one position",
    ),
    [outputOptions(FUNCTION_FORMATS), figureOptions(), singleFigureOptions(), limitOptions()],
    ["40 31 22 --shard 1/2 --output a.json", "40 31 22 --shard 2/2 --output b.json", "merge a.json b.json"],
  ).action(mergeCommand);

  addValueCommands(program);
  addStructureCommands(program);
  subcommand("rulesets", "list the games that --ruleset takes").action(rulesetsCommand);
  return program.helpCommand(true);
}
