// The page's address holds all that was typed, so that a link or the Back button brings the same view.
import { inStorage } from "../dom.js";
import { SCORING_NIM } from "../problem.js";
import { positionInOneLine, type Settings } from "./scene.js";
import { openingPosition } from "./start.js";

const DEFAULTS = { game: SCORING_NIM, player: "left", compare: "", bonus: "0", from: "", to: "" };
const SLOT = "scoring-nim place 1";

let pending: { address: string; timer: ReturnType<typeof setTimeout> } | undefined;

function dropPending(): void {
  clearTimeout(pending?.timer);
  pending = undefined;
}

function writePending(): void {
  if (pending) history.replaceState(null, "", pending.address);
  dropPending();
}

/** In a message, a dot at the end would be taken for a full stop, and stars or underscores for emphasis. */
function escaped(address: string): string {
  return address.replace(/\.(?!\d)|[*_]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function writeAddress(settings: Settings): string {
  const usual: Partial<Settings> = DEFAULTS;
  const unusual = Object.entries(settings).filter(([name, text]) => text !== usual[name as keyof Settings]);
  return escaped(`#${new URLSearchParams(unusual)}`);
}

/** Where the page was when it was last left, in this tab. */
const left = JSON.parse(inStorage((storage) => storage.getItem(SLOT)) ?? "{}");
// The reference links back by this name.
if (location.hash === "#resume") history.replaceState(null, "", left.address ?? "#");

/** How far the page was scrolled, if it has been reloaded or come back to. */
export const formerScroll: number | undefined = left.address === location.hash ? left.top : undefined;

// The click may be on a link that leaves the page.
addEventListener("click", writePending, { capture: true });
addEventListener("pagehide", () => {
  inStorage((storage) => storage.setItem(SLOT, JSON.stringify({ address: location.hash, top: scrollY })));
});

export function readAddress(): Settings {
  dropPending();
  history.replaceState(null, "", escaped(location.hash));
  const address = new URLSearchParams(location.hash.slice(1));
  const read = (name: keyof typeof DEFAULTS): string => address.get(name) ?? DEFAULTS[name];
  return {
    game: read("game"),
    player: read("player"),
    position: positionInOneLine(address.get("position") ?? openingPosition(read("game")), read("game")),
    compare: positionInOneLine(read("compare"), read("game")),
    bonus: read("bonus"),
    from: read("from"),
    to: read("to"),
  };
}

/** Makes a new entry in the browser's history. */
export function pushAddress(settings: Settings): void {
  writePending();
  history.pushState(null, "", writeAddress(settings));
}

/** Amends the present entry. Browsers ration that, so a drag makes few changes. */
export function replaceAddress(settings: Settings): void {
  pending = { address: writeAddress(settings), timer: pending?.timer ?? setTimeout(writePending, 300) };
}
