// The theorem for each small rest, and for some of several piles.
import { proveFamily } from "../../../dist/index.js";
import { toTheorem } from "../../../dist/render.js";

const RESTS = [[], [1], [2], [3], [4], [5], [6], [7], [3, 2], [3, 2, 1], [4, 2], [6, 5], [9], [5, 4]];
const THEOREMS = RESTS.map((rest) => proveFamily(rest));

const casesWith = (options) =>
  Object.fromEntries(
    THEOREMS.map((theorem) => [
      `(x,y,${theorem.rest})`,
      toTheorem(theorem, { format: "latex", ...options(theorem) }),
    ]),
  );

export const TOPICS = {
  theorems: { packages: "amsmath", cases: casesWith(() => ({})) },
  "labelled theorems": {
    packages: "amsmath,amsthm",
    preamble: "\\newtheorem{theorem}{Theorem}",
    cases: casesWith(({ rest }) => ({ label: `thm:a_b.c-d/${rest.join("+")}` })),
  },
};
