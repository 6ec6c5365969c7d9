import { type Fraction, ZERO } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";
import { toSVG } from "../../render/plots/plot.js";
import type { AnyFunction, Series } from "../../render/series.js";
import { byId, changeWatcher, fill, pictureData, showPicture, widthOf } from "../dom.js";
import type { InputForm } from "../input/form.js";
import type { Step } from "../problem.js";
import type { Strategy } from "../solving/study.js";
import { Gestures } from "./gestures.js";
import {
  bonusAt,
  contains,
  draggableRange,
  type Motion,
  moved,
  near,
  type Range,
  shareOf,
  strideOf,
  zoomSettings,
} from "./range.js";

/** A slider counts in floats, which beyond this would lose the tenths. */
const FARTHEST = 1e12;
/** The thumb's centre stops about this many pixels short of each end. */
const THUMB = 8;

function setThumb(bonus: Fraction | undefined): void {
  if (bonus) byId<HTMLInputElement>("slider").value = `${bonus.round(1)}`;
}

/** Lays the slider along the axis, which runs from `left` to `right` in pixels, with its thumb under N. */
function placeSlider(range: Range, [left, right]: number[], bonus: Fraction | undefined): void {
  const slider = byId<HTMLInputElement>("slider");
  const { from, to } = draggableRange(range);
  slider.hidden = from.gte(to) || from.lt(-FARTHEST) || to.gt(FARTHEST);
  [slider.min, slider.max, slider.step] = [from, to, strideOf(range)].map(String);
  setThumb(bonus);
  slider.setAttribute("aria-valuetext", `N = ${bonus?.toFraction() ?? "nothing"}`);
  slider.classList.toggle("adrift", !bonus || !contains(range, bonus));

  const [start, end] = [from, to].map((n) => left + (right - left) * shareOf(range, n));
  slider.style.marginLeft = `${start - THUMB}px`;
  slider.style.width = `${end - start + 2 * THUMB}px`;
}

/** The most pixels that the names of bands take above the axes, and what a title adds. */
const NAMES_ROOM = 62;
const TITLE_ROOM = 22;

/** The functions to draw, and the strategy of the first. */
export interface Drawing {
  readonly series: readonly Series<AnyFunction>[];
  readonly bands?: Strategy;
  readonly moveLabel?: (step: Step) => string;
}

/** The plot, with its slider and its buttons. They set N and the zoom. */
export class Plot {
  /** The picture that is on the screen. */
  svg = "";
  private readonly holder = byId("plot");
  private readonly isNewDrawing = changeWatcher();
  private readonly isNewPicture = changeWatcher();
  /** A view that was made to fit N must not move while N is dragged across it. */
  private held: { range: Range; bonus: Fraction } | undefined;

  constructor(private readonly form: InputForm) {
    const slider = byId<HTMLInputElement>("slider");
    const gestures = new Gestures(this.holder, slider, {
      point: (share) => this.setBonus(bonusAt(this.range(), share)),
      move: (motion) => this.move(motion),
    });
    slider.addEventListener("input", () => {
      if (gestures.isOnSlider) setThumb(form.scene.bonus);
      else this.setBonus(rational(slider.value));
    });
    const actions: Record<string, () => void> = {
      "zoom-in": () => this.zoom(2),
      "zoom-out": () => this.zoom(1 / 2),
      "pan-left": () => this.move({ from: 0, to: 1 / 3, scale: 1 }),
      "pan-right": () => this.move({ from: 1 / 3, to: 0, scale: 1 }),
      "zoom-near": () => this.setZoom(near(form.scene.bonus ?? ZERO)),
      "zoom-reset": () => this.setZoom(undefined),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  }

  draw(drawing: Drawing): void {
    const { bonus, zoom } = this.form.scene;
    if (this.isNewDrawing(drawing) || !bonus || !this.held?.bonus.equals(bonus)) this.held = undefined;
    const view = zoom ?? this.held?.range;
    const width = widthOf(this.holder);
    const numbers = [bonus, view?.from, view?.to].map((n) => n?.toFraction());
    if (!this.isNewPicture(drawing, width, ...numbers)) return;

    const { series, bands, moveLabel } = drawing;
    const names = series.map(({ label }) => label);
    const isCompared = series.length > 1;
    const title = isCompared && bands ? `Bands: best moves from ${names[0]}` : undefined;
    const height = width < 500 ? 260 : 320;
    this.svg = toSVG(series, { ...view, bands, moveLabel, bonus, title, width, height });
    showPicture(this.holder, this.svg, `The payoff of ${names.join(" and ")}, as a function of the bonus N`);
    // The axes stay put as the names come and go.
    const [top] = pictureData(this.holder, "heights").map(Number);
    this.holder.style.marginTop = `${Math.max(0, NAMES_ROOM + (isCompared ? TITLE_ROOM : 0) - top)}px`;

    const range = this.range();
    placeSlider(range, pictureData(this.holder, "plot").map(Number), bonus);
    const side = bonus?.lt(range.from) ? "left" : "right";
    const isAdrift = bonus && !contains(range, bonus);
    fill("adrift", isAdrift ? `N = ${bonus.toFraction()} lies to the ${side} of this view.` : "");
  }

  /** The zoom comes first, since the picture may be a frame behind it. */
  range(): Range {
    const [from, to] = pictureData(this.holder, "range").map((end) => rational(end));
    return this.form.scene.zoom ?? { from, to };
  }

  private setBonus(bonus: Fraction): void {
    this.held = { range: this.range(), bonus };
    this.form.adjust({ bonus: bonus.toFraction() });
  }

  private setZoom(zoom: Range | undefined): void {
    this.held = undefined;
    this.form.adjust(zoomSettings(zoom));
  }

  private move(motion: Motion): void {
    this.setZoom(moved(this.range(), motion));
  }

  /** Zooms about N, if that is in view. */
  private zoom(scale: number): void {
    const range = this.range();
    const { bonus } = this.form.scene;
    const share = bonus && contains(range, bonus) ? shareOf(range, bonus) : 0.5;
    this.move({ from: share, to: share, scale });
  }
}
