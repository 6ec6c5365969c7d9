// What a person is working with stays where it is, and keeps the focus, while the page is drawn around it.
import { byId } from "./dom.js";

let pinned: Element | null = null;
let focused: Element | null = null;

function pin({ target }: Event): void {
  pinned = (target as Element).closest("#figure, #map, #phases");
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, pin, { capture: true });

/** Draws the page, and scrolls by as much as that moved the picture that was last touched. */
export function steadily(draw: () => void): void {
  const before = pinned?.getBoundingClientRect();
  draw();
  const after = pinned?.getBoundingClientRect();
  if (before?.height && after?.height && before.top !== after.top) scrollBy(0, after.top - before.top);
}

/** Puts the results out of use while new ones are awaited. That drops the focus, so it is given back. */
export function setAwaited(isAwaited: boolean): void {
  const results = byId("results");
  if (results.inert === isAwaited) return;
  if (isAwaited) focused = document.activeElement;
  results.inert = isAwaited;
  if (!isAwaited && document.activeElement === document.body)
    (focused as HTMLElement | null)?.focus({ preventScroll: true });
}
