import type { Fraction, Move } from "scoring-nim";
import { type SVGOptions, toSVG } from "scoring-nim/render";
import { byId } from "./dom.js";
import type { Solution } from "./subject.js";

/** A range that shows every bend and every change of best move. */
export function figureOptions(
  solutions: readonly Solution[],
): SVGOptions<Move> & { from: number; to: number } {
  const bands = solutions[0].strategy;
  const bends = solutions.flatMap(({ payoff }) => payoff.breakpoints.map(({ x }) => x));
  const features = [...bends, ...(bands ?? []).flatMap(({ to }) => to ?? [])];
  const reach = features.reduce((most, x) => Math.max(most, Number(x.abs())), 2);
  const to = Math.ceil(reach * 1.1) + 1;
  return { from: -to, to, bands };
}

/** The plot and its slider, which are one control for N. */
export class Figure {
  private readonly plot = byId("plot");
  private readonly slider = byId<HTMLInputElement>("slider");

  constructor(onBonus: (halves: number) => void) {
    const { plot, slider } = this;
    const drag = ({ clientX }: PointerEvent): void => {
      const [left, right] = this.edges();
      const share = (clientX - plot.getBoundingClientRect().left - left) / (right - left);
      // The slider clamps and rounds the value.
      slider.valueAsNumber = Number(slider.max) * (2 * share - 1);
      onBonus(2 * slider.valueAsNumber);
    };
    plot.addEventListener("pointerdown", (event) => {
      plot.setPointerCapture(event.pointerId);
      drag(event);
    });
    plot.addEventListener("pointermove", (event) => plot.hasPointerCapture(event.pointerId) && drag(event));
    slider.addEventListener("input", () => onBonus(2 * slider.valueAsNumber));
  }

  draw(solutions: readonly Solution[], bonus: Fraction | undefined): void {
    const { plot, slider } = this;
    const width = Math.max(240, plot.clientWidth);
    const options = { ...figureOptions(solutions), bonus, width, height: width < 500 ? 260 : 340 };
    const svg = new DOMParser().parseFromString(toSVG(solutions, options), "image/svg+xml");
    plot.replaceChildren(svg.documentElement);

    [slider.min, slider.max] = [`${options.from}`, `${options.to}`];
    if (bonus) slider.value = `${bonus.valueOf()}`;
    // The thumb's centre stops about 8 pixels short of each end.
    const [left, right] = this.edges();
    slider.style.marginLeft = `${left - 8}px`;
    slider.style.width = `${right - left + 16}px`;
  }

  private edges(): number[] {
    return (this.plot.firstElementChild?.getAttribute("data-plot") ?? "0 1").split(" ").map(Number);
  }
}
