import { Command } from "commander";
import { version } from "../../package.json";
import { usageError } from "../options.js";
import { describeCommand } from "./command.js";
import { addPayoffCommands, rulesetsCommand } from "./commands.js";
import { censusCommand, tableCommand } from "./family-commands.js";
import { familyOptions, figureOptions, gameOptions, limitOptions } from "./flags.js";
import { FUNCTION_FORMATS } from "./show-functions.js";
import { addStructureCommands } from "./structure-commands.js";
import { addValueCommands } from "./value-commands.js";

export function createProgram(): Command {
  const program = new Command("scoring-nim")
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

  addPayoffCommands(program);
  addFamilyCommands(program);
  addValueCommands(program);
  addStructureCommands(program);
  program.command("rulesets").description("list the games that --ruleset takes").action(rulesetsCommand);
  return program.helpCommand(true);
}

function addFamilyCommands(program: Command): void {
  describeCommand(program.command("table"), {
    name: "table",
    description: "the function of every position of a family",
    formats: FUNCTION_FORMATS,
    options: [familyOptions(), figureOptions(), limitOptions(), gameOptions()],
    examples: ["table --piles 3 --max-pile 5", "table --below 5,4,2 --format csv"],
    run: () => "",
  }).action(tableCommand);

  describeCommand(program.command("census"), {
    name: "census",
    description: "breakpoint records, equal functions and symmetry in a family",
    formats: ["text", "json"],
    options: [familyOptions(), limitOptions(), gameOptions()],
    examples: ["census --max-stones 12"],
    run: () => "",
  }).action(censusCommand);
}
