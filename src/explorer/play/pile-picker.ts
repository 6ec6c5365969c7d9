import { gameOf } from "../../game.js";
import { replaced } from "../../games/heaps.js";
import type { Position } from "../../piles/position.js";
import { byId, fill } from "../dom.js";
import { drawPiles, MOST_STONES } from "../draw/piles.js";
import { type Problem, type Step, stepOf } from "../problem.js";

/** Chooses a move of Scoring Nim, by a stone or by the form. */
export class PilePicker {
  private readonly game = gameOf<Position>({});
  private readonly take = byId<HTMLInputElement>("take");
  private readonly pile = byId<HTMLSelectElement>("pile");
  private piles: Position = [];

  constructor(private readonly onPick: (step: Step) => void) {
    byId("move").addEventListener("submit", (event) => {
      event.preventDefault();
      this.pick(Number(this.pile.value), this.take.valueAsNumber);
    });
    byId("stones").addEventListener("click", ({ target }) => {
      const { left } = (target as HTMLElement).dataset;
      const pile = Number((target as HTMLElement).closest("li")?.dataset.pile);
      if (left !== undefined) this.pick(pile, this.piles[pile] - Number(left));
    });
  }

  show({ position }: Problem): void {
    this.piles = this.game.parse(position);
    const chosen = this.pile.value;
    const choices = this.piles.flatMap((stones, i) =>
      stones > 0 ? new Option(`pile ${i + 1}`, `${i}`) : [],
    );
    this.pile.replaceChildren(...choices);
    if (choices.some(({ value }) => value === chosen)) this.pile.value = chosen;
    this.take.value = "1";
    byId("move").hidden = choices.length === 0;
    byId("stones-hint").hidden = choices.length === 0 || Math.max(...this.piles) > MOST_STONES;
    fill("stones", drawPiles(this.piles));
  }

  private pick(pile: number, take: number): void {
    const stones = this.piles[pile];
    if (Number.isInteger(take) && 1 <= take && take <= stones) {
      const move = { pile, take, to: replaced(this.piles, pile, stones - take) };
      this.onPick(stepOf(this.game, move));
    } else {
      fill("play-message", `Pile ${pile + 1} holds ${stones}, so you cannot take ${take}.`);
    }
  }
}
