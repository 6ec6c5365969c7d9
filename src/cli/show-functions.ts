import { usageError } from "../options.js";
import { formatInterval, type Interval } from "../piecewise/interval.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Convention } from "../play/bonus.js";
import { winningRangesOf } from "../play/strategy.js";
import { csvHeader, csvRows } from "../render/csv.js";
import { oneLine } from "../render/escape.js";
import type { Series } from "../render/index.js";
import { readVariable } from "../render/series.js";
import type { Outcome } from "../rulesets/outcome.js";
import { type Flags, refuseFlags } from "./flags.js";
import type { Game } from "./game.js";
import { isOnTerminal } from "./output.js";
import { showFigure, showFormula, showPlot } from "./show-figure.js";

export const FUNCTION_FORMATS: readonly string[] = [
  "text",
  "json",
  "csv",
  "svg",
  "tikz",
  "latex",
  "formula",
  "plot",
];

export interface Solved {
  readonly position: unknown;
  readonly payoff: PiecewiseLinear;
  /** A function from a file may be of any game, so it brings its own name and outcome, if it has them. */
  readonly saved?: { readonly name?: string };
  readonly outcome?: Record<Convention, Outcome | "draw">;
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

const nameOf = ({ position, saved }: Solved, game: Game): string | undefined =>
  saved ? saved.name : game.format(position);

const outcomeOf = ({ position, saved, outcome }: Solved, game: Game): Solved["outcome"] =>
  saved ? outcome : game.outcomes?.(position);

function set(intervals: readonly Interval[]): string {
  const parts = intervals.map(formatInterval).map((part) => (part.includes(",") ? part : `{${part}}`));
  return parts.join(" ∪ ").replaceAll("} ∪ {", ", ") || "no N";
}

function summary(item: Solved, game: Game, flags: Flags): string {
  const { payoff } = item;
  const { wins, ties, loses } = winningRangesOf(payoff);
  const [name, outcome] = [nameOf(item, game), outcomeOf(item, game)];
  const lines = [
    item.saved
      ? `Saved payoff${name ? ` of ${oneLine(name)}` : ""}:`
      : `Payoff of ${name} for ${game.mover}:`,
    ...`${payoff}`.split("\n").map((piece) => `  ${piece}`),
    `Breakpoints (${payoff.breakpoints.length}): ${breakpointList(payoff) || "none"}`,
    `Wins: ${set(wins)}`,
    `Ties: ${set(ties)}`,
    `Loses: ${set(loses)}`,
    ...(outcome ? [`Outcome: ${outcome.normal} in normal play, ${outcome.misere} in misère play`] : []),
  ];
  return `${lines.join("\n")}\n${isOnTerminal(flags) ? `\n${showPlot([{ payoff }], flags)}` : ""}`;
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
  const { format } = flags;
  const isSingle = layout === "single";
  if (!isSingle && (flags.bands || flags.label !== undefined))
    throw usageError("--bands and --label need one position.");
  if (format === "text" && layout === "table")
    refuseFlags(flags, ["from", "to", "title"], "It needs a figure, such as --format svg.");

  const figure: (Solved & Series)[] = [];
  let count = 0;
  for await (const item of solved) {
    const { position, payoff } = item;
    const isFirst = count++ === 0;
    const name = (): string | undefined => nameOf(item, game) ?? (isSingle ? undefined : `function ${count}`);
    if (format === "json") {
      const json = {
        position: isSingle ? undefined : position,
        ...payoff.toJSON(),
        outcome: outcomeOf(item, game),
      };
      yield `${JSON.stringify(json)}\n`;
    } else if (format === "csv") {
      const cell = (): string | undefined =>
        Array.isArray(position) || !item.saved ? cellName(game, position) : name();
      const label = isSingle ? flags.label : cell();
      const column = label === undefined ? undefined : isSingle ? "label" : "position";
      yield (isFirst ? csvHeader(column, readVariable(flags.variable)) : "") + csvRows({ payoff, label });
    } else if (format === "formula") {
      yield `${isSingle ? "" : `${oneLine(name() ?? "")}\t`}${showFormula(item, flags)}\n`;
    } else if (format === "text" && layout === "table") {
      yield (isFirst ? "position\tf(0)\tfirst slope\tlast slope\tbreakpoints\n" : "") + tableRow(item, game);
    } else if (format === "text") {
      yield (isFirst ? "" : "\n") + summary(item, game, flags);
    } else if (count <= MOST_IN_A_FIGURE) {
      figure.push({ position, payoff, label: flags.label ?? name() });
    } else {
      throw usageError(`A figure holds at most ${MOST_IN_A_FIGURE} functions. Use --format csv or json.`);
    }
  }
  if (figure.length > 0) yield showFigure(figure, figure[0].position, game, flags);
}
