import { escapeXML } from "../escape.js";
import {
  type Area,
  COLOURS,
  cellArea,
  type Dots,
  type Fill,
  fitted,
  joinCells,
  type Labels,
  type Picture,
  type Polylines,
  type Raster,
  rounded,
  type Shape,
  type Spot,
  type Stroke,
} from "./shapes.js";

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** `children` are markup. Text must first go through `escapeXML` or `tooltip`. */
function element(name: string, attributes: Attributes, ...children: (string | readonly string[])[]): string {
  const list = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? rounded(value) : escapeXML(value)}"`,
  );
  const content = children.flat().filter(Boolean);
  const inside = content.length > 1 ? `\n${content.join("\n")}\n` : content[0];
  return `<${name}${list.join("")}${inside ? `>${inside}</${name}>` : "/>"}`;
}

function tooltip(content: string | undefined): string {
  return content === undefined ? "" : element("title", {}, escapeXML(content));
}

const THEMES = {
  light: { paper: "#ffffff", ink: "#24292f" },
  dark: { paper: "#14181d", ink: "#dde3ea" },
} as const;
const DARK_SCHEME: string =
  "@media (prefers-color-scheme:dark){" +
  `.scoring-nim-auto{color:${THEMES.dark.ink}}.scoring-nim-auto>rect{fill:${THEMES.dark.paper}}}`;
const DASHES: readonly (string | undefined)[] = [undefined, "7 3", "2 3", "9 3 2 3", "4 4"];
const FONTS: Record<string, Attributes> = {
  heading: { "font-size": 14, "font-weight": "bold" },
  small: { "font-size": 10 },
};
/** With more cells than this, a raster has one path for each colour, which a browser shows far sooner. */
const MOST_RECTANGLES = 4500;

const list = (spots: readonly Spot[]): string => spots.map((spot) => spot.map(rounded).join(",")).join(" ");

function box({ left, right, top, bottom }: Area): Attributes {
  // The edges are rounded, not the sizes, so that neighbours leave no gap.
  return { x: left, y: top, width: rounded(right) - rounded(left), height: rounded(bottom) - rounded(top) };
}

function rules({ lines, opacity, width, isDotted, colour, tip }: Polylines): string {
  const attributes = {
    d: lines.map((line) => `M${list(line)}`).join(""),
    fill: "none",
    stroke: colour ?? "currentColor",
    "stroke-opacity": opacity,
    "stroke-width": width,
    "stroke-dasharray": isDotted ? "2 3" : undefined,
  };
  return lines.length === 0 ? "" : element("path", attributes, tooltip(tip));
}

function stroke({ pen, width, spots, isSolid, marks = [] }: Stroke): string {
  const colour = COLOURS[pen % COLOURS.length];
  const line = element("polyline", {
    points: list(spots),
    fill: "none",
    stroke: colour,
    "stroke-width": width,
    "stroke-dasharray": DASHES[isSolid ? 0 : pen % DASHES.length],
    "stroke-linejoin": "round",
  });
  const circles = marks.map(({ spot: [cx, cy], radius, tip }) =>
    element("circle", { cx, cy, r: radius }, tooltip(tip)),
  );
  return element("g", { fill: colour }, line, circles);
}

function fill({ areas, colour, opacity, tip }: Fill): string {
  let [x, y] = [0, 0];
  // Each rectangle is placed from the last, which is shorter.
  const steps = areas.map((area) => {
    const [left, right, top, bottom] = [area.left, area.right, area.top, area.bottom].map(rounded);
    const move = list([[left - x, top - y]]);
    [x, y] = [left, top];
    return `m${move}h${rounded(right - left)}v${rounded(bottom - top)}h${rounded(left - right)}z`;
  });
  const manner = { fill: colour, "fill-opacity": opacity, "shape-rendering": "crispEdges" };
  return element("path", { d: steps.join(""), ...manner }, tooltip(tip));
}

function dots({ dots, radius: r }: Dots): string {
  const circles = dots.map(({ spot: [cx, cy], tip }) => element("circle", { cx, cy, r }, tooltip(tip)));
  return dots.length === 0
    ? ""
    : element("g", { fill: "#000000", stroke: "#ffffff", "stroke-width": r / 3 }, circles);
}

function raster(shape: Raster): string {
  const { area, rows, tip } = shape;
  if (rows.length * rows[0].length > MOST_RECTANGLES) {
    const scale = [(area.right - area.left) / rows[0].length, (area.bottom - area.top) / rows.length];
    const transform = `translate(${list([[area.left, area.top]])}) scale(${scale.map((x) => x.toPrecision(7))})`;
    return element("g", { transform }, joinCells(shape).map(fill));
  }
  const cells = rows.flatMap((row, i) =>
    row.map((fill, j) =>
      fill ? element("rect", { ...box(cellArea(shape, i, j)), fill }, tooltip(tip?.(i, j))) : "",
    ),
  );
  return element("g", { "shape-rendering": "crispEdges" }, cells);
}

function words({ words, anchor, style, isUpright, room, colour }: Labels): string {
  const texts = words.map(({ text, spot: [x, y] }) => {
    const place = isUpright ? { transform: `translate(${list([[x, y]])}) rotate(-90)` } : { x, y };
    const shown = fitted(text, room, style);
    return element("text", place, escapeXML(shown), tooltip(shown === text ? undefined : text));
  });
  // Words on coloured cells let the pointer through to the cells' tips.
  const ink = colour ? { fill: colour, "pointer-events": "none" } : {};
  return texts.length === 0
    ? ""
    : element("g", { "text-anchor": anchor, ...FONTS[style ?? ""], ...ink }, texts);
}

function markup(shape: Shape): string {
  switch (shape.kind) {
    case "rules":
      return rules(shape);
    case "stroke":
      return stroke(shape);
    case "shade":
      return element(
        "rect",
        { ...box(shape.area), fill: "#888", "fill-opacity": shape.opacity },
        tooltip(shape.tip),
      );
    case "fill":
      return fill(shape);
    case "dots":
      return dots(shape);
    case "raster":
      return raster(shape);
    case "words":
      return words(shape);
  }
}

export function writeSVG(picture: Picture, width: number, theme: "auto" | "light" | "dark"): string {
  const { shapes, description, data = {} } = picture;
  const height = Math.ceil(picture.height);
  const { paper, ink } = THEMES[theme === "dark" ? "dark" : "light"];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    class: `scoring-nim-${theme}`,
    color: ink,
    fill: "currentColor",
    "font-family": "system-ui, sans-serif",
    "font-size": 12,
    ...Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, value])),
  };
  const svg = element(
    "svg",
    root,
    tooltip(description),
    theme === "auto" ? element("style", {}, DARK_SCHEME) : "",
    element("rect", { width, height, fill: paper }),
    element("g", {}, shapes.map(markup)),
  );
  return `${svg}\n`;
}
