// Reads pictures back, as a reader's eye would.
import { inflateSync } from "node:zlib";

const numbers = (text) => text.split(/[ ,]/).map(Number);

export const data = (svg, name) => numbers(new RegExp(`data-${name}="([^"]*)"`).exec(svg)[1]);

/** Each piece of text with its place. */
export function words(svg) {
  const pattern = /<text (?:x="(.+?)" y="(.+?)"|transform="translate\((.+?),(.+?)\)[^>]*)>\n?([^<\n]*)/g;
  return Array.from(svg.matchAll(pattern), ([, x, y, turnedX, turnedY, text]) => ({
    text,
    x: Number(x ?? turnedX),
    y: Number(y ?? turnedY),
    isUpright: x === undefined,
  }));
}

export const texts = (svg) => words(svg).map(({ text }) => text);

export const polylines = (svg) =>
  Array.from(svg.matchAll(/points="([^"]*)"/g), ([, points]) => points.split(" ").map(numbers));

function pixelsOf(base64) {
  const file = Buffer.from(base64, "base64");
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const bytes = inflateSync(file.subarray(41, 41 + file.readUInt32BE(33)));
  return (across, down) => {
    const start = Math.floor(down * height) * (1 + 4 * width) + 1 + 4 * Math.floor(across * width);
    return bytes[start + 3] === 0 ? undefined : `#${bytes.toString("hex", start, start + 3)}`;
  };
}

/** Gives the colour that a heat map has at the place where `data-plot` puts the cell i, j. */
export function colourReader(svg, { xs, ys }) {
  const [left, right, top, bottom] = data(svg, "plot");
  const image = /base64,([^"]*)/.exec(svg);
  const pixel = image && pixelsOf(image[1]);
  const boxes = Array.from(
    svg.matchAll(/<rect x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)" fill="(.+?)"/g),
  );
  return (i, j) => {
    const [across, down] = [(i + 0.5) / xs.length, 1 - (j + 0.5) / ys.length];
    if (pixel) return pixel(across, down);
    const [x, y] = [left + across * (right - left), top + down * (bottom - top)];
    const within = (place, start, size) => Number(start) < place && place < Number(start) + Number(size);
    return boxes.find((box) => within(x, box[1], box[3]) && within(y, box[2], box[4]))?.[5];
  };
}
