import type { Fraction } from "../../piecewise/fraction.js";
import { byId } from "../dom.js";
import { contains, draggableRange, type Range, shareOf, strideOf } from "./range.js";

/** A slider counts in floats, which beyond this would lose the tenths. */
const FARTHEST = 1e12;
/** The thumb's centre stops about this many pixels short of each end. */
const THUMB = 8;

export function setThumb(bonus: Fraction | undefined): void {
  if (bonus) byId<HTMLInputElement>("slider").value = `${bonus.round(1)}`;
}

/** Lays the slider along the axis, which runs from `left` to `right` in pixels, with its thumb under N. */
export function placeSlider(range: Range, [left, right]: number[], bonus: Fraction | undefined): void {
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
