// Draws what the built package writes with librsvg, as many converters and viewers do, and checks the pixels.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { strategy } from "../../dist/index.js";
import { toHeatmap, toPhaseDiagram } from "../../dist/render.js";

const below = (count) => [...Array(count).keys()];
const data = (svg, name) => new RegExp(`data-${name}="([^"]*)"`).exec(svg)[1].split(" ").map(Number);

/** What a PNG's filters guess for a byte, from the bytes to its left, above it, and above that one. */
function guess(filter, a, b, c) {
  if (filter < 4) return filter === 3 ? (a + b) >> 1 : filter === 2 ? b : filter * a;
  const [pa, pb, pc] = [Math.abs(b - c), Math.abs(a - c), Math.abs(a + b - 2 * c)];
  return pa <= pb && pa <= pc ? a : pb <= pc ? b : c;
}

/** Gives the colour at a point of the picture, as it is drawn at some zoom. */
function drawn(svg, zoom) {
  const file = execFileSync("rsvg-convert", ["--zoom", `${zoom}`], { input: svg, maxBuffer: 2 ** 28 });
  const [width, height, size] = [file.readUInt32BE(16), file.readUInt32BE(20), file[25] === 6 ? 4 : 3];
  const chunks = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString("latin1", at + 4, at + 8) === "IDAT")
      chunks.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  const [bytes, line] = [inflateSync(Buffer.concat(chunks)), 1 + width * size];
  for (let y = 0; y < height; y++) {
    for (let x = 1, at = y * line + 1; x < line; x++, at++) {
      const [left, above] = [x > size ? bytes[at - size] : 0, y > 0 ? bytes[at - line] : 0];
      bytes[at] += guess(bytes[y * line], left, above, x > size && y > 0 ? bytes[at - line - size] : 0);
    }
  }
  return (x, y) => {
    const at = Math.floor(y * zoom) * line + 1 + Math.floor(x * zoom) * size;
    return `#${bytes.toString("hex", at, at + 3)}`;
  };
}

// The ends of viridis, as matplotlib publishes it, and the paper that shows through an empty cell.
const COLOURS = ["#440154", "#fde725", "#ffffff"];

for (const [side, zoom] of [
  [40, 1],
  [71, 2],
  [400, 4],
]) {
  test(`each of ${side} × ${side} cells has its colour up to its edges`, () => {
    const kind = (x, y) => (x * x + 2 * y) % 3;
    const [xs, ys] = [below(side), below(side)];
    const svg = toHeatmap({ xs, ys, cells: xs.map((x) => ys.map((y) => [0, 1, null][kind(x, y)])) });
    // Inkscape 1.2 leaves an image out, unless it is linked in the old way.
    assert.doesNotMatch(svg, /<image/);
    const [[left, right, top, bottom], colourAt] = [data(svg, "plot"), drawn(svg, zoom)];
    const [pitch, inset] = [(right - left) / side, 1 / zoom];
    const colourOf = (x, y, dx, dy) =>
      colourAt(left + x * pitch + dx, bottom - (y * (bottom - top)) / side - dy);
    // The frame lies over the outermost cells.
    const inner = xs.slice(1, -1);
    const isWrong = (x, y) =>
      [inset, pitch / 2, pitch - inset].some((d) => colourOf(x, y, d, d) !== COLOURS[kind(x, y)]);
    assert.deepEqual(
      inner.flatMap((x) => inner.filter((y) => isWrong(x, y)).map((y) => [x, y])).slice(0, 5),
      [],
    );
  });
}

test("the rows of a phase diagram have a colour for each move, and a dark border between them", () => {
  const rows = below(21).map((y) => ({ y, strategy: strategy([y + 1, y, 2]) }));
  const svg = toPhaseDiagram(rows);
  const [[, right], [top, bottom], colourAt] = [data(svg, "plot"), data(svg, "heights"), drawn(svg, 4)];
  const farRight = (y) => colourAt(right - 4, bottom - ((y + 0.5) * (bottom - top)) / rows.length);
  const colours = [8, 9, 10, 11, 12, 13, 14, 15].map(farRight);
  // Far out, the move is to the position of nim-sum 0, which depends on y mod 4.
  assert.deepEqual(
    colours.map((colour) => colours.indexOf(colour)),
    [0, 1, 2, 2, 0, 1, 2, 2],
  );
  assert.deepEqual([8.5, 10.5].map(farRight), ["#1a1a1a", colours[2]]);
});
