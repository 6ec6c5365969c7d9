// Every sign that the source reads or writes, and every variable that is not refused.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PiecewiseLinear, payoffFunction } from "../../../dist/index.js";
import { toFormula, toLaTeX, toTable, toTikZ } from "../../../dist/render.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const N = PiecewiseLinear.line(1, 0);

/** The code without its comments. The page is left out, since its buttons reach no figure. */
const code = readdirSync(`${root}src`, { recursive: true })
  .filter((file) => file.endsWith(".ts") && !file.startsWith("explorer"))
  .map((file) =>
    readFileSync(`${root}src/${file}`, "utf8").replace(/\/\*\*[\s\S]*?\*\/|(?:^| )\/\/ .*/gm, ""),
  )
  .join("");
// Letters come below. Lines, blocks and braille draw only on a terminal.
const signs = [...new Set(code.match(/[^\p{ASCII}\p{L}\u2500-\u259f\u2800-\u28ff]/gu))];

function isAccepted(variable) {
  try {
    return Boolean(toFormula(N, { language: "latex", variable }));
  } catch (error) {
    if (error.code !== "INVALID_OPTION") throw error;
    return false;
  }
}
const letters = Array.from({ length: 0x2200 }, (_, i) => String.fromCharCode(i + 128)).filter(isAccepted);

const cli = (...args) =>
  execFileSync(process.execPath, [`${root}dist/cli.js`, ...args], { encoding: "utf8" });
const column = (cells) =>
  toTable({ xs: cells.map((_, i) => i), ys: [0], cells: cells.map((cell) => [cell]) }, { format: "latex" });
const teeth = payoffFunction([21, 20, 2]);

export const TOPICS = {
  symbols: {
    packages: "amsmath,pgfplots",
    cases: {
      "every sign": column(signs),
      "every letter, in a label": column(letters),
      "every letter, as a variable": letters
        .flatMap((letter) => [letter, `${letter}t2`])
        .map((variable) => `\\noindent$${toFormula(N.shift(1), { language: "latex", variable })}$\\par`)
        .join("\n"),
      "in mathematics": `\\[${toLaTeX({ payoff: N, label: "$Δx≤⌊y⌋²$ ⇑" }, { math: true, variable: "Δ" })}\\]`,
      "a legend of formulas": toTikZ({ payoff: teeth, label: toFormula(teeth) }, { variable: "Δ" }),
      "an expression as it is typed": cli("evaluate", "⇑∗ + ±｛１｜０｝ − 1⁄2", "-f", "tikz"),
    },
  },
};
