import { type Fraction, formatPosition, type Position, rational } from "scoring-nim";
import { Channel } from "./channel.js";
import { byId, complain, create } from "./dom.js";
import { drawPiles, MOST_STONES } from "./piles.js";
import { type Reply, taken } from "./tasks.js";

/** The player's move, and the opponent's reply once that is known. */
interface Round {
  readonly from: Position;
  readonly to: Position;
  reply?: Reply;
}

function describe({ from, to, reply }: Round): string {
  const yours = `You take ${taken(from, to)} → ${formatPosition(to)}`;
  if (!reply) return `${yours}. The opponent is thinking…`;
  const answer = reply.to ? ` The opponent takes ${taken(to, reply.to)} → ${formatPosition(reply.to)}.` : "";
  return `${yours}, ${reply.cost === "0" ? "a best move" : `which costs you ${reply.cost}`}.${answer}`;
}

/** A game against the perfect opponent. The player moves first. */
export class Match {
  private readonly channel = new Channel();
  private readonly take = byId<HTMLInputElement>("take");
  private readonly pile = byId<HTMLSelectElement>("pile");
  private start: Position = [];
  private bonus: Fraction | undefined;
  private rounds: Round[] = [];

  constructor() {
    byId("move").addEventListener("submit", (event) => {
      event.preventDefault();
      this.play(Number(this.pile.value), this.take.valueAsNumber);
    });
    byId("board").addEventListener("click", ({ target }) => {
      const { left } = (target as HTMLElement).dataset;
      const pile = Number((target as HTMLElement).closest("li")?.dataset.pile);
      if (left !== undefined) this.play(pile, this.position()[pile] - Number(left));
    });
    byId("undo").addEventListener("click", () => this.rewind(this.rounds.length - 1));
    byId("restart").addEventListener("click", () => this.rewind(0));
  }

  /** Starts again, unless the position and the bonus are those already in play. */
  setUp(start: Position, bonus: Fraction | undefined): void {
    if (start === this.start && bonus === this.bonus) return;
    [this.start, this.bonus] = [start, bonus];
    this.rewind(0);
  }

  private position(): Position {
    const last = this.rounds.at(-1);
    return last?.reply?.to ?? last?.to ?? this.start;
  }

  private rewind(length: number): void {
    this.channel.cancel();
    this.rounds = this.rounds.slice(0, Math.max(0, length));
    complain("play");
    this.draw();
  }

  private async play(pile: number, take: number): Promise<void> {
    const from = this.position();
    if (!this.bonus || this.channel.isBusy) return;
    if (!(Number.isInteger(take) && 1 <= take && take <= from[pile])) {
      return complain("play", new Error(`Pile ${pile + 1} holds ${from[pile]}, so you cannot take ${take}.`));
    }
    const round: Round = { from, to: from.map((stones, i) => (i === pile ? stones - take : stones)) };
    this.rounds.push(round);
    this.take.value = "1";
    complain("play");
    this.draw();
    try {
      round.reply = await this.channel.ask("reply", {
        position: from,
        to: round.to,
        bonus: this.bonus.toFraction(),
      });
      this.draw();
    } catch (error) {
      this.rewind(this.rounds.length - 1);
      complain("play", error);
    }
  }

  private score(isOver: boolean): string {
    if (!this.bonus) return "Give a bonus to play.";
    let [yours, theirs] = [rational(0), rational(0)];
    for (const { from, to, reply } of this.rounds) {
      yours = yours.add(BigInt(taken(from, to)));
      theirs = theirs.add(BigInt(taken(to, reply?.to ?? to)));
    }
    const youMovedLast = this.rounds.length > 0 && !this.rounds.at(-1)?.reply?.to;
    if (isOver && youMovedLast) yours = yours.add(this.bonus);
    if (isOver && !youMovedLast) theirs = theirs.add(this.bonus);
    const scores = `You ${yours.toFraction()}, the opponent ${theirs.toFraction()}.`;
    const hasStones = this.position().every((pile) => pile <= MOST_STONES);
    if (!isOver)
      return scores + (hasStones ? " Pick a stone to take it and those to its right, or use the form." : "");
    const result = ["You lose", "It is a tie", "You win"][Math.sign(yours.compare(theirs)) + 1];
    return `Game over. ${result}. ${scores} The bonus went to ${youMovedLast ? "you" : "the opponent"}.`;
  }

  private draw(): void {
    const position = this.position();
    const isOver = position.every((pile) => pile === 0);
    const chosen = this.pile.value;
    const choices = position.flatMap((stones, i) => (stones > 0 ? new Option(`pile ${i + 1}`, `${i}`) : []));
    this.pile.replaceChildren(...choices);
    if (choices.some(({ value }) => value === chosen)) this.pile.value = chosen;
    byId("board").replaceChildren(...drawPiles(position));
    byId("score").textContent = this.score(isOver);
    byId("history").replaceChildren(...this.rounds.map((round) => create("li", "", describe(round))));
    byId<HTMLButtonElement>("play").disabled = isOver || !this.bonus;
  }
}
