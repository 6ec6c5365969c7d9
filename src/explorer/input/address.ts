// The page's address holds all that was typed, so that a link or the Back button brings the same view.
import { SCORING_NIM } from "../problem.js";
import { oneLine, type Settings } from "./scene.js";
import { startOf } from "./start.js";

const DEFAULTS = { game: SCORING_NIM, player: "left", compare: "", bonus: "0", from: "", to: "" };

let pending: { address: string; timer: ReturnType<typeof setTimeout> } | undefined;

function dropPending(): void {
  clearTimeout(pending?.timer);
  pending = undefined;
}

function writePending(): void {
  if (pending) history.replaceState(null, "", pending.address);
  dropPending();
}

function addressOf(settings: Settings): string {
  const usual: Partial<Settings> = DEFAULTS;
  const unusual = Object.entries(settings).filter(([name, text]) => text !== usual[name as keyof Settings]);
  return `#${new URLSearchParams(unusual)}`;
}

export function readAddress(): Settings {
  dropPending();
  const address = new URLSearchParams(location.hash.slice(1));
  const read = (name: keyof typeof DEFAULTS): string => address.get(name) ?? DEFAULTS[name];
  return {
    game: read("game"),
    player: read("player"),
    position: oneLine(address.get("position") ?? startOf(read("game")), read("game")),
    compare: oneLine(read("compare"), read("game")),
    bonus: read("bonus"),
    from: read("from"),
    to: read("to"),
  };
}

/** Makes a new entry in the browser's history. */
export function pushAddress(settings: Settings): void {
  writePending();
  history.pushState(null, "", addressOf(settings));
}

/** Amends the present entry. Browsers ration that, so a drag makes few changes. */
export function replaceAddress(settings: Settings): void {
  pending = { address: addressOf(settings), timer: pending?.timer ?? setTimeout(writePending, 300) };
}
