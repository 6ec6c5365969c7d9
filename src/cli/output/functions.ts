import { guardedMeter, requireHeap } from "../../base/memory-guard.js";
import { usageError } from "../../base/options.js";
import type { Game } from "../../game.js";
import { breakpointList } from "../../piecewise/format.js";
import { formatInterval, type Interval } from "../../piecewise/interval.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import type { Convention } from "../../play/bonus.js";
import { winningRangesOf } from "../../play/strategy.js";
import { withoutControls } from "../../render/escape.js";
import { type Series, toFormula } from "../../render/index.js";
import { type AnyFunction, expanded } from "../../render/series.js";
import { breakpointColumns, breakpointRows } from "../../render/text/csv.js";
import type { Outcome } from "../../solver/methods.js";
import { type Flags, refuseFlags } from "../flags.js";
import { showFigure, showFormula, showPlot } from "./figures.js";
import { cellName, type Report } from "./report.js";
import { isOnTerminal } from "./write.js";

const FIGURE_FORMATS: readonly string[] = ["svg", "tikz", "latex", "plot"];
export const FUNCTION_FORMATS = ["text", "json", "csv", "svg", "tikz", "latex", "formula", "plot"] as const;

export interface Solved<F extends AnyFunction = PiecewiseLinear> {
  readonly position: unknown;
  readonly payoff: F;
  /** A function from a file may be of any game, so it brings its own name and outcome, if it has them. */
  readonly saved?: { readonly name?: string };
  readonly outcome?: Record<Convention, Outcome | "draw">;
}

/** One position from the arguments, a file of them, or a whole family. */
export type Layout = "single" | "list" | "table";

const MOST_IN_A_FIGURE = 200;
/** What a breakpoint takes while a figure is made of it. */
const BYTES_TO_DRAW = 1200;

const nameOf = ({ position, saved }: Solved<AnyFunction>, game: Game): string | undefined =>
  saved ? saved.name : game.format(position);

const outcomeOf = ({ position, saved, outcome }: Solved<AnyFunction>, game: Game): Solved["outcome"] =>
  saved ? outcome : game.outcomes?.(position);

function set(intervals: readonly Interval[]): string {
  const parts = intervals.map(formatInterval).map((part) => (part.includes(",") ? part : `{${part}}`));
  return parts.join(" ∪ ").replaceAll("} ∪ {", ", ") || "no N";
}

/** Only a function whose breakpoints are too many to list comes as a Sawtooth. */
function description(payoff: AnyFunction): string[] {
  if (payoff instanceof Sawtooth)
    return [`  ${toFormula(payoff)}`, `Breakpoints (${payoff.breakpointCount}): too many to list`];
  const { wins, ties, loses } = winningRangesOf(payoff);
  return [
    ...`${payoff}`.split("\n").map((piece) => `  ${piece}`),
    `Breakpoints (${payoff.breakpoints.length}): ${breakpointList(payoff) || "none"}`,
    `Wins: ${set(wins)}`,
    `Ties: ${set(ties)}`,
    `Loses: ${set(loses)}`,
  ];
}

function summary(item: Solved<AnyFunction>, game: Game, flags: Flags): string {
  const { payoff } = item;
  const name = nameOf(item, game);
  const outcome = outcomeOf(item, game);
  const lines = [
    item.saved
      ? `Saved payoff${name ? ` of ${withoutControls(name)}` : ""}:`
      : `Payoff of ${name} for ${game.mover}:`,
    ...description(payoff),
    ...(outcome ? [`Outcome: ${outcome.normal} in normal play, ${outcome.misere} in misère play`] : []),
  ];
  const hasPlot = isOnTerminal(flags) && !(payoff instanceof Sawtooth && !(flags.from && flags.to));
  return `${lines.join("\n")}\n${hasPlot ? `\n${showPlot([{ payoff }], flags)}` : ""}`;
}

function tableRow(item: Solved<AnyFunction>, game: Game): string {
  const payoff = expanded(item.payoff);
  const numbers = [payoff.atZero, payoff.slopes[0], payoff.slopes[payoff.slopes.length - 1]].map((x) =>
    x.toFraction(),
  );
  return `${[game.format(item.position), ...numbers, breakpointList(payoff) || "none"].join("\t")}\n`;
}

function functionReport(
  item: Solved<AnyFunction>,
  name: () => string | undefined,
  layout: Layout,
  game: Game,
  flags: Flags,
): Report {
  const { position, payoff, saved } = item;
  const isSingle = layout === "single";
  if (flags.format === "formula")
    return {
      heading: "",
      text: () => `${isSingle ? "" : `${withoutControls(name() ?? "")}\t`}${showFormula(item, flags)}\n`,
    };
  const json = (): object => ({
    position: isSingle ? undefined : position,
    ...payoff.toJSON(),
    outcome: outcomeOf(item, game),
  });
  return {
    heading: layout === "table" ? "position\tf(0)\tfirst slope\tlast slope\tbreakpoints\n" : undefined,
    text: () => (layout === "table" ? tableRow(item, game) : summary(item, game, flags)),
    json,
    csv() {
      const listed = (): string | undefined =>
        Array.isArray(position) || !saved ? cellName(game, position) : name();
      const [column, label] = isSingle ? ["label", flags.label] : ["position", listed()];
      return {
        columns: breakpointColumns(label === undefined ? undefined : column, flags.variable),
        rows: breakpointRows({ payoff, label }, flags),
      };
    },
  };
}

/** A report for each payoff function, or in the formats of figures one for them all. */
export async function* functionReports(
  solved: AsyncIterable<Solved<AnyFunction>> | Iterable<Solved<AnyFunction>>,
  layout: Layout,
  game: Game,
  flags: Flags,
): AsyncGenerator<Report> {
  if (layout !== "single") refuseFlags(flags, ["bands", "label"], "It needs one position.");
  if (flags.format === "text" && layout === "table")
    refuseFlags(flags, ["from", "to", "title"], "It needs a figure, such as --format svg.");
  const isFigure = FIGURE_FORMATS.includes(flags.format ?? "");
  const figure: (Solved<AnyFunction> & Series<AnyFunction>)[] = [];
  const meter = guardedMeter(undefined, () => "The figure");
  let count = 0;
  let bytes = 0;
  for await (const item of solved) {
    const numbered = layout === "single" ? undefined : `function ${++count}`;
    const name = (): string | undefined => nameOf(item, game) ?? numbered;
    if (!isFigure) {
      yield functionReport(item, name, layout, game, flags);
      continue;
    }
    if (count > MOST_IN_A_FIGURE)
      throw usageError(`A figure holds at most ${MOST_IN_A_FIGURE} functions. Use --format csv or json.`);
    const { position, payoff } = item;
    figure.push({ position, payoff, label: flags.label ?? name() });
    bytes += payoff instanceof Sawtooth ? 0 : payoff.breakpoints.length * BYTES_TO_DRAW;
    requireHeap(bytes, meter);
  }
  if (figure.length > 0) yield { text: () => showFigure(figure, figure[0].position, game, flags) };
}
