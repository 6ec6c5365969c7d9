// The frame of every command: it decides the format, checks the output's path, runs the command and writes.
import { type Command, Option } from "commander";
import { LIMIT_NAMES } from "../base/limits.js";
import { flagOf } from "./errors.js";
import { type Flags, FormatOption, numeric, refuseFlags } from "./flags.js";
import { blamed, isModule } from "./input/own-ruleset.js";
import type { IO } from "./io.js";
import { chooseFormat } from "./output/formats.js";
import { type Reports, writeChunks } from "./output/report.js";
import { protectInputs, write } from "./output/write.js";

export const POSITION = [
  "[position...]",
  'piles such as 5 4 2, 5,4,2 or "(5, 4, 2)"; default: standard input',
] as const;

/** A command, where `Given` is the type of its flags. */
export interface CommandSpec<Given extends Flags = Flags, F extends string = string> {
  readonly name: string;
  readonly description: string;
  /** The syntax and the description of its words, if it takes any. */
  readonly argument?: readonly [string, string];
  /** Whether a word may start with a minus. */
  readonly takesMinus?: boolean;
  /** Words that would be read as a short flag with its value, but are none. They arrive with a space in front. */
  readonly notFlags?: RegExp;
  /** The choices of --format. The first is the default. */
  readonly formats: readonly F[];
  /** The formats that are left, where other flags rule some out. */
  formatsWith?(flags: Given): readonly F[];
  /** All its options but --format and --output. */
  readonly options: readonly (Option | readonly Option[])[];
  /** The end of its help, each without the program's name. A test runs them. */
  readonly examples: readonly string[];
  /** `flags.format` is already decided, and the output is known to be writable. */
  run(words: readonly string[], flags: Given & { readonly format: F }): Reports | Promise<Reports>;
  /** Takes over, if the flags ask for something that is no report. */
  instead?(words: readonly string[], flags: Given): Promise<void> | undefined;
}

/** Checks a command's own types, so that it can stand in a list with the others. */
export function command<Given extends Flags = Flags, F extends string = string>(
  spec: CommandSpec<Given, F>,
): CommandSpec {
  return spec as CommandSpec;
}

/** Gives one of commander's commands its words, options, help and action. */
export function defineCommand(target: Command, spec: CommandSpec, io: IO): void {
  const { description, argument, formats, options, examples } = spec;
  if (argument) target.argument(...argument);
  const parseOptions = target.parseOptions.bind(target);
  target.parseOptions = (words) =>
    parseOptions(words.map((word) => (spec.notFlags?.test(word) ? ` ${word}` : word)));
  const byDefault = `default: by the output's extension, or else ${formats[0]}`;
  target
    .addOption(new Option("-f, --format <format>", byDefault).choices(formats))
    .addOption(new Option("-o, --output <file>", "write to a file, which is never left half-written"));
  for (const option of options.flat()) target.addOption(option);
  // As in the library, every limit is accepted. So one that a refusal names can always be raised.
  for (const flag of LIMIT_NAMES.map(flagOf)) {
    if (!target.options.some(({ long }) => long === flag))
      target.addOption(numeric(`${flag} <limit>`, "").hideHelp());
  }
  target
    .description(description)
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  scoring-nim ${example}`).join("\n")}`)
    .allowUnknownOption(spec.takesMinus ?? false)
    .action(() => {
      const flags = { ...target.opts(), io };
      return spec.instead?.(target.args, flags) ?? runCommand(spec, target.args, flags);
    });
}

async function runCommand(spec: CommandSpec, words: readonly string[], flags: Flags): Promise<void> {
  const format = chooseFormat(flags, spec.formatsWith?.(flags) ?? spec.formats);
  for (const option of spec.options.flat()) {
    if (!(option instanceof FormatOption) || option.formats.includes(format)) continue;
    const needed = option.formats.filter((name) => spec.formats.includes(name));
    refuseFlags(flags, [option.attributeName() as keyof Flags], `It needs --format ${needed.join(" or ")}.`);
  }
  const module = flags.ruleset !== undefined && isModule(flags.ruleset) ? flags.ruleset : undefined;
  protectInputs([flags.file ?? [], module ?? []].flat(), flags);
  async function* chunks(): AsyncGenerator<string> {
    yield* writeChunks(await spec.run(words, { ...flags, format }), format);
  }
  return write(chunks(), flags).catch((error) => {
    throw module ? blamed(error, module) : error;
  });
}
