// Reads pictures back, as a reader's eye would.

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

/** The paths that are made of rectangles, with the left, top, width and height of each. */
export function fills(svg) {
  const paths = svg.matchAll(/<path d="(m[^"]*)" fill="(.+?)"[^>]*>(?:<title>(.*?)<)?/g);
  return Array.from(paths, ([, steps, colour, tip]) => {
    let [x, y] = [0, 0];
    const boxes = Array.from(steps.matchAll(/m(.+?),(.+?)h(.+?)v(.+?)h/g), (step) => {
      const [dx, dy, width, height] = step.slice(1).map(Number);
      [x, y] = [x + dx, y + dy];
      return [x, y, width, height];
    });
    return { colour, tip, boxes };
  });
}

export const covers = ({ boxes }, x, y) =>
  boxes.some(([left, top, width, height]) => left < x && x < left + width && top < y && y < top + height);

/** Gives the colour that a heat map has at the place where `data-plot` puts the cell i, j. */
export function colourReader(svg, { xs, ys }) {
  const [left, right, top, bottom] = data(svg, "plot");
  const scaled = /translate\((.+?),(.+?)\) scale\((.+?),(.+?)\)/.exec(svg)?.slice(1).map(Number);
  const [x0, y0, xUnit, yUnit] = scaled ?? [0, 0, 1, 1];
  const shapes = scaled
    ? fills(svg)
    : Array.from(
        svg.matchAll(/<rect x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)" fill="(.+?)"/g),
        (box) => ({
          colour: box[5],
          boxes: [box.slice(1, 5).map(Number)],
        }),
      );
  return (i, j) => {
    const [across, down] = [(i + 0.5) / xs.length, 1 - (j + 0.5) / ys.length];
    const [x, y] = [left + across * (right - left), top + down * (bottom - top)];
    return shapes.find((shape) => covers(shape, (x - x0) / xUnit, (y - y0) / yUnit))?.colour;
  };
}
