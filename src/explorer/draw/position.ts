import { parsePosition } from "../../piles/parse.js";
import { type Content, create } from "../dom.js";
import {
  catalogueEntry,
  isNim,
  type Played,
  type Problem,
  readParameters,
  type Setting,
  type Step,
} from "../problem.js";
import { BOARD_LOOKS } from "./boards/looks.js";
import { COINS } from "./coins.js";
import { colouringLook, geographyLook, kotzigLook, tokensLook } from "./graphs/looks.js";
import type { Look } from "./look.js";
import { drawPiles, pilesLook, ROWS } from "./piles.js";

/** The looks that are made from a game's parameters. A game that has neither one nor a board is played on piles. */
const MAKERS: Readonly<Record<string, (...parameters: never[]) => Look>> = {
  "chromatic-nim": pilesLook,
  "coin-sliding": () => COINS,
  col: colouringLook,
  "dawsons-chess": () => ROWS,
  "dawsons-kayles": () => ROWS,
  geography: geographyLook,
  kayles: () => ROWS,
  kotzig: kotzigLook,
  "sliding-tokens": tokensLook,
  snort: colouringLook,
};

/** A graph takes time to lay out, so the latest look is kept. */
let latest: { rules: string; look: Look } | undefined;

export function chooseLook({ rules }: Setting): Look {
  if (latest?.rules !== rules) {
    const name = catalogueEntry(rules)?.name ?? "";
    latest = {
      rules,
      look: BOARD_LOOKS[name] ?? MAKERS[name]?.(...(readParameters(rules) as never[])) ?? pilesLook(),
    };
  }
  return latest.look;
}

/** Whether a position's text is a picture, which makes a poor name. */
export function hasBoard({ rules }: Setting): boolean {
  return catalogueEntry(rules)?.notation === "rows";
}

export function drawPosition(problem: Problem, played: readonly Played[] = []): Element {
  return chooseLook(problem).draw(problem.position, played);
}

/** A position before any move. In Nim, the stones that the move `best` would take are hollow. */
export function drawStart(problem: Problem, best: Step | undefined): Element {
  if (!best || !isNim(problem)) return drawPosition(problem);
  return drawPiles(parsePosition(problem.position), { left: parsePosition(best.to) });
}

export function drawStep(from: Problem, step: Step): Content {
  return chooseLook(from).describe({ from, step });
}

/** The first few of many items, and a count of the rest. */
export function abridged<T>(items: readonly T[], most: number, draw: (item: T) => Content[]): HTMLElement[] {
  const shown = items.slice(0, items.length > most ? most - 1 : most);
  const rest =
    shown.length < items.length ? [create("li", "rest", `and ${items.length - shown.length} more`)] : [];
  return [...shown.map((item) => create("li", "", ...draw(item))), ...rest];
}
