import { parsePosition } from "../../piles/parse.js";
import { factsOf } from "../../solver/facts.js";
import { type Content, create } from "../dom.js";
import { entryOf, gameIn, type Problem, SCORING_NIM, type Setting, type Step } from "../problem.js";
import { changedSquares, drawBoard } from "./board.js";
import { drawPiles } from "./piles.js";

export function hasBoard({ rules }: Setting): boolean {
  return entryOf(rules)?.notation === "rows";
}

/** A position as a board, as piles, or else as its text. In Scoring Nim the stones that `step` takes are hollow. */
export function drawPosition(problem: Problem, step?: Step): HTMLElement {
  const { rules, position } = problem;
  if (hasBoard(problem)) return drawBoard(position);
  const isHeaps = entryOf(rules)?.notation === "numbers" && factsOf(gameIn(problem).ruleset).unordered;
  if (!isHeaps) return create("code", "position", position);
  return drawPiles(
    parsePosition(position),
    step && rules === SCORING_NIM ? parsePosition(step.to) : undefined,
  );
}

/** A move in words, or as the board that it leaves with the changes marked. */
export function drawStep(from: Problem, step: Step): Content {
  if (!hasBoard(from)) return step.words;
  const notes = [step.points === "0" ? [] : `+${step.points}`, step.keepsTurn ? "again" : []].flat();
  const board = drawBoard(step.to, changedSquares(from.position, step.to));
  return create("span", "step", board, create("small", "", notes.join(", ")));
}

/** The first few of many items, and a count of the rest. */
export function abridged<T>(items: readonly T[], most: number, draw: (item: T) => Content[]): HTMLElement[] {
  const shown = items.slice(0, items.length > most ? most - 1 : most);
  const rest =
    shown.length < items.length ? [create("li", "rest", `and ${items.length - shown.length} more`)] : [];
  return [...shown.map((item) => create("li", "", ...draw(item))), ...rest];
}
