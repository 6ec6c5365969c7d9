import { InvalidArgumentError, Option } from "commander";
import type { Family } from "../heaps/family.js";
import type { Share } from "../nim/job.js";
import type { Limits } from "../nim/limits.js";
import { usageError } from "../options.js";
import type { PlotOptions } from "../render/frame.js";
import type { Player } from "../rulesets/ruleset.js";
import type { SolverLimits } from "../rulesets/search.js";

/** The options that commands share, once parsed. Most have the names of the library's own options. */
export interface Flags extends Limits, SolverLimits, Omit<Family, "below">, PlotOptions {
  readonly below?: readonly string[];
  readonly format?: string;
  readonly output?: string;
  readonly file?: string;
  readonly bonus?: string;
  readonly ruleset?: string;
  readonly player?: Player;
  readonly label?: string;
  readonly bands?: true;
  readonly theme?: "auto" | "light" | "dark";
  readonly threads?: number;
  readonly shard?: Share;
}

/** An option that only some formats show. With any other it is refused, since it would have no effect. */
export class FormatOption extends Option {
  readonly formats: readonly string[];

  constructor(flags: string, description: string, formats: readonly string[]) {
    super(flags, description);
    this.formats = formats;
  }
}

/** Refuses flags that have no effect for another reason than the format. */
export function refuseFlags<Given>(
  flags: Given,
  names: readonly (keyof Given & string)[],
  advice: string,
): void {
  const given = names.find((name) => flags[name] !== undefined);
  const flag = given?.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (flag) throw usageError(`--${flag} has no effect on this output. ${advice}`);
}

/** Text has a plot when it goes to a terminal. */
const PLOTS = ["svg", "tikz", "plot", "text"];

function amount(text: string): number {
  if (/^(?:\d+(?:\.\d+)?(?:e\+?\d+)?|Infinity)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a number such as 12 or 1e9.");
}

function share(text: string): Share {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (index) return { index: Number(index), count: Number(count) };
  throw new InvalidArgumentError("Expected a share such as 3/8.");
}

export const numeric = (flags: string, description: string): Option =>
  new Option(flags, description).argParser(amount);

export const bonusOption = (examples: string): Option =>
  new Option("-n, --bonus <N>", `one value of N, such as ${examples}`);

export const fileOption = (): Option =>
  new Option("--file <file>", "read one position a row; - is standard input");

export const gameOptions = (): Option[] => [
  new Option("-r, --ruleset <name>", 'play another game; see "scoring-nim rulesets"'),
  new Option("--player <player>", "who starts a partizan game; default: left").choices(["left", "right"]),
  numeric("--max-positions <count>", "limit for a ruleset; default: 1e6"),
  numeric("--max-moves <count>", "limit for a ruleset; default: 5e7"),
];

export const limitOptions = (): Option[] => [
  numeric("--max-work <steps>", "limit for a sweep; default: 1e11"),
  numeric("--max-memory <bytes>", "limit for a sweep or a result; default: 536870912"),
];

export const figureOptions = (): Option[] => [
  new FormatOption("--from <N>", "the least N in a plot", PLOTS),
  new FormatOption("--to <N>", "the greatest N in a plot", PLOTS),
  new FormatOption("--title <text>", "the heading of a plot", PLOTS),
  new FormatOption("--theme <theme>", "the colours of an SVG; default: auto", ["svg"]).choices([
    "auto",
    "light",
    "dark",
  ]),
];

export const singleFigureOptions = (): Option[] => [
  new FormatOption("--label <text>", "the function's name in a figure, formula or CSV", [
    "svg",
    "tikz",
    "plot",
    "latex",
    "csv",
  ]),
  new FormatOption("--bands", "name the best moves in an SVG", ["svg"]),
];

export const longRunOptions = (): Option[] => [
  numeric("--threads <count>", "threads for a sweep; default: all cores, if it is long").conflicts("ruleset"),
  new Option("--shard <i/n>", 'compute one share into a file, for "merge"')
    .argParser(share)
    .conflicts(["ruleset", "bonus", "file", "format"]),
];

export const familyOptions = (): Option[] => [
  numeric("--piles <count>", "the number of piles"),
  numeric("--max-pile <stones>", "the most stones in a pile"),
  numeric("--max-stones <stones>", "the most stones in all"),
  new Option("--below <position...>", "at most this position, pile by pile"),
];
