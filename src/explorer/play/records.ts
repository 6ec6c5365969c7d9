import type { Fraction } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";
import { inStorage } from "../dom.js";
import { type Problem, problemKey } from "../problem.js";
import { type GameRecord, undone } from "./record.js";

/** The number is the version of what is stored. */
const SLOT = "scoring-nim games 1";
const MOST_KEPT = 50;

const nameOf = (start: Problem, bonus: Fraction): string => `${problemKey(start)} ${bonus.toFraction()}`;

function stored(storage: Storage): GameRecord[] {
  return JSON.parse(storage.getItem(SLOT) ?? "[]", (key, value) =>
    key === "bonus" ? rational(value) : value,
  );
}

/** The games in which a move has been made, the latest first. They outlast a reload, for as long as the tab is open. */
export class Records {
  private games: readonly GameRecord[] = inStorage(stored) ?? [];
  private empty: GameRecord | undefined;

  /** The same object, until the game changes. */
  find(start: Problem, bonus: Fraction): GameRecord {
    const isIt = (game: GameRecord | undefined): boolean =>
      !!game && nameOf(game.start, game.bonus) === nameOf(start, bonus);
    if (!this.empty || !isIt(this.empty)) this.empty = { start, bonus, rounds: [] };
    return this.games.find(isIt) ?? this.empty;
  }

  replace(old: GameRecord, game: GameRecord): void {
    const others = this.games.filter((other) => other !== old);
    this.games = undone(game) ? [game, ...others].slice(0, MOST_KEPT) : others;
    const plain = this.games.map((kept) => ({ ...kept, bonus: kept.bonus.toFraction() }));
    inStorage((storage) => storage.setItem(SLOT, JSON.stringify(plain)));
  }

  /** The latest game under way but this one. */
  besides(game: GameRecord): GameRecord | undefined {
    return this.games.find((other) => other !== game && other.rounds.length > 0);
  }
}
