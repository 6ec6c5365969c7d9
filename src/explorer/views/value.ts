import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { toThermograph } from "../../render/index.js";
import { WINNERS } from "../../solver/outcome.js";
import { byId, changeWatcher, create, fill, setBusy, showPicture, widthOf } from "../dom.js";
import { isLoopy, type Problem } from "../problem.js";
import { Query } from "../solving/query.js";

/** Each symbol that a value may be written with: how to spot it, a sample, and its meaning. */
const SYMBOLS: readonly (readonly [RegExp, string, string])[] = [
  [
    /(?:^|[{|,(-])(?!0(?![./]))\d/,
    "2, -1/2",
    "A number is so many spare moves: Left's if it is positive, and Right's if negative.",
  ],
  [/\*(?!\d)/, "*", "Star, a single move that either player may take. It is neither more nor less than 0."],
  [/\*\d/, "*n", "The same as one pile of n stones in Nim. Whoever starts wins it."],
  [/\^/, "^", "Up, {0|*}: an edge for Left that is less than any positive number."],
  [/v/, "v", "Down, {*|0}: an edge for Right that is less than any positive number."],
  [/\^\^|vv|[v^]\d/, "^^, v3", "Two ups, and three downs."],
  [/[v^][<[]/, "^<2>, ^[2]", "The power ↑², which is less than any share of up, and the sum ↑ + ↑²."],
  [/[\d^v>\]]\*|\d[v^TM+]/, "1*, v*", "Symbols side by side are added: 1 + *, and v + *."],
  [/\|/, "{a|b}", "Left can move to a, and Right to b. Commas part several options."],
  [/\|\|/, "{a||b|c}", "Short for {a|{b|c}}: the longest run of bars divides first."],
  [/\+-/, "+-a", "The switch {a|-a}: whoever moves there gains a."],
  [/Tiny|Miny/, "Tiny(a)", "{0||0|-a}, an edge for Left that is even less than up. Miny(a) is its negative."],
];

/** The terms and meanings of the symbols in a value's text. */
function keyTo(value: string): HTMLElement[] {
  return SYMBOLS.filter(([pattern]) => pattern.test(value)).flatMap(([, sample, meaning]) => [
    create("dt", "", create("code", "", sample)),
    create("dd", "", meaning),
  ]);
}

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
