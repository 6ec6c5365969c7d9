import { type FormulaStyle, PLAIN } from "../../../piecewise/format.js";
import type { Fraction } from "../../../piecewise/fraction.js";
import { texNotation } from "../../tex.js";
import type { NumberSet } from "./progressions.js";
import type { Syntax } from "./write.js";

/** The sets of a union, each as the text between its braces. */
function listings({ progressions, others }: NumberSet, { number }: FormulaStyle, dots: string): string[] {
  const lists = progressions.map(({ first, step, last }) => [
    number(first),
    number(first.add(step)),
    dots,
    number(last),
  ]);
  return [...lists, ...(others.length > 0 ? [others.map(number)] : [])].map((list) => list.join(", "));
}

export function text(variable: string): Syntax {
  return {
    ...PLAIN,
    variable,
    abs: (inside) => `|${inside}|`,
    distance: (set) => `dist(${variable}, {${listings(set, PLAIN, "…").join("} ∪ {")}})`,
    extreme: (kind, parts) => `${kind}(${parts.join(", ")})`,
  };
}

/** No group spans a space, so that a line may end at any of them. */
export function latex(variable: string): Syntax {
  const notation = texNotation(variable);
  return {
    ...notation,
    abs: (inside) => `|${inside}|`,
    distance: (set) =>
      `\\operatorname{dist}(${notation.variable}, \\{${listings(set, notation, "\\ldots").join("\\} \\cup \\{")}\\})`,
    extreme: (kind, parts) => `\\${kind}(${parts.join(", ")})`,
  };
}

export function mathematica(variable: string): Syntax {
  const { number } = PLAIN;
  const list = (numbers: readonly Fraction[]): string => numbers.map(number).join(", ");
  return {
    ...PLAIN,
    variable,
    factor: (value) => `${PLAIN.factor(value)}*`,
    abs: (inside) => `Abs[${inside}]`,
    distance: ({ progressions, others }) => {
      const lists = progressions.map(({ first, step, last }) => `Range[${list([first, last, step])}]`);
      if (others.length > 0) lists.push(`{${list(others)}}`);
      return `Min[Abs[${variable} - ${lists.length > 1 ? `Join[${lists.join(", ")}]` : lists[0]}]]`;
    },
    extreme: (kind, parts) => `${kind === "max" ? "Max" : "Min"}[${parts.join(", ")}]`,
  };
}
