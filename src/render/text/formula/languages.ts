import { type FormulaStyle, PLAIN } from "../../../piecewise/format.js";
import { lastOf, member } from "../../../piecewise/progression.js";
import { texNotation } from "../../tex.js";
import type { NumberSet } from "./number-set.js";
import type { Syntax } from "./write.js";

/** The sets of a union, each as the text between its braces. */
function listings({ progressions, others }: NumberSet, { number }: FormulaStyle, dots: string): string[] {
  const lists = progressions.map((run) => [
    number(run.first),
    number(member(run, 1n)),
    dots,
    number(lastOf(run)),
  ]);
  return [...lists, ...(others.length > 0 ? [others.map(number)] : [])].map((list) => list.join(", "));
}

export function plainText(variable: string): Syntax {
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
