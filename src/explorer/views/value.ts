import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { toThermograph } from "../../render/index.js";
import { WINNERS } from "../../solver/outcome.js";
import { byId, changeWatcher, fill, setBusy, showPicture, widthOf } from "../dom.js";
import { isLoopy, type Problem } from "../problem.js";
import { Query } from "../solving/query.js";
import { keyTo } from "./value-key.js";

/** The position's value in normal play, and its thermograph. A game that has no values has no such section. */
export class ValueView {
  private readonly holder = byId("thermograph");
  private readonly query: Query<"value">;
  private readonly isNew = changeWatcher();

  constructor(onChange: () => void) {
    this.query = new Query("value", onChange);
  }

  show(problem: Problem | undefined): void {
    const question = problem && !isLoopy(problem) ? { ...problem, player: "left" as const } : undefined;
    const { isPending, result, refusal } = this.query.ask(question);
    setBusy("value-section", isPending);
    if (!isPending) byId("value-section").hidden = !result && !refusal?.isTooLarge;
    byId("value-found").hidden = !result;
    fill(
      "value-note",
      refusal?.isTooLarge
        ? "Finding the value is too large for this page."
        : isPending
          ? "Finding the value…"
          : "",
    );
    if (!result) fill("value");
    const width = widthOf(this.holder);
    if (!this.isNew(result, width) || !result) return;

    const { text = "too long to show", hasPoints, outcome, mean, temperature, walls } = result;
    fill("value", text);
    fill("value-key", ...keyTo(result.text ?? ""));
    const points = hasPoints ? "The moves' points are" : "No early move scores, but any later points are";
    fill(
      "value-points",
      hasPoints === false ? "" : `${points} left out of this value. The payoff counts them.`,
    );
    const winner = WINNERS[outcome].replace(/^w/, "W");
    fill("value-facts", `${winner}. The mean is ${mean}, and the temperature is ${temperature}.`);
    const [left, right] = [walls.left, walls.right].map((wall) => PiecewiseLinear.fromJSON(wall));
    const svg = toThermograph({ left, right }, { width: Math.min(width, 480), height: 260 });
    showPicture(
      this.holder,
      svg,
      `A thermograph whose walls meet at the tax ${temperature} and the value ${mean}`,
    );
  }
}
