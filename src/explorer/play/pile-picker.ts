import type { Move } from "../../nim/move.js";
import { parsePosition } from "../../piles/parse.js";
import { formatPosition } from "../../piles/position.js";
import { replaced } from "../../rulesets/heaps.js";
import { byId, fill } from "../dom.js";
import { MOST_DRAWN_STONES } from "../draw/piles.js";
import { drawPosition } from "../draw/position.js";
import {
  gameIn,
  legalSteps,
  type Played,
  type Problem,
  SCORING_NIM,
  type Step,
  writeStep,
} from "../problem.js";

/** Chooses a move of Scoring Nim or of a variant, by a stone or by the form. */
export class PilePicker {
  private readonly take = byId<HTMLInputElement>("take");
  private readonly pile = byId<HTMLSelectElement>("pile");
  private problem: Problem | undefined;

  constructor(
    private readonly onPick: (step: Step) => void,
    private readonly onRefusal: (message: string) => void,
  ) {
    // A number that was refused is selected, so that the next one replaces it.
    this.take.addEventListener("invalid", () => this.take.select());
    byId("move").addEventListener("submit", (event) => {
      event.preventDefault();
      this.pick(Number(this.pile.value), () => this.take.valueAsNumber);
      if (this.take.value) this.take.select();
    });
    byId("stones").addEventListener("click", ({ target }) => {
      const { left } = (target as HTMLElement).dataset;
      const pile = Number((target as HTMLElement).closest("li")?.dataset.pile);
      if (left !== undefined) this.pick(pile, (stones) => stones - Number(left));
    });
  }

  show(problem: Problem, played: readonly Played[], isWaiting: boolean): void {
    this.problem = isWaiting ? undefined : problem;
    const piles = parsePosition(problem.position);
    const chosen = this.pile.value;
    const choices = piles.flatMap((stones, i) => (stones > 0 ? new Option(`pile ${i + 1}`, `${i}`) : []));
    this.pile.replaceChildren(...choices);
    if (choices.some(({ value }) => value === chosen)) this.pile.value = chosen;
    byId("move").hidden = choices.length === 0;
    byId("stones-hint").hidden = choices.length === 0 || Math.max(...piles) > MOST_DRAWN_STONES;
    fill("stones", drawPosition(problem, played));
  }

  private pick(pile: number, takeFrom: (stones: number) => number): void {
    if (!this.problem) return;
    const piles = parsePosition(this.problem.position);
    const stones = piles[pile];
    const take = takeFrom(piles[pile]);
    const isThere = Number.isInteger(take) && 1 <= take && take <= stones;
    const step = isThere && stepIn(this.problem, { pile, take, to: replaced(piles, pile, stones - take) });
    if (step) {
      this.take.value = "";
      this.onPick(step);
    } else if (isThere) this.onRefusal(`These rules do not let you take as many as ${take}.`);
    else this.onRefusal(`Pile ${pile + 1} holds ${stones}, so you cannot take ${take}.`);
  }
}

/** Scoring Nim may have too many moves to look through, but a variant that can be solved has not. */
function stepIn(problem: Problem, move: Move): Step | undefined {
  if (problem.rules === SCORING_NIM) return writeStep(gameIn(problem), move);
  return legalSteps(problem, Infinity).find(({ to }) => to === formatPosition(move.to));
}
