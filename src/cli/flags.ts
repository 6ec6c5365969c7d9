import { InvalidArgumentError, Option } from "commander";
import type { Family } from "../heaps/family.js";
import type { Share } from "../nim/job.js";
import type { Limits } from "../nim/limits.js";
import type { PlotOptions } from "../render/frame.js";
import type { Player } from "../rulesets/ruleset.js";
import type { SolverLimits } from "../rulesets/search.js";

export type Format = "text" | "json" | "csv" | "svg" | "tikz" | "latex" | "plot";

/** The options of all commands, once parsed. Most have the names of the library's own options. */
export interface Flags extends Limits, SolverLimits, Omit<Family, "below">, PlotOptions {
  readonly below?: readonly string[];
  readonly format?: Format;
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

function amount(text: string): number {
  if (/^(?:\d+(?:\.\d+)?(?:e\+?\d+)?|Infinity)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a number such as 12 or 1e9.");
}

function share(text: string): Share {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (index) return { index: Number(index), count: Number(count) };
  throw new InvalidArgumentError("Expected a share such as 3/8.");
}

const numeric = (flags: string, description: string): Option =>
  new Option(flags, description).argParser(amount);

export const bonusOption = (examples: string): Option =>
  new Option("-n, --bonus <N>", `one value of N, such as ${examples}`);

export const outputOptions = (formats: readonly Format[]): Option[] => [
  new Option("-f, --format <format>", "default: by the output's extension, or else text").choices(formats),
  new Option("-o, --output <file>", "write to a file, which is never left half-written"),
];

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
  new Option("--from <N>", "the least N in a plot"),
  new Option("--to <N>", "the greatest N in a plot"),
  new Option("--title <text>", "the heading of a plot"),
  new Option("--theme <theme>", "the colours of an SVG; default: auto").choices(["auto", "light", "dark"]),
];

export const singleFigureOptions = (): Option[] => [
  new Option("--label <text>", "the function's name in a figure, formula or CSV"),
  new Option("--bands", "name the best moves in an SVG"),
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
