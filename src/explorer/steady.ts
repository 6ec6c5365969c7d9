// What a person is working with stays where it is, and keeps the focus, while the page is drawn around it.
import { byId } from "./dom.js";
import { formerScroll } from "./input/address.js";

let pinned: Element | null = null;
let focused: Element | null = null;
/** A browser cannot scroll back by itself, since the page is short until its answers have come. */
let wantedScroll: number | undefined = formerScroll;

function pin({ target }: Event): void {
  pinned = (target as Element).closest("#figure, #map, #phases");
  wantedScroll = undefined;
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, pin, { capture: true });
addEventListener("wheel", () => (wantedScroll = undefined));

/** Draws the page, and scrolls by as much as that moved the picture that was last touched. */
export function steadily(draw: () => void): void {
  const before = pinned?.getBoundingClientRect();
  draw();
  const after = pinned?.getBoundingClientRect();
  if (before?.height && after?.height && before.top !== after.top) scrollBy(0, after.top - before.top);
  if (wantedScroll === undefined) return;
  scrollTo(0, wantedScroll);
  if (!document.querySelector('[aria-busy="true"]')) wantedScroll = undefined;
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
