import {
  type Move,
  PiecewiseLinear,
  type Position,
  type Progress,
  parsePosition,
  rational,
  type StrategyRange,
} from "scoring-nim";
import { Channel } from "./channel.js";
import { byId, complain } from "./dom.js";

const MOST_PILES = 30;

export interface Solution {
  readonly position: Position;
  readonly payoff: PiecewiseLinear;
  /** It arrives after the payoff, or not at all if it is too large. */
  readonly strategy?: readonly StrategyRange<Move>[];
}

/** A field for a position, and what has been worked out about it so far. */
export class Subject {
  solution: Solution | undefined;
  private readonly channel = new Channel();

  constructor(
    private readonly field: "position" | "compare",
    private readonly onChange: () => void,
  ) {}

  async solve(): Promise<void> {
    const { field, channel } = this;
    const text = byId<HTMLInputElement>(field).value;
    const bar = byId<HTMLProgressElement>(`${field}-progress`);
    const stages = field === "position" ? 2 : 1;
    const reporter =
      (stage: number) =>
      ({ done, total }: Progress): void => {
        bar.hidden = false;
        bar.value = (stage + done / total) / stages;
      };

    channel.cancel();
    complain(field);
    this.publish(undefined);
    try {
      if (field === "compare" && text.trim() === "") return;
      const position = parsePosition(text);
      if (position.length > MOST_PILES) throw new Error(`This page shows at most ${MOST_PILES} piles.`);
      const payoff = PiecewiseLinear.fromJSON(await channel.ask("payoff", { position }, reporter(0)));
      this.publish({ position, payoff });
      if (field === "compare") return;
      const ranges = await channel.ask<StrategyRange<Move>[]>("strategy", { position }, reporter(1));
      // JSON has turned the ends into text.
      const strategy = ranges.map((range) => ({
        ...range,
        from: range.from && rational(range.from),
        to: range.to && rational(range.to),
      }));
      this.publish({ position, payoff, strategy });
    } catch (error) {
      complain(field, error);
    } finally {
      bar.hidden = true;
    }
  }

  private publish(solution: Solution | undefined): void {
    this.solution = solution;
    this.onChange();
  }
}
