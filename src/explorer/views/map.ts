import { type Fraction, isFraction } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";
import { parsePosition } from "../../piles/parse.js";
import { toHeatmap } from "../../render/index.js";
import {
  byId,
  changeWatcher,
  clearPicture,
  fill,
  pictureData,
  setBusy,
  showPicture,
  widthOf,
} from "../dom.js";
import type { InputForm } from "../input/form.js";
import { type Problem, SCORING_NIM } from "../problem.js";
import type { MapRegion } from "../solving/map.js";
import { Query } from "../solving/query.js";

const ARROWS: Readonly<Record<string, readonly number[]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/** A range of sizes around a pile's. It moves in jumps, so that a picture of it stays put for most clicks. */
export function around(pile: number, length: number): [number, number] {
  const jump = length / 2;
  const first = Math.min(
    Math.max(0, jump * Math.floor((pile - length / 4) / jump)),
    Number.MAX_SAFE_INTEGER - length,
  );
  return [first, first + length];
}

/** Payoffs that are all far from 0 would look alike. This round number is taken from them, and leaves their sign. */
function chooseBase(payoffs: readonly Fraction[]): Fraction | undefined {
  const [least] = [...payoffs].sort((a, b) => a.abs().compare(b.abs()));
  if (!least?.abs().gt(20) || payoffs.some(({ s }) => s !== least.s)) return undefined;
  return least
    .abs()
    .div(10)
    .ceil()
    .sub(1)
    .mul(10n * least.s);
}

/** The payoffs of Scoring Nim at the present N, as the first two piles vary. A click or a key opens a position. */
export class MapView {
  private readonly holder = byId("map");
  private readonly query: Query<"map">;
  private readonly isNew = changeWatcher();
  private readonly isNewPosition = changeWatcher();
  /** The region whose picture is on the screen. */
  private shown: MapRegion | undefined;
  /** The cell that is marked. It is the position's, until the arrow keys move it. */
  private cursor: readonly number[] = [];

  constructor(
    private readonly form: InputForm,
    private readonly onChange: () => void,
  ) {
    this.query = new Query("map", onChange);
    this.holder.addEventListener("click", (event) => this.click(event));
    this.holder.addEventListener("keydown", (event) => this.press(event));
  }

  show(problem: Problem | undefined): void {
    const bonus = this.form.scene.bonus?.toFraction();
    const isShown = problem?.rules === SCORING_NIM && bonus !== undefined;
    byId("map-section").hidden = !isShown;
    const [x = 0, y = 0, ...rest] = isShown ? parsePosition(problem.position) : [];
    const width = widthOf(this.holder);
    const length = width < 420 ? 4 : 12;
    if (this.isNewPosition(x, y, `${rest}`, length)) this.cursor = [x, y];
    const region = { x: around(x, length), y: around(y, length), rest };
    const { isPending, result, refusal } = this.query.ask(isShown ? { region, bonus } : undefined);
    setBusy("map", isPending);
    // While N is dragged, the last map stays under its own heading.
    if (isPending && JSON.stringify(region) === JSON.stringify(this.shown)) return;

    const family = `(${["x", "y", ...rest]})`;
    fill("map-heading", `Map of ${family} at N = ${bonus}`);
    const payoffs = result?.cells.map((column) =>
      column.map((payoff) => (payoff ? rational(payoff) : undefined)),
    );
    const base = chooseBase(payoffs?.flat().filter(isFraction) ?? []);
    const note = base && `Each cell shows its payoff less c = ${base}.`;
    fill(
      "map-note",
      (refusal?.isTooLarge ? "These positions are too large to map here." : refusal?.message) ?? note ?? "",
    );
    this.shown = result && region;
    if (!this.isNew(result, refusal, `${this.cursor}`, width)) return;
    if (!result || !payoffs) {
      clearPicture(this.holder, isPending);
      fill("map-cell");
      return;
    }
    const cells = payoffs.map((column) => column.map((payoff) => payoff?.sub(base ?? 0)));
    const [a, b] = this.cursor;
    const options = {
      xLabel: "x",
      yLabel: "y",
      valueLabel: base ? "payoff − c" : "payoff",
      width,
      height: width,
    };
    const svg = toHeatmap({ ...result, cells }, { ...options, scale: "diverging", mark: [a, b] });
    showPicture(this.holder, svg, `A heat map of the payoffs of ${family} at N = ${bonus}`);
    fill("map-cell", `(${[a, b, ...rest]}) has payoff ${result.cells[a - region.x[0]][b - region.y[0]]}.`);
  }

  private open(piles: readonly number[]): void {
    this.cursor = piles;
    if (this.shown) this.form.go({ position: [...piles, ...this.shown.rest].join(" ") });
  }

  private click({ clientX, clientY, detail }: MouseEvent): void {
    const [left, right, top, bottom] = pictureData(this.holder, "plot").map(Number);
    const corner = this.holder.getBoundingClientRect();
    const shares = [
      (clientX - corner.left - left) / (right - left),
      (corner.top + bottom - clientY) / (bottom - top),
    ];
    if (!this.shown || detail > 1 || !shares.every((share) => 0 <= share && share < 1)) return;
    const { x, y } = this.shown;
    this.open([x, y].map(([first, last], i) => first + Math.floor(shares[i] * (last - first + 1))));
  }

  private press(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const opens = event.key === "Enter" || event.key === " ";
    if (!this.shown || event.altKey || event.metaKey || !(step || opens)) return;
    event.preventDefault();
    const { x, y } = this.shown;
    if (opens) this.open(this.cursor);
    else
      this.cursor = [x, y].map(([first, last], i) =>
        Math.max(first, Math.min(last, this.cursor[i] + step[i])),
      );
    this.onChange();
  }
}
