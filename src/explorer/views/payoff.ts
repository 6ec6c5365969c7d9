import { breakpointList } from "../../piecewise/format.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import { type FormulaOptions, toCSV, toFormula, toLaTeX } from "../../render/index.js";
import type { AnyFunction } from "../../render/series.js";
import { byId, changeWatcher, create, download, fill } from "../dom.js";
import { abridged, drawStep, hasBoard } from "../draw/position.js";
import type { InputForm } from "../input/form.js";
import { type Drawing, Plot } from "../plot/plot.js";
import type { Step } from "../problem.js";
import type { Analysis } from "../solving/study.js";

/** The distinct moves of a strategy, by the position that each leaves. */
function movesOf({ strategy = [] }: Analysis): Step[] {
  return [...new Map(strategy.flatMap(({ moves }) => moves).map((step) => [step.to, step])).values()];
}

function caption({ problem, lacksStrategy }: Analysis, isCompared: boolean): string {
  if (lacksStrategy)
    return "This page cannot list the best moves for every N at once, so the plot has no bands.";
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

  constructor(form: InputForm) {
    this.plot = new Plot(form);
    this.language.addEventListener("change", () => this.showFormulas());
    const downloads: Record<string, [type: string, text: () => string]> = {
      svg: ["image/svg+xml", () => this.plot.svg],
      csv: ["text/csv", () => toCSV(this.drawing.series)],
      tex: ["application/x-tex", () => toLaTeX(this.drawing.series, { form: "auto" })],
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
      this.showBreakpoints(payoff);
    }
    this.plot.draw(this.drawing);
  }

  private prepare(main: Analysis, rival: Analysis | undefined): void {
    const series = [main, rival].flatMap((found) =>
      found?.payoff ? { payoff: found.payoff, label: found.problem.position } : [],
    );
    // A board's text makes a poor name, so its moves are numbered and drawn in a key.
    const numbered = hasBoard(main.problem) ? movesOf(main) : [];
    const names = new Map(numbered.map(({ to }, i) => [to, `move ${i + 1}`]));
    const moveLabel = ({ to }: Step): string => names.get(to) ?? to;
    this.drawing = { series, bands: main.strategy, moveLabel: numbered.length > 0 ? moveLabel : undefined };
    fill("bands", caption(main, series.length > 1));
    byId("numbered").hidden = numbered.length === 0;
    fill("band-key", ...abridged(numbered, 200, (step) => [moveLabel(step), drawStep(main.problem, step)]));
  }

  /** Breakpoints that are too many to list are given as runs of peaks. */
  private showBreakpoints(payoff: AnyFunction): void {
    const isRuns = payoff instanceof Sawtooth;
    fill("breakpoint-count", `Breakpoints (${isRuns ? payoff.breakpointCount : payoff.breakpoints.length})`);
    fill(
      "breakpoints",
      isRuns ? `${payoff}` : breakpointList(payoff) || "None: the payoff is a straight line.",
    );
    byId("download-csv").hidden = this.drawing.series.some((series) => series.payoff instanceof Sawtooth);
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
