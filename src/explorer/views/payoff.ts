import { breakpointList } from "../../piecewise/format.js";
import { ZERO } from "../../piecewise/fraction.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import { escapeTeX } from "../../render/escape.js";
import { type FormulaOptions, toCSV, toFormula, toLaTeX } from "../../render/index.js";
import type { AnyFunction } from "../../render/series.js";
import { byId, changeWatcher, create, download, fill } from "../dom.js";
import { abridged, drawStep, hasBoard } from "../draw/position.js";
import type { InputForm } from "../input/form.js";
import { type Drawing, Plot } from "../plot/plot.js";
import { narrowed, type Range } from "../plot/range.js";
import { SCORING_NIM, type Step } from "../problem.js";
import { MOST_BREAKPOINTS } from "../solving/limits.js";
import type { Analysis } from "../solving/study.js";

/** With more breakpoints, a function is downloaded as its formula, and not case by case. */
const MOST_CASES = 200;

const countOf = (f: AnyFunction): bigint | number =>
  f instanceof Sawtooth ? f.breakpointCount : f.breakpoints.length;

function writeTeX({ series }: Drawing): string {
  if (series.every(({ payoff }) => countOf(payoff) <= MOST_CASES)) return toLaTeX(series, { form: "auto" });
  const formulas = series.map(
    ({ payoff, label = "" }) =>
      `$f_{\\text{${escapeTeX(label)}}}(N) = ${toFormula(payoff, { language: "latex" })}$\n`,
  );
  return `% Goes outside math mode. dist(N, S) is the distance from N to the set S.\n${formulas.join("\n")}`;
}

/** The distinct moves of a strategy, by the position that each leaves. */
function movesOf({ strategy = [] }: Analysis): Step[] {
  return [...new Map(strategy.flatMap(({ moves }) => moves).map((step) => [step.to, step])).values()];
}

function caption({ problem, lacksStrategy }: Analysis, isCompared: boolean): string {
  const remedy = problem.rules === SCORING_NIM ? " A closer view may have them." : "";
  if (lacksStrategy)
    return `This page cannot list the best moves for every N in view, so there are no bands.${remedy}`;
  const whose = isCompared ? ` of ${problem.position}, the solid line,` : "";
  const named = hasBoard(problem) ? "They are numbered." : "Each is named by the position that it leaves.";
  return `Within a shaded band, the best moves${whose} stay the same. ${named} The upright line marks N.`;
}

/** The payoff function: its plot, its formula, its breakpoints and its downloads. */
export class PayoffView {
  private readonly plot: Plot;
  private readonly language = byId<HTMLSelectElement>("language");
  private readonly isNew = changeWatcher();
  private drawing: Drawing = { series: [] };

  constructor(private readonly form: InputForm) {
    this.plot = new Plot(form);
    this.language.addEventListener("change", () => this.showFormulas());
    const downloads: Record<string, [type: string, text: () => string]> = {
      svg: ["image/svg+xml", () => this.plot.svg],
      csv: ["text/csv", () => toCSV(this.drawing.series, this.listed())],
      tex: ["application/x-tex", () => writeTeX(this.drawing)],
    };
    for (const [extension, [type, text]] of Object.entries(downloads)) {
      byId(`download-${extension}`).addEventListener("click", () =>
        download(`payoff.${extension}`, type, text()),
      );
    }
  }

  show(main: Analysis, rival: Analysis | undefined): void {
    const { payoff, strategy, lacksStrategy } = main;
    byId("figure").hidden = byId("function").hidden = !payoff;
    if (!payoff) return;
    if (this.isNew(payoff, strategy, lacksStrategy, rival?.payoff)) {
      this.prepare(main, rival);
      this.showFormulas();
      this.showBreakpoints(payoff, hasBoard(main.problem) ? "the first board" : main.problem.position);
    }
    this.plot.draw(this.drawing);
    const { from, to } = this.listed();
    fill("csv-range", `The CSV holds the points with ${from} ≤ N ≤ ${to}.`);
  }

  /** The view, or its part near N if it may hold too many breakpoints to list. */
  private listed(): Range {
    const isHuge = this.drawing.series.some(({ payoff }) => payoff instanceof Sawtooth);
    const view = this.plot.range();
    return isHuge ? narrowed(view, this.form.scene.bonus ?? ZERO, MOST_BREAKPOINTS) : view;
  }

  private prepare(main: Analysis, rival: Analysis | undefined): void {
    const series = [main, rival].flatMap((found) =>
      found?.payoff ? { payoff: found.payoff, label: found.problem.position } : [],
    );
    // A board's text makes a poor name, so its moves are numbered and drawn in a key.
    const numbered = hasBoard(main.problem) ? movesOf(main) : [];
    const names = new Map(numbered.map(({ to }, i) => [to, `move ${i + 1}`]));
    const moveLabel = ({ to }: Step): string => names.get(to) ?? to;
    this.drawing = {
      series,
      bands: main.strategy,
      moveLabel: numbered.length > 0 ? moveLabel : undefined,
    };
    fill("bands", caption(main, series.length > 1));
    byId("numbered").hidden = numbered.length === 0;
    fill("band-key", ...abridged(numbered, 200, (step) => [moveLabel(step), drawStep(main.problem, step)]));
  }

  /** Breakpoints that are too many to list are given as runs of peaks. */
  private showBreakpoints(payoff: AnyFunction, name: string): void {
    const whose = this.drawing.series.length > 1 ? ` of ${name}` : "";
    fill("breakpoint-count", `Breakpoints${whose}: ${countOf(payoff)}`);
    fill(
      "breakpoints",
      payoff instanceof Sawtooth
        ? `${payoff}`
        : breakpointList(payoff) || "None: the payoff is a straight line.",
    );
  }

  private showFormulas(): void {
    const language = this.language.value as FormulaOptions["language"];
    const formulas = this.drawing.series.map(({ payoff }) => toFormula(payoff, { language }));
    const entries = this.drawing.series.flatMap(({ label = "" }, i) => [
      create("dt", "", label),
      create("dd", "", create("code", "", formulas[i])),
    ]);
    fill("formulas", ...entries);
    byId("dist").hidden = !formulas.some((formula) => formula.includes("dist"));
  }
}
