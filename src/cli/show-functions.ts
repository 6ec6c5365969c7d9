import { usageError } from "../options.js";
import { formatInterval, type Interval } from "../piecewise/interval.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { winningRangesOf } from "../play/strategy.js";
import { csvHeader, csvRows } from "../render/csv.js";
import { type Series, toLaTeX, toSVG, toTerminal, toTikZ } from "../render/index.js";
import { type Flags, refuseFlags } from "./flags.js";
import { formatOf } from "./formats.js";
import type { Game } from "./game.js";
import { isOnTerminal } from "./output.js";

export const FUNCTION_FORMATS: readonly string[] = ["text", "json", "csv", "svg", "tikz", "latex", "plot"];

export interface Solved {
  readonly position: unknown;
  readonly payoff: PiecewiseLinear;
}

/** One position from the arguments, a file of them, or a whole family. */
export type Layout = "single" | "list" | "table";

const MOST_IN_A_FIGURE = 200;

export function breakpointList({ breakpoints }: PiecewiseLinear): string {
  return breakpoints.map(({ x, y }) => `(${x.toFraction()},${y.toFraction()})`).join(" ");
}

/** A position for a spreadsheet's cell, which would read (5) as minus five. */
export function cellName(game: Game, position: unknown): string {
  return game.notation === "numbers" ? JSON.stringify(position) : game.format(position);
}

function plotOptions(flags: Flags): Flags & { width?: number } {
  return isOnTerminal(flags)
    ? { ...flags, width: Math.max(30, Math.min(100, process.stdout.columns || 72)) }
    : flags;
}

function set(intervals: readonly Interval[]): string {
  const parts = intervals.map(formatInterval).map((part) => (part.includes(",") ? part : `{${part}}`));
  return parts.join(" ∪ ").replaceAll("} ∪ {", ", ") || "no N";
}

function summary({ position, payoff }: Solved, game: Game, flags: Flags): string {
  const { wins, ties, loses } = winningRangesOf(payoff);
  const lines = [
    `Payoff of ${game.format(position)} for ${game.mover}:`,
    ...`${payoff}`.split("\n").map((piece) => `  ${piece}`),
    `Breakpoints (${payoff.breakpoints.length}): ${breakpointList(payoff) || "none"}`,
    `Wins: ${set(wins)}`,
    `Ties: ${set(ties)}`,
    `Loses: ${set(loses)}`,
    ...game.remarks(position),
  ];
  return `${lines.join("\n")}\n${isOnTerminal(flags) ? `\n${toTerminal(payoff, plotOptions(flags))}` : ""}`;
}

function tableRow({ position, payoff }: Solved, game: Game): string {
  const [first, last] = [payoff.slopes[0], payoff.slopes[payoff.slopes.length - 1]].map((slope) =>
    slope.toFraction(),
  );
  const cells = [
    game.format(position),
    payoff.atZero.toFraction(),
    first,
    last,
    breakpointList(payoff) || "none",
  ];
  return `${cells.join("\t")}\n`;
}

/** Payoff functions in the format asked for. Those that are a row or block apiece come out as they are found. */
export async function* showFunctions(
  solved: AsyncIterable<Solved> | Iterable<Solved>,
  layout: Layout,
  game: Game,
  flags: Flags,
): AsyncGenerator<string> {
  const format = formatOf(flags, FUNCTION_FORMATS);
  const isSingle = layout === "single";
  if (!isSingle && (flags.bands || flags.label !== undefined))
    throw usageError("--bands and --label need one position.");
  if (format === "text" && layout === "table")
    refuseFlags(flags, ["from", "to", "title"], "It needs a figure, such as --format svg.");

  const figure: (Solved & Series)[] = [];
  let isFirst = true;
  for await (const item of solved) {
    const { position, payoff } = item;
    if (format === "json") {
      yield `${JSON.stringify(isSingle ? payoff : { position, ...payoff.toJSON() })}\n`;
    } else if (format === "csv") {
      const label = isSingle ? flags.label : cellName(game, position);
      const column = isSingle ? "label" : "position";
      yield (isFirst ? csvHeader(label === undefined ? undefined : column) : "") + csvRows({ payoff, label });
    } else if (format === "text" && layout === "table") {
      yield (isFirst ? "position\tf(0)\tfirst slope\tlast slope\tbreakpoints\n" : "") + tableRow(item, game);
    } else if (format === "text") {
      yield (isFirst ? "" : "\n") + summary(item, game, flags);
    } else if (
      figure.push({ position, payoff, label: flags.label ?? game.format(position) }) > MOST_IN_A_FIGURE
    ) {
      throw usageError(`A figure holds at most ${MOST_IN_A_FIGURE} functions. Use --format csv or json.`);
    }
    isFirst = false;
  }

  if (format === "latex") yield toLaTeX(figure);
  if (format === "tikz") yield toTikZ(figure, { from: flags.from, to: flags.to, title: flags.title });
  if (format === "plot") yield toTerminal(figure, plotOptions(flags));
  if (format === "svg") {
    const bands = flags.bands && game.strategy(figure[0].position);
    yield toSVG(figure, { ...flags, bands, moveLabel: ({ to }) => game.format(to) });
  }
}
