import { rational } from "../../piecewise/rational.js";
import { parsePosition } from "../../piles/parse.js";
import { toHeatmap } from "../../render/index.js";
import { byId, changeWatcher, fill, pictureData, setBusy, showPicture, widthOf } from "../dom.js";
import type { InputForm } from "../input/form.js";
import { type Problem, SCORING_NIM } from "../problem.js";
import type { MapRegion } from "../solving/map.js";
import { Query } from "../solving/query.js";

/** A range of sizes around a pile's. It moves in jumps, so that the map stays put for most clicks. */
function around(pile: number, length: number): [number, number] {
  const jump = length / 2;
  const first = Math.max(0, jump * Math.floor((pile - length / 4) / jump));
  return [first, first + length];
}

/** The payoffs of Scoring Nim at the present N, as the first two piles vary. A click opens a position. */
export class MapView {
  private readonly holder = byId("map");
  private readonly query: Query<"map">;
  private readonly isNew = changeWatcher();
  private shown: MapRegion | undefined;

  constructor(
    private readonly form: InputForm,
    onChange: () => void,
  ) {
    this.query = new Query("map", onChange);
    this.holder.addEventListener("click", (event) => this.open(event));
  }

  show(problem: Problem | undefined): void {
    const bonus = this.form.scene.bonus?.toFraction();
    const isShown = problem?.rules === SCORING_NIM && bonus !== undefined;
    byId("map-section").hidden = !isShown;
    const [x = 0, y = 0, ...rest] = isShown ? parsePosition(problem.position) : [];
    const width = widthOf(this.holder);
    const length = width < 420 ? 8 : 16;
    const region = { x: around(x, length), y: around(y, length), rest };
    const { isPending, result, refusal } = this.query.ask(isShown ? { region, bonus } : undefined);
    setBusy("map", isPending);
    if (!isShown) return;

    const family = `(${["x", "y", ...rest]})`;
    fill("map-heading", `Map of ${family} at N = ${bonus}`);
    fill(
      "map-note",
      refusal?.isTooLarge ? "These positions are too large to map here." : (refusal?.message ?? ""),
    );
    if (refusal) this.holder.replaceChildren();
    if (!result || !this.isNew(result, x, y, width)) return;
    const cells = result.cells.map((column) => column.map((payoff) => payoff && rational(payoff)));
    const names = { xLabel: "x", yLabel: "y", valueLabel: "payoff" };
    const svg = toHeatmap(
      { ...result, cells },
      { ...names, scale: "diverging", mark: [x, y], width, height: width },
    );
    showPicture(this.holder, svg, `A heat map of the payoffs of ${family} at N = ${bonus}`);
    this.shown = region;
  }

  private open({ clientX, clientY, detail }: MouseEvent): void {
    const [left, right, top, bottom] = pictureData(this.holder, "plot").map(Number);
    const corner = this.holder.getBoundingClientRect();
    const shares = [
      (clientX - corner.left - left) / (right - left),
      (corner.top + bottom - clientY) / (bottom - top),
    ];
    if (!this.shown || detail > 1 || !shares.every((share) => 0 <= share && share < 1)) return;
    const { x, y, rest } = this.shown;
    const piles = [x, y].map(([first, last], i) => first + Math.floor(shares[i] * (last - first + 1)));
    this.form.go({ position: [...piles, ...rest].join(" ") });
  }
}
