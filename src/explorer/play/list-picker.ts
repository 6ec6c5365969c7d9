import { button, byId, create, fill } from "../dom.js";
import { changedSquares, drawBoard } from "../draw/board.js";
import { drawPosition, drawStep, hasBoard } from "../draw/position.js";
import { legalSteps, type Problem, type Step } from "../problem.js";

const MOST_MOVES = 5000;
const PAGE = 24;

/** Chooses a move of any game from a list. On a board, the squares that are picked narrow the list down. */
export class ListPicker {
  private problem: Problem | undefined;
  private steps: readonly Step[] = [];
  private picked: readonly number[] = [];

  constructor(private readonly onPick: (step: Step) => void) {
    byId("board").addEventListener("click", ({ target }) => {
      const { square } = (target as HTMLElement).dataset;
      if (square !== undefined) this.pickSquare(Number(square));
    });
  }

  show(problem: Problem): void {
    const hadFocus = byId("moves").contains(document.activeElement);
    [this.problem, this.steps, this.picked] = [problem, legalSteps(problem, MOST_MOVES), []];
    this.draw(PAGE);
    if (hadFocus) byId("moves").focus({ preventScroll: true });
  }

  /** The moves that change all of these squares. */
  private through(squares: readonly number[]): readonly Step[] {
    const from = this.problem?.position ?? "";
    return this.steps.filter(({ to }) =>
      squares.every((square) => changedSquares(from, to).includes(square)),
    );
  }

  /** A square adds to those that are picked, or else starts afresh. If only one move is left, it is played. */
  private pickSquare(square: number): void {
    const others = this.picked.filter((picked) => picked !== square);
    const choices = others.length < this.picked.length ? [others] : [[...others, square], [square]];
    this.picked = choices.find((squares) => this.through(squares).length > 0) ?? [];
    const [only, ...more] = this.through(this.picked);
    if (this.picked.includes(square) && more.length === 0) this.onPick(only);
    else this.draw(PAGE);
  }

  private draw(most: number): void {
    const { problem, picked } = this;
    if (!problem) return;
    const steps = this.through(picked);
    const buttons = steps
      .slice(0, most)
      .map((step) => button("", () => this.onPick(step), drawStep(problem, step)));
    if (steps.length > most) buttons.push(button("more", () => this.draw(4 * most), "Show more"));
    fill("board", hasBoard(problem) ? drawBoard(problem.position, picked) : drawPosition(problem));
    byId("moves").replaceChildren(...buttons.map((element) => create("li", "", element)));

    const how = hasBoard(problem)
      ? "Pick on the board what your move changes, or pick a move below."
      : "Pick a move.";
    const cut = this.steps.length === MOST_MOVES ? ` Only the first ${MOST_MOVES} are listed.` : "";
    fill("moves-hint", steps.length > 0 ? how + cut : "");
  }
}
