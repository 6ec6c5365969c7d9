import { Fraction, formatPosition, intervalContains, rational } from "scoring-nim";
import { toCSV, toLaTeX, toSVG } from "scoring-nim/render";
import { byId, complain, create, download } from "./dom.js";
import { Figure, figureOptions } from "./figure.js";
import { Match } from "./match.js";
import { drawPiles } from "./piles.js";
import { type Solution, Subject } from "./subject.js";

const DEFAULTS = { position: "5 4 2", compare: "", bonus: "0" } as const;
const FIELDS = ["position", "compare", "bonus"] as const;
const LONGEST_BONUS = 200;
const input = (field: keyof typeof DEFAULTS): HTMLInputElement => byId(field);

let bonus: Fraction | undefined;
const main: Subject = new Subject("position", draw);
const rival: Subject = new Subject("compare", draw);
const match: Match = new Match();
const figure: Figure = new Figure((halves) => {
  input("bonus").value = new Fraction(halves, 2).toFraction();
  input("bonus").dispatchEvent(new Event("input"));
});

function solutions(): Solution[] {
  return main.solution ? [main.solution, ...(rival.solution ? [rival.solution] : [])] : [];
}

function verdict({ position, payoff }: Solution, n: Fraction): (Node | string)[] {
  const value = payoff.at(n);
  const winner = ["the second player wins", "a tie", "the first player wins"][
    Math.sign(value.compare(0n)) + 1
  ];
  return [
    ` ${formatPosition(position)} has payoff `,
    create("strong", "", value.toFraction()),
    `: ${winner}.`,
  ];
}

function draw(): void {
  const shown = solutions();
  const n = bonus;
  byId("results").hidden = shown.length === 0;
  if (shown.length === 0) return;
  const [{ position, payoff, strategy }] = shown;
  figure.draw(shown, n);
  const verdicts = n
    ? [`At N = ${n.toFraction()},`, ...shown.flatMap((solution) => verdict(solution, n))]
    : [];
  byId("verdict").replaceChildren(...verdicts);
  const best = n && strategy?.find((range) => intervalContains(range, n))?.moves;
  byId("best").replaceChildren(...drawPiles(position, best));
  const points = payoff.breakpoints.map(({ x, y }) => `(${x.toFraction()},${y.toFraction()})`);
  byId("breakpoint-count").textContent = `Breakpoints (${points.length})`;
  byId("breakpoints").textContent = points.join(" ") || "None: the payoff is a straight line.";
  match.setUp(position, n);
}

function readBonus(): void {
  const text = input("bonus").value;
  try {
    if (text.length > LONGEST_BONUS)
      throw new Error(`This page takes at most ${LONGEST_BONUS} characters here.`);
    bonus = rational(text, "The bonus");
    complain("bonus");
  } catch (error) {
    bonus = undefined;
    complain("bonus", error);
  }
  draw();
}

const read: Record<keyof typeof DEFAULTS, () => void> = {
  position: () => main.solve(),
  compare: () => rival.solve(),
  bonus: readBonus,
};

function readAddress(): void {
  const address = new URLSearchParams(location.hash.slice(1));
  for (const field of FIELDS) {
    input(field).value = address.get(field) ?? DEFAULTS[field];
    read[field]();
  }
}

let pendingAddress: ReturnType<typeof setTimeout> | undefined;

/** Browsers ration changes of address, so a drag makes one at its end. */
function writeAddress(): void {
  const filled = FIELDS.map((field) => [field, input(field).value]).filter(([, value]) => value !== "");
  clearTimeout(pendingAddress);
  pendingAddress = setTimeout(() => history.replaceState(null, "", `#${new URLSearchParams(filled)}`), 100);
}

for (const field of FIELDS) {
  input(field).addEventListener("input", () => {
    read[field]();
    writeAddress();
  });
}

const DOWNLOADS: Record<string, [type: string, text: (shown: Solution[]) => string]> = {
  svg: ["image/svg+xml", (shown) => toSVG(shown, figureOptions(shown))],
  csv: ["text/csv", toCSV],
  tex: ["application/x-tex", toLaTeX],
};
for (const [extension, [type, text]] of Object.entries(DOWNLOADS)) {
  byId(`download-${extension}`).addEventListener("click", () =>
    download(`payoff.${extension}`, type, text(solutions())),
  );
}

addEventListener("hashchange", readAddress);
addEventListener("resize", draw);
readAddress();
