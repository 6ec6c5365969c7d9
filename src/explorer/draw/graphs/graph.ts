// One drawing of a graph, with numbered vertices, for every game that is played on one.
import { createSVG, described } from "../../dom.js";
import { type Link, RADIUS, REACH, shapeCurves, toward, type XY } from "./curves.js";

/** The room around a graph, in pixels. */
const MARGIN = 30;

export interface VertexStyle {
  readonly classes: string;
  /** A short sign at its shoulder: whose it is, or how many tokens it holds. */
  readonly badge?: string;
}

function drawLink({ isArrow, classes = "" }: Link, [start, first, second, end]: XY[]): SVGElement {
  const line = createSVG("path", { d: `M${start}C${first} ${second} ${end}` });
  const head = [end, toward(end, second, 10, 0.4), toward(end, second, 10, -0.4)].join(" ");
  return createSVG(
    "g",
    { class: `link ${classes}` },
    line,
    ...(isArrow ? [createSVG("polygon", { points: head })] : []),
  );
}

function drawVertex([x, y]: XY, index: number, { classes, badge }: VertexStyle): SVGElement {
  const disc = (className: string, r: number): SVGElement => createSVG("circle", { class: className, r });
  const parts = [disc("reach", REACH - 2), disc("disc", RADIUS), createSVG("text", {}, `${index}`)];
  if (badge) {
    const shoulder = { class: "badge", transform: `translate(${RADIUS - 2} ${2 - RADIUS})` };
    parts.push(createSVG("g", shoulder, disc("", 9), createSVG("text", {}, badge)));
  }
  return createSVG(
    "g",
    { class: `vertex ${classes}`, transform: `translate(${x} ${y})`, "data-square": index },
    ...parts,
  );
}

export function drawGraph(
  description: string,
  points: readonly XY[],
  links: readonly Link[],
  vertexAt: (index: number) => VertexStyle,
): SVGElement {
  const curves = shapeCurves(points, links);
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const sides = points.flatMap((point) => [point[axis] - MARGIN, point[axis] + MARGIN]);
    const all = [...sides, ...curves.flat().map((point) => point[axis])];
    return [Math.min(...all), Math.max(...all) - Math.min(...all)];
  });
  const edges = links.map((link, i) => drawLink(link, curves[i]));
  const vertices = points.map((point, i) => drawVertex(point, i, vertexAt(i)));
  // Arrows come last, or the mark on a vertex would hide their heads.
  const parts = links[0]?.isArrow ? [...vertices, ...edges] : [...edges, ...vertices];
  const picture = createSVG(
    "svg",
    { class: "graph", viewBox: `${left} ${top} ${width} ${height}`, width, height },
    ...parts,
  );
  return described(picture, description);
}
