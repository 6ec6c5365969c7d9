// A board is drawn from its text, by the symbols that the catalogue's games share.
import { create } from "../dom.js";

/** Any other letter is a piece of nobody's. */
const SQUARES: Readonly<Record<string, string>> = {
  ".": "free",
  "#": "blocked",
  "*": "barred",
  x: "piece left",
  T: "piece left",
  o: "piece right",
  F: "piece right",
};
/** A board with boxes, `_`, is a lattice of dots and lines. */
const LATTICE: Readonly<Record<string, string>> = { o: "dot", _: "box", ".": "gap", "#": "line" };

/** The rows of a position, and any words after them, such as a pass. */
function partsOf(position: string): { rows: string[]; remark: string } {
  const [board, ...words] = position.split(" ");
  return { rows: board.split("|"), remark: words.join(" ") };
}

/** The squares in which two boards differ, counted along the rows. Boards of different sizes have none. */
export function changedSquares(from: string, to: string): number[] {
  const [before, now] = [from, to].map((position) => [...partsOf(position).rows.join("")]);
  return before.length === now.length ? now.flatMap((symbol, i) => (symbol === before[i] ? [] : i)) : [];
}

export function drawBoard(position: string, marked: readonly number[] = []): HTMLElement {
  const { rows, remark } = partsOf(position);
  const symbols = [...rows.join("")];
  const isLattice = symbols.includes("_");
  const columns = rows[0].length;
  const squares = symbols.map((symbol, i) => {
    const kind = (isLattice ? LATTICE : SQUARES)[symbol] ?? "piece";
    const square = create("span", kind);
    const isClosed = kind === "box" && [-columns, -1, 1, columns].every((step) => symbols[i + step] === "#");
    square.classList.toggle("closed", isClosed);
    square.classList.toggle("upright", isLattice && Math.floor(i / columns) % 2 === 1);
    square.classList.toggle("marked", marked.includes(i));
    Object.assign(square.dataset, { square: i, symbol });
    return square;
  });

  const grid = create("span", isLattice ? "lattice" : "squares", ...squares);
  const tracks = (count: number): string =>
    Array.from({ length: count }, (_, i) => (isLattice && i % 2 === 0 ? "var(--seam)" : "var(--side)")).join(
      " ",
    );
  grid.style.gridTemplate = `${tracks(rows.length)} / ${tracks(columns)}`;
  const board = create("span", "board", grid, remark);
  board.style.setProperty("--columns", `${columns}`);
  board.setAttribute("role", "img");
  board.setAttribute("aria-label", position);
  return board;
}
