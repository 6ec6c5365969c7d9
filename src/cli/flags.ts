import { InvalidArgumentError, Option } from "commander";
import type { Share } from "../nim/job.js";
import type { Limits } from "../nim/limits.js";
import { usageError } from "../options.js";
import type { FormulaOptions, LaTeXOptions, PlotOptions } from "../render/index.js";
import type { SolverLimits } from "../rulesets/meter.js";
import type { Player } from "../rulesets/ruleset.js";

/** The options that commands share, once parsed. Most have the names of the library's own options. */
export interface Flags extends Limits, SolverLimits, PlotOptions, FormulaOptions, LaTeXOptions {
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

export const fileOption = (): Option =>
  new Option("--file <file>", "read one position a row; - is standard input");

export const columnsOption = (): Option =>
  new Option(
    "--columns <columns>",
    "the piles' columns in a file, by name or number, such as a,b,c or 2,3,4",
  );

export const gameOptions = (): Option[] => [
  new Option(
    "-r, --ruleset <name>",
    'play a game from "scoring-nim rulesets", or a module such as ./game.mjs',
  ),
  new Option("--player <player>", "who starts a partizan game; default: left").choices(["left", "right"]),
  numeric("--max-positions <count>", "limit for a ruleset; default: 1e6"),
  numeric("--max-moves <count>", "limit for a ruleset; default: 5e7"),
  numeric("--max-steps <count>", "limit for a ruleset; default: 5e9"),
];

/** For questions about both players, where nobody is named to start. */
export const rulesetOptions = (): Option[] => gameOptions().filter(({ long }) => long !== "--player");

export const limitOptions = (): Option[] => [
  numeric("--max-work <steps>", "limit for a sweep; default: 1e11"),
  numeric("--max-memory <bytes>", "limit for a sweep or a result; default: 536870912"),
];

export const variableOption = (formats: readonly string[]): Option =>
  new FormatOption("--variable <name>", "what to call the variable; default: N", formats);

export const figureOptions = (): Option[] => [
  new FormatOption("--from <N>", "the least N in a plot", WITH_PLOT),
  new FormatOption("--to <N>", "the greatest N in a plot", WITH_PLOT),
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

export const singleFigureOptions = (): Option[] => [
  new FormatOption("--label <text>", "the function's name", [...PLOTS, "latex", "csv"]),
  new FormatOption("--bands", "name the best moves under the graph", PICTURES),
];

export const longRunOptions = (): Option[] => [
  numeric("--threads <count>", "threads for a sweep; default: all cores, if it is long").conflicts("ruleset"),
  new Option("--shard <i/n>", 'compute one share into a file, for "merge"')
    .argParser(share)
    .conflicts(["ruleset", "bonus", "bonusColumn", "file", "columns", "format"]),
];

export const themeOption = (): Option =>
  new FormatOption("--theme <theme>", "the colours of an SVG; default: auto", ["svg"]).choices(THEMES);
