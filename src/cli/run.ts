import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { usageError } from "../base/options.js";
import { withoutControls } from "../render/escape.js";
import { defineCommand } from "./command.js";
import { FAMILY_COMMANDS } from "./commands/families.js";
import { GRID_COMMANDS } from "./commands/grids.js";
import { PLAY_COMMANDS, ROOT_COMMAND } from "./commands/payoff.js";
import { PHASE_COMMANDS } from "./commands/phases.js";
import { STRUCTURE_COMMANDS } from "./commands/structures.js";
import { THEOREM_COMMANDS } from "./commands/theorem.js";
import { VALUE_COMMANDS } from "./commands/values.js";
import { errorText } from "./errors.js";
import type { IO } from "./io.js";
import { rulesetList, rulesetPage } from "./output/rulesets.js";
import { write } from "./output/write.js";

export function createProgram(io: IO): Command {
  const program = new Command("scoring-nim")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      // Commander takes a negative pile for an option.
      outputError: (text, write) =>
        write(
          text.replace(/unknown option '(-\d.*)'/, 'A pile is written "$1", but a pile cannot be negative.'),
        ),
    })
    .hook("preSubcommand", (root, command) => {
      if (Object.keys(root.opts()).length > 0) throw usageError(`Put the options after "${command.name()}".`);
    });
  defineCommand(program, ROOT_COMMAND, io);
  for (const spec of [
    ...PLAY_COMMANDS,
    ...FAMILY_COMMANDS,
    ...GRID_COMMANDS,
    ...THEOREM_COMMANDS,
    ...PHASE_COMMANDS,
    ...VALUE_COMMANDS,
    ...STRUCTURE_COMMANDS,
  ]) {
    defineCommand(program.command(spec.name), spec, io);
  }
  program
    .command("rulesets")
    .description("list the games that --ruleset takes, or give the rules of one")
    .argument("[name]", "a game, such as kayles")
    .action((name?: string) => write([name === undefined ? rulesetList() : rulesetPage(name)], { io }));
  return program.helpCommand(true);
}

/** Runs the command line on the words after the program's name, and gives its exit code. */
export async function run(argv: readonly string[], io: IO): Promise<number> {
  try {
    await createProgram(io).parseAsync(argv, { from: "user" });
    return 0;
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode;
    // A reader that has seen enough, such as head, is no fault.
    if ((error as { cause?: NodeJS.ErrnoException })?.cause?.code === "EPIPE") return 0;
    io.stderr.write(`error: ${errorText(error, argv[0]).split("\n").map(withoutControls).join("\n")}\n`);
    return 1;
  }
}
