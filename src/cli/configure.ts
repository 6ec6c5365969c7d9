import type { Command, Option } from "commander";

export const POSITION = [
  "[position...]",
  'piles such as 5 4 2, 5,4,2 or "(5, 4, 2)"; default: standard input',
] as const;

/** Gives a command its options, and the examples that end its help. */
export function configure(
  command: Command,
  options: readonly (Option | Option[])[],
  examples: readonly string[],
): Command {
  for (const option of options.flat()) command.addOption(option);
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  scoring-nim ${example}`).join("\n")}`,
  );
}
