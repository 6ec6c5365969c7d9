import { InvalidArgumentError, Option } from "commander";
import type { Limits } from "../base/limits.js";
import { usageError } from "../base/options.js";
import type { Share } from "../nim/sweep/job.js";
import type { FormulaOptions, LaTeXOptions, PlotOptions } from "../render/index.js";
import { PLAYERS, type Player } from "../solver/ruleset.js";
import { flagOf } from "./errors.js";
import type { IO } from "./io.js";

/** The options that commands share, once parsed. Most have the names of the library's own options. */
export interface Flags extends Limits, PlotOptions, FormulaOptions, LaTeXOptions {
  readonly io: IO;
  readonly format?: string;
  readonly output?: string;
  readonly file?: string;
  readonly columns?: string;
  readonly bonus?: string;
  readonly bonusColumn?: string;
  readonly ruleset?: string;
  readonly player?: Player;
  readonly label?: string;
  readonly bands?: true;
  readonly theme?: "auto" | "light" | "dark";
  readonly width?: string;
  readonly height?: string;
  readonly panels?: number;
  readonly threads?: number;
  readonly shard?: Share;
}

/** An option that only some formats show. With any other it is refused, since it would have no effect. */
export class FormatOption extends Option {
  constructor(
    flags: string,
    description: string,
    readonly formats: readonly string[],
  ) {
    super(flags, description);
  }
}

/** Refuses flags that would have no effect. */
export function refuseFlags<Given>(
  flags: Given,
  names: readonly (keyof Given & string)[],
  advice: string,
): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) throw usageError(`${flagOf(given)} has no effect on this output. ${advice}`);
}

const THEMES = ["auto", "light", "dark"];
const FORMS = ["auto", "cases", "rows"];
const LANGUAGES = ["text", "latex", "python", "mathematica"];

export const PICTURES = ["svg", "tikz"] as const;
const PLOTS = [...PICTURES, "plot"];
/** Text has a plot when it goes to a terminal. */
const WITH_PLOT = [...PLOTS, "text"];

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

export const bonusColumnOption = (): Option =>
  new Option("--bonus-column <column>", "the column of a file that holds each row's own N").conflicts(
    "bonus",
  );

export const fileOptions = (): Option[] => [
  new Option("--file <file>", "read one position a row; - is standard input"),
  new Option(
    "--columns <columns>",
    "the piles' columns in a file, by name or number, such as a,b,c or 2,3,4",
  ),
];

export const rulesetOption = (): Option =>
  new Option(
    "-r, --ruleset <name>",
    'play a game from "scoring-nim rulesets", or a module such as ./game.mjs',
  );

export const maxStepsOption = (): Option =>
  numeric("--max-steps <count>", "limit for a ruleset; default: 5e9");

export const solverLimitOptions = (): Option[] => [
  numeric("--max-positions <count>", "limit for a ruleset; default: 1e6"),
  numeric("--max-moves <count>", "limit for a ruleset; default: 5e7"),
  maxStepsOption(),
];

/** For questions about both players, where nobody is named to start. */
export const rulesetOptions = (): Option[] => [rulesetOption(), ...solverLimitOptions()];

export const gameOptions = (): Option[] => [
  rulesetOption(),
  new Option("--player <player>", "who starts a partizan game; default: left").choices(PLAYERS),
  ...solverLimitOptions(),
];

export const limitOptions = (): Option[] => [
  numeric("--max-work <steps>", "limit for a sweep; default: 1e11"),
  numeric("--max-memory <bytes>", "limit for a sweep or a result; default: 536870912"),
];

export const variableOption = (formats: readonly string[]): Option =>
  new FormatOption("--variable <name>", "what to call the variable; default: N", formats);

export const figureOptions = (): Option[] => [
  new FormatOption("--from <N>", "the least N in a plot or in CSV", [...WITH_PLOT, "csv"]),
  new FormatOption("--to <N>", "the greatest N in a plot or in CSV", [...WITH_PLOT, "csv"]),
  new FormatOption("--title <text>", "the heading of a plot", WITH_PLOT),
  new FormatOption("--x-label <text>", "the name of the horizontal axis", PLOTS),
  new FormatOption("--y-label <text>", "the name of the vertical axis", PLOTS),
  new FormatOption(
    "--width <size>",
    "pixels in an SVG, a length such as 8cm in TikZ, characters in a plot",
    PLOTS,
  ),
  new FormatOption("--height <size>", "in the units of --width", PLOTS),
  new FormatOption(
    "--panels <count>",
    "give each function its own panel, this many to a row",
    PICTURES,
  ).argParser(amount),
  themeOption(),
  variableOption([...PLOTS, "latex", "formula", "csv"]),
  new FormatOption("--math", "read $...$ in labels as TeX mathematics", ["tikz", "latex"]),
  new FormatOption("--form <form>", "rows break across pages; default: auto in a file, else cases", [
    "latex",
  ]).choices(FORMS),
  new FormatOption(
    "--language <language>",
    "of a formula; default: by the output's extension, or else text",
    ["formula"],
  ).choices(LANGUAGES),
];

export const labelOption = (): Option =>
  new FormatOption("--label <text>", "the function's name", [...PLOTS, "latex", "csv"]);

export const bandsOption = (): Option =>
  new FormatOption("--bands", "name the best moves under the graph", PICTURES);

export const longRunOptions = (): Option[] => [
  numeric("--threads <count>", "threads for a sweep; default: all cores, if it is long").conflicts("ruleset"),
  new Option("--shard <i/n>", 'compute one share into a file, for "merge"')
    .argParser(share)
    .conflicts(["ruleset", "bonus", "bonusColumn", "file", "columns", "format"]),
];

export const themeOption = (): Option =>
  new FormatOption("--theme <theme>", "the colours of an SVG; default: auto", ["svg"]).choices(THEMES);
