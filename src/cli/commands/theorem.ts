// The command that proves the form of a family, or checks a stored proof.

import { Option } from "commander";
import { invalidFile, unlessTooLarge } from "../../base/errors.js";
import { usageError } from "../../base/options.js";
import { proveFamily } from "../../nim/theorems/prove.js";
import { checkTheorem, type Theorem } from "../../nim/theorems/theorem.js";
import { parsePosition } from "../../piles/parse.js";
import { checkTheoremLabel, toTheorem } from "../../render/text/theorem.js";
import { type CommandSpec, command } from "../command.js";
import { type Flags, FormatOption, limitOptions } from "../flags.js";
import { limitsWithProgress } from "../game.js";
import { answerInPlace } from "../input/positions.js";
import { note, readInput } from "../io.js";
import { protectInputs } from "../output/write.js";

async function checked(file: string, flags: Flags): Promise<Theorem> {
  protectInputs([file], flags);
  const { source: place, text } = await readInput(file, flags.io);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw invalidFile(`${place} is not JSON. Store a theorem with --format json.`);
  }
  const theorem = await answerInPlace({ position: undefined, place }, () =>
    checkTheorem(json, limitsWithProgress(flags)),
  );
  note(flags.io, `The proof in ${place} holds.`);
  return theorem;
}

export const THEOREM_COMMANDS: readonly CommandSpec[] = [
  command<
    Flags & { readonly check?: string; readonly label?: string },
    "text" | "markdown" | "latex" | "json"
  >({
    name: "theorem",
    description: "a proved form of the payoff of (x, y, rest), for all large x and y",
    argument: ["[rest...]", "the piles beside x and y, such as 3 2"],
    formats: ["text", "markdown", "latex", "json"],
    options: [
      new Option("--check <file>", "verify a theorem that --format json stored; - is standard input"),
      new FormatOption("--label <name>", "write a theorem environment with this \\label", ["latex"]),
      limitOptions(),
    ],
    examples: [
      "theorem 2",
      "theorem 3 2 --format latex --label thm:main",
      "theorem 3 2 --output theorem.json",
      "theorem --check theorem.json",
    ],
    async run(words, flags) {
      const { check, format, label } = flags;
      if (check !== undefined && words.length > 0) throw usageError("Give piles or --check, not both.");
      if (check === undefined && words.length === 0)
        throw usageError(
          'Give the piles beside x and y, as in "scoring-nim theorem 3 2", or --check a file.',
        );
      checkTheoremLabel(label, format);
      const theorem =
        check === undefined
          ? proveFamily(parsePosition(words.join(" ")), limitsWithProgress(flags))
          : await checked(check, flags);
      if (format === "json") return `${JSON.stringify(theorem)}\n`;
      if (!unlessTooLarge(() => theorem.breakpointGrowth))
        note(flags.io, "The law of growth is left out, since working it out would pass a limit.");
      return toTheorem(theorem, { format, label });
    },
  }),
];
