import { pictureData } from "../dom.js";
import type { Motion } from "./range.js";

/** How many pixels a finger may slip before it is taken to drag. */
const SLIP = 10;

/** What a gesture asks for. Places are shares of the way across the plot. */
export interface Intents {
  point(share: number): void;
  move(motion: Motion): void;
}

interface Pointer {
  readonly start: PointerEvent;
  x: number;
  y: number;
  /** A finger is undecided until it moves sideways, since it may be about to scroll the page. */
  role: "undecided" | "pointing" | "panning";
}

/**
 * Reads the mouse on the plot, and fingers on the plot or its slider. A click, tap or drag points at an N. Shift or two
 * fingers move the view.
 */
export class Gestures {
  /** A slider takes a value at the first touch, even one that scrolls. So while this is set, its values do not count. */
  isOnSlider = false;
  private readonly pointers = new Map<number, Pointer>();

  constructor(
    private readonly plot: HTMLElement,
    private readonly slider: HTMLElement,
    private readonly intents: Intents,
  ) {
    for (const area of [plot, slider]) {
      area.addEventListener("pointerdown", (event) => this.press(event, area));
      area.addEventListener("pointermove", (event) => this.drag(event));
      area.addEventListener("pointerup", (event) => this.lift(event));
      area.addEventListener("pointercancel", ({ pointerId }) => this.pointers.delete(pointerId));
    }
    plot.addEventListener("wheel", (event) => this.turnWheel(event), { passive: false });
    for (const type of ["touchend", "touchcancel"])
      slider.addEventListener(type, () => (this.isOnSlider = false));
  }

  private shareAt(clientX: number): number {
    const [left, right] = pictureData(this.plot, "plot").map(Number);
    return (clientX - this.plot.getBoundingClientRect().left - left) / (right - left);
  }

  /** Whether a place is on the slider or between the axes, and not on the names or the legend around them. */
  private isInside({ clientX, clientY, target }: MouseEvent): boolean {
    if (target === this.slider) return true;
    const [top, bottom] = pictureData(this.plot, "heights").map(Number);
    const share = this.shareAt(clientX);
    const y = clientY - this.plot.getBoundingClientRect().top;
    return 0 <= share && share <= 1 && top <= y && y <= bottom;
  }

  private press(event: PointerEvent, area: HTMLElement): void {
    this.isOnSlider = area === this.slider && event.pointerType === "touch";
    if (area === this.slider && !this.isOnSlider) return;
    const isFinger = event.pointerType !== "mouse";
    // On a Mac, a click with Control is a right click.
    if (event.button !== 0 || event.ctrlKey || !(isFinger || this.isInside(event))) return;
    area.setPointerCapture(event.pointerId);
    const role = isFinger ? "undecided" : event.shiftKey ? "panning" : "pointing";
    this.pointers.set(event.pointerId, { start: event, x: event.clientX, y: event.clientY, role });
    if (this.pointers.size > 1) for (const pointer of this.pointers.values()) pointer.role = "panning";
    else if (role === "pointing") this.intents.point(this.shareAt(event.clientX));
  }

  private drag({ pointerId, clientX, clientY }: PointerEvent): void {
    const pointer = this.pointers.get(pointerId);
    if (!pointer) return;
    const before = this.grip();
    [pointer.x, pointer.y] = [clientX, clientY];
    const [across, down] = slipOf(pointer);
    if (pointer.role === "undecided" && across > Math.max(SLIP, 2 * down) && this.isInside(pointer.start)) {
      pointer.role = "pointing";
    }
    if (pointer.role === "pointing") this.intents.point(this.shareAt(clientX));
    if (pointer.role !== "panning") return;
    const { share, spread } = this.grip();
    this.intents.move({ from: before.share, to: share, scale: spread / before.spread });
  }

  private lift({ pointerId }: PointerEvent): void {
    const pointer = this.pointers.get(pointerId);
    this.pointers.delete(pointerId);
    const isTap = pointer?.role === "undecided" && Math.max(...slipOf(pointer)) <= SLIP;
    if (isTap && this.isInside(pointer.start)) this.intents.point(this.shareAt(pointer.x));
  }

  /** The middle of the pointers that are down, and how far apart they are. */
  private grip(): { share: number; spread: number } {
    const [a, b = a] = this.pointers.values();
    return { share: this.shareAt((a.x + b.x) / 2), spread: Math.max(SLIP, Math.hypot(a.x - b.x, a.y - b.y)) };
  }

  /** The plain wheel is left to scroll the page. A pinch on a touchpad arrives as the wheel with Control. */
  private turnWheel(event: WheelEvent): void {
    const { clientX, deltaX, deltaY, ctrlKey, metaKey } = event;
    const from = this.shareAt(clientX);
    const zooms = ctrlKey || metaKey;
    if (!zooms && Math.abs(deltaX) <= Math.abs(deltaY)) return;
    event.preventDefault();
    const scale = Math.exp(-Math.max(-40, Math.min(40, deltaY)) / 100);
    this.intents.move(
      zooms ? { from, to: from, scale } : { from, to: this.shareAt(clientX - deltaX), scale: 1 },
    );
  }
}

function slipOf({ start, x, y }: Pointer): [across: number, down: number] {
  return [Math.abs(x - start.clientX), Math.abs(y - start.clientY)];
}
