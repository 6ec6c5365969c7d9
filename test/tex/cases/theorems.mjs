// The theorem for each small rest, and for some of several piles.
import { proveFamily } from "../../../dist/index.js";
import { toTheorem } from "../../../dist/render.js";

const RESTS = [[], [1], [2], [3], [4], [5], [6], [7], [3, 2], [3, 2, 1], [4, 2], [6, 5], [9]];

export const TOPICS = {
  theorems: {
    packages: "amsmath",
    cases: Object.fromEntries(
      RESTS.map((rest) => [`(x,y,${rest})`, toTheorem(proveFamily(rest), { format: "latex" })]),
    ),
  },
};
