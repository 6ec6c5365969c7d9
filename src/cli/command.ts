// The frame of every command: it decides the format, checks the output's path, runs the command and writes.
import { type Command, Option } from "commander";
import type { Chunks } from "../node/atomic.js";
import { usageError } from "../options.js";
import { columnsOption, type Flags, FormatOption } from "./flags.js";
import { type Extensions, formatOf } from "./formats.js";
import { protectInputs, write } from "./output.js";
import { blamed, isModule } from "./own-ruleset.js";

export const POSITION = [
  "[position...]",
  'piles such as 5 4 2, 5,4,2 or "(5, 4, 2)"; default: standard input',
] as const;

/** What a command gives: its whole text, or chunks that go out as they are found. */
export type Result = string | Chunks;

/** A command, where `Given` is the type of its flags. */
export interface CommandSpec<Given extends Flags = Flags, F extends string = string> {
  readonly name: string;
  readonly description: string;
  /** The syntax and the description of its words, if it takes any. */
  readonly argument?: readonly [string, string];
  /** The choices of --format. The first is the default. */
  readonly formats: readonly F[];
  /** The formats that are left, where other flags rule some out. */
  formatsWith?(flags: Given): readonly F[];
  /** Extensions of --output that stand for formats of its own. */
  readonly extensions?: Extensions;
  /** All its options but --format, --output, and the --columns that comes with --file. */
  readonly options: readonly (Option | readonly Option[])[];
  /** The end of its help, each without the program's name. A test runs them. */
  readonly examples: readonly string[];
  /** `flags.format` is already decided, and the output is known to be writable. */
  run(words: readonly string[], flags: Given & { readonly format: F }): Result | Promise<Result>;
}

export function addCommand<Given extends Flags = Flags, F extends string = string>(
  program: Command,
  spec: CommandSpec<Given, F>,
): void {
  const command = describeCommand(program.command(spec.name), spec);
  command.action(() => runCommand(spec, command.args, command.opts()));
}

/** Gives a command its words, options and help. */
export function describeCommand<Given extends Flags>(command: Command, spec: CommandSpec<Given>): Command {
  const { description, argument, formats, options, examples } = spec;
  if (argument) command.argument(...argument);
  const byDefault = `default: by the output's extension, or else ${formats[0]}`;
  command
    .addOption(new Option("-f, --format <format>", byDefault).choices(formats))
    .addOption(new Option("-o, --output <file>", "write to a file, which is never left half-written"));
  for (const option of options.flat()) {
    command.addOption(option);
    if (option.long === "--file") command.addOption(columnsOption());
  }
  const lines = examples.map((example) => `  scoring-nim ${example}`);
  return command.description(description).addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

export async function runCommand<Given extends Flags, F extends string>(
  spec: CommandSpec<Given, F>,
  words: readonly string[],
  flags: Given,
): Promise<void> {
  const format = formatOf(flags, spec.formatsWith?.(flags) ?? spec.formats, spec.extensions);
  for (const option of spec.options.flat()) {
    const isGiven = option.attributeName() in flags;
    if (isGiven && option instanceof FormatOption && !option.formats.includes(format)) {
      const needed = option.formats.filter((name) => spec.formats.some((offered) => offered === name));
      throw usageError(
        `${option.long} has no effect on this output. It needs --format ${needed.join(" or ")}.`,
      );
    }
  }
  if (flags.file !== undefined) protectInputs([flags.file], flags);
  const module = flags.ruleset !== undefined && isModule(flags.ruleset) && flags.ruleset;
  if (module) protectInputs([module], flags);

  async function* chunks(): AsyncGenerator<string> {
    const result = await spec.run(words, { ...flags, format });
    yield* typeof result === "string" ? [result] : result;
  }
  return write(chunks(), flags).catch((error) => {
    throw module ? blamed(error, module) : error;
  });
}
