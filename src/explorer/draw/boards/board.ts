// A board is drawn from its text, by the symbols that the catalogue's games share.
import { create, createSVG, described } from "../../dom.js";
import type { Squares } from "./squares.js";

/** Squares in a frame; points that lines join, with or without the diagonals; Phutball's field; or dots and boxes. */
export type BoardStyle = "squares" | "points" | "diagonals" | "field" | "lattice";

const PIECES: Readonly<Record<string, string>> = {
  ".": "free",
  "#": "blocked",
  "*": "barred",
  x: "piece left",
  T: "piece left",
  o: "piece right",
  F: "piece right",
};
const KINDS: Partial<Record<BoardStyle, Readonly<Record<string, string>>>> = {
  field: { ".": "free", x: "piece", o: "piece ball" },
  lattice: { o: "dot", _: "box", ".": "gap", "#": "line" },
};

/** The lines through the points, in a picture whose unit is a square. */
function drawLines(style: BoardStyle, rows: number, columns: number): SVGElement {
  const margin = style === "field" ? 1 : 0;
  const [top, bottom, right] = [margin + 0.5, rows - margin - 0.5, columns - 0.5];
  // On a single line, short strokes across it show the points.
  const [wide, high] = [columns, rows].map((count) => (count === 1 ? 0.3 : 0));
  const lines = [
    ...Array.from({ length: rows - 2 * margin }, (_, i) => `M${0.5 - wide} ${top + i}H${right + wide}`),
    ...Array.from({ length: columns }, (_, i) => `M${i + 0.5} ${top - high}V${bottom + high}`),
    style === "diagonals" ? `M.5 ${top}L${right} ${bottom}M.5 ${bottom}L${right} ${top}` : "",
  ];
  return createSVG("svg", { viewBox: `0 0 ${columns} ${rows}` }, createSVG("path", { d: lines.join("") }));
}

export function isClosedBox({ symbols, columns }: Squares, square: number): boolean {
  return (
    symbols[square] === "_" && [-columns, -1, 1, columns].every((step) => symbols[square + step] === "#")
  );
}

/** `marks` holds further classes for some of the squares. */
export function drawBoard(
  position: string,
  board: Squares,
  style: BoardStyle,
  marks: readonly (readonly [square: number, classes: string])[],
): HTMLElement {
  const { symbols, columns, remark } = board;
  const rows = symbols.length / columns;
  const squares = symbols.map((symbol, i) => {
    const row = Math.floor(i / columns);
    const square = create("span", (KINDS[style] ?? PIECES)[symbol]);
    square.classList.toggle("closed", isClosedBox(board, i));
    square.classList.toggle("upright", style === "lattice" && row % 2 === 1);
    if (style === "field" && (row < 2 || row >= rows - 2)) square.dataset.goal = row < 2 ? "left" : "right";
    Object.assign(square.dataset, { square: i, symbol });
    return square;
  });
  for (const [square, classes] of marks) squares[square].classList.add(...classes.split(" "));

  const hasLines = style !== "squares" && style !== "lattice";
  const grid = create("span", hasLines ? `points ${style}` : style, ...squares);
  if (hasLines) grid.append(drawLines(style, rows, columns));
  const track = (i: number): string => (style === "lattice" && i % 2 === 0 ? "var(--seam)" : "var(--side)");
  const tracks = (length: number): string => Array.from({ length }, (_, i) => track(i)).join(" ");
  grid.style.gridTemplate = `${tracks(rows)} / ${tracks(columns)}`;

  const goal = (name: string): HTMLElement[] =>
    style === "field" ? [create("span", "goal", `${name} wins`)] : [];
  const passes = { pass: "One pass", "pass pass": "Two passes" }[remark] ?? remark;
  const drawing = create("span", "board", ...goal("↓ Here Left"), grid, ...goal("↑ Here Right"), passes);
  drawing.style.setProperty("--columns", `${columns}`);
  drawing.style.setProperty("--rows", `${rows}`);
  return described(drawing, position);
}
