// The formats that need every function before they can write any.
import { extname } from "node:path";
import { usageError } from "../../base/options.js";
import type { Game } from "../../game.js";
import {
  type FormulaOptions,
  type PlotOptions,
  toFormula,
  toLaTeX,
  toPlot,
  toSmallMultiples,
  toTerminal,
} from "../../render/index.js";
import type { AnyFunction, Series } from "../../render/series.js";
import { type Flags, refuseFlags } from "../flags.js";
import { note } from "../io.js";
import { goesToStdout, isOnTerminal } from "./write.js";

type Ranges = ReturnType<Game["strategy"]>;

const LANGUAGES: Readonly<Record<string, FormulaOptions["language"]>> = {
  ".tex": "latex",
  ".py": "python",
  ".sage": "python",
  ".m": "mathematica",
  ".wl": "mathematica",
};

function plotOptions({ from, to, title, variable, xLabel, yLabel }: Flags): PlotOptions {
  return { from, to, title, variable, xLabel, yLabel };
}

/** A size in pixels or characters. Only TeX has units. */
function count(flag: string, size: string | undefined): number | undefined {
  if (size === undefined) return undefined;
  if (/^\d+$/.test(size)) return Number(size);
  throw usageError(`${flag} must be a whole number here, not "${size}". Only --format tikz takes units.`);
}

const counted = ({ width, height }: Flags): { width?: number; height?: number } => ({
  width: count("--width", width),
  height: count("--height", height),
});

export function showFormula(
  { payoff }: Series<AnyFunction>,
  { language, variable, output = "" }: Flags,
): string {
  return toFormula(payoff, { language: language ?? LANGUAGES[extname(output).toLowerCase()], variable });
}

export function showPlot(figure: readonly Series<AnyFunction>[], flags: Flags): string {
  const fitted = isOnTerminal(flags) ? Math.max(30, Math.min(100, flags.io.stdout.columns || 72)) : undefined;
  const { width = fitted, height } = counted(flags);
  return toTerminal(figure, { ...plotOptions(flags), width, height });
}

/** A file gets the form that fits. What is piped may be on its way into math mode, where only cases can go. */
function showLaTeX(figure: readonly Series<AnyFunction>[], flags: Flags): string {
  const { form, variable, math } = flags;
  if (form || !goesToStdout(flags)) return toLaTeX(figure, { form: form ?? "auto", variable, math });
  const cases = toLaTeX(figure, { variable, math });
  if (cases !== toLaTeX(figure, { form: "auto", variable, math })) {
    note(flags.io, "This is too long for one page. --form rows breaks across pages.");
  }
  return cases;
}

/** What the flags say of a picture in SVG or TikZ. */
export function pictureOptions(flags: Flags) {
  const { format, theme, math, width, height } = flags;
  return format === "tikz"
    ? ({ ...plotOptions(flags), format, width, height, math } as const)
    : ({ ...plotOptions(flags), format: "svg", ...counted(flags), theme } as const);
}

/** A strategy whose moves a table or a plot will name as the game does. Piles need no help, and may be millions. */
export function withPositionsAsText(ranges: Ranges, game: Game, flags: Flags): Ranges {
  if (flags.ruleset === undefined) return ranges;
  return ranges.map((range) => ({ ...range, moves: range.moves.map(({ to }) => ({ to: game.format(to) })) }));
}

export function showFigure(
  figure: readonly Series<AnyFunction>[],
  position: unknown,
  game: Game,
  flags: Flags,
): string {
  if (flags.format === "latex") return showLaTeX(figure, flags);
  if (flags.format === "plot") return showPlot(figure, flags);

  const options = { ...pictureOptions(flags), bonus: flags.bonus };
  if (flags.panels !== undefined) {
    refuseFlags(flags, ["bands"], "Leave out --panels.");
    return toSmallMultiples(figure, { ...options, columns: flags.panels });
  }
  const [bands] = flags.bands ? game.strategiesToDraw([position], flags) : [];
  return toPlot(figure, { ...options, bands: bands && withPositionsAsText(bands, game, flags) });
}
