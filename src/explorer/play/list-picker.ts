import { button, byId, create, fill } from "../dom.js";
import { chooseLook, drawPosition, drawStep } from "../draw/position.js";
import { legalSteps, type Played, type Problem, type Step } from "../problem.js";
import { PickedSquares } from "./picked-squares.js";

const MOST_MOVES = 5000;
const PAGE = 24;

/** Chooses a move of any game, from a list or by its squares. The squares that are picked narrow the list down. */
export class ListPicker {
  private selection = new PickedSquares([], undefined);
  private hint = "";

  constructor(private readonly onPick: (step: Step) => void) {
    byId("board").addEventListener("click", ({ target }) => {
      const square = (target as Element).closest("[data-square]")?.getAttribute("data-square");
      if (!square) return;
      const move = this.selection.pick(Number(square));
      if (move) this.onPick(move.step);
      else this.draw(PAGE);
    });
  }

  /** While the opponent thinks, the position is shown with no move on offer. */
  show(from: Problem, played: readonly Played[], isWaiting: boolean): void {
    const { picking } = chooseLook(from);
    const moves = isWaiting ? [] : legalSteps(from, MOST_MOVES).map((step) => ({ from, step }));
    this.selection = new PickedSquares(moves, picking);
    fill("board", drawPosition(from, played));
    if (isWaiting) return;
    const cut = moves.length === MOST_MOVES ? ` Only the first ${MOST_MOVES} are offered.` : "";
    this.hint =
      moves.length === 0 ? "" : `${picking ? `${picking.hint} Or pick` : "Pick"} a move below.${cut}`;
    this.draw(PAGE);
  }

  private draw(most: number): void {
    const { moves, picked, targets, complete } = this.selection;
    for (const square of byId("board").querySelectorAll("[data-square]")) {
      const index = Number(square.getAttribute("data-square"));
      square.classList.toggle("picked", picked.includes(index));
      square.classList.toggle("target", targets.includes(index));
    }
    const buttons = moves
      .slice(0, most)
      .map(({ from, step }) => button("", () => this.onPick(step), drawStep(from, step)));
    if (moves.length > most) buttons.push(button("more", () => this.draw(4 * most), "Show more"));
    const list = byId("moves");
    const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
    list.replaceChildren(...buttons.map((element) => create("li", "", element)));
    if (focused >= 0) (most > PAGE ? buttons[focused] : list).focus({ preventScroll: true });

    const doubts = [
      this.hint,
      "The jump could go on. Pick the same square again to stop there, or pick a further one.",
    ];
    fill("moves-hint", doubts[complete.length] ?? "Several jumps end there. Pick one of them below.");
  }
}
