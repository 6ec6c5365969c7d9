import { Command } from "commander";
import { version } from "../../package.json";
import { usageError } from "../options.js";
import { addPayoffCommands, rulesetsCommand } from "./commands.js";
import { addFamilyCommands } from "./family-commands.js";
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
