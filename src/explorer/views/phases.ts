import type { Move } from "../../nim/move.js";
import type { Position } from "../../piles/position.js";
import { type PhaseRow, toPhaseDiagram } from "../../render/index.js";
import { byId, changeWatcher, clearPicture, download, fill, setBusy, showPicture, widthOf } from "../dom.js";
import type { InputForm } from "../input/form.js";
import { Query } from "../solving/query.js";
import { readRanges } from "../solving/ranges.js";
import { around } from "./map.js";

const ROWS = 16;

/** The best moves for every N, as the two largest piles grow together. */
export class PhaseView {
  private readonly holder = byId("phases");
  private readonly query: Query<"phases", PhaseRow<Move, number>[]>;
  private readonly isNew = changeWatcher();
  private svg = "";

  constructor(
    private readonly form: InputForm,
    onChange: () => void,
  ) {
    this.query = new Query("phases", onChange, (rows) =>
      rows.map(({ y, strategy }) => ({ y, strategy: readRanges(strategy) })),
    );
    byId("download-phases").addEventListener("click", () =>
      download("phases.svg", "image/svg+xml", this.svg),
    );
  }

  /** The piles descend, and are at least two. */
  show(piles: Position | undefined): void {
    const [x = 0, y = 0, ...rest] = piles ?? [];
    const [first, last] = around(y, ROWS);
    const question = piles && { ys: [Math.max(1, first), last] as const, gap: x - y, rest };
    const { isPending, result, refusal } = this.query.ask(question);
    byId("phases-section").hidden = !piles;
    byId("download-phases").hidden = !result;
    setBusy("phases", isPending);
    const family = `(${[x === y ? "y" : `y+${x - y}`, "y", ...rest]})`;
    fill("phases-heading", `Phase diagram of ${family}`);
    const isOff = result && y > 0 && !result.some((row) => row.y === y);
    const failure = refusal?.isTooLarge ? "These positions are too large to chart here." : refusal?.message;
    fill(
      "phases-note",
      failure ?? (isOff ? `y = ${y} is too large to chart here, so these are the family's first rows.` : ""),
    );

    const { bonus } = this.form.scene;
    const width = widthOf(this.holder);
    if (!this.isNew(result, refusal, bonus?.toFraction(), width)) return;
    if (!result) {
      clearPicture(this.holder, isPending);
      return;
    }
    // A far N would squeeze the regions out of sight.
    const isNear =
      bonus &&
      result.some(({ strategy }) => strategy.some(({ to }) => to && bonus.abs().lte(to.abs().add(2))));
    this.svg = toPhaseDiagram(result, { bonus: isNear ? bonus : undefined, width, height: 400 });
    showPicture(this.holder, this.svg, `The best moves of ${family}, for each y and each bonus N`);
  }
}
