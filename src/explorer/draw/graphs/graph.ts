// One drawing of a graph, with numbered vertices, for every game that is played on one.
import { createSVG, described } from "../../dom.js";
import type { Ends, XY } from "./layout.js";

/** In pixels: an edge's length, a vertex's radius, that of what can be picked, and the room around the graph. */
const UNIT = 76;
const RADIUS = 17;
const REACH = 26;
const MARGIN = 30;

export interface Link {
  readonly ends: Ends;
  readonly isArrow?: boolean;
  readonly classes?: string;
}

export interface VertexStyle {
  readonly classes: string;
  /** A short sign at its shoulder: whose it is, or how many tokens it holds. */
  readonly badge?: string;
}

function toward([x, y]: XY, [u, v]: XY, length: number, turn = 0): XY {
  const angle = Math.atan2(v - y, u - x) + turn;
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/** The four control points of an edge's curve. The k-th edge between two vertices bends further than those before. */
function curveOf(from: XY, to: XY, bend: number): XY[] {
  if (from === to) {
    const below: XY = [from[0], from[1] + 1];
    const [out, width] = [3 * RADIUS + 10 * bend, 0.5 + 0.15 * bend];
    const stops = [
      [RADIUS, width],
      [out, width],
      [out, -width],
      [RADIUS, -width],
    ];
    return stops.map(([length, turn]) => toward(from, below, length, turn));
  }
  const turn = 0.35 * bend;
  return [
    toward(from, to, RADIUS, turn),
    toward(from, to, 2 * RADIUS, turn),
    toward(to, from, 2 * RADIUS, -turn),
    toward(to, from, RADIUS, -turn),
  ];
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
  layout: readonly XY[],
  links: readonly Link[],
  vertexAt: (index: number) => VertexStyle,
): SVGElement {
  const points = layout.map(([x, y]): XY => [x * UNIT, y * UNIT]);
  const curves = links.map(({ ends: [a, b] }, i) => {
    const earlier = links.slice(0, i).filter(({ ends }) => ends[0] === a && ends[1] === b).length;
    const isTwoWay = a !== b && links.some(({ ends }) => ends[0] === b && ends[1] === a);
    return curveOf(points[a], points[b], earlier * 1.5 + Number(isTwoWay));
  });
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const edges = points.flatMap((point) => [point[axis] - MARGIN, point[axis] + MARGIN]);
    const all = [...edges, ...curves.flat().map((point) => point[axis])];
    return [Math.min(...all), Math.max(...all) - Math.min(...all)];
  });
  const picture = createSVG(
    "svg",
    { class: "graph", viewBox: `${left} ${top} ${width} ${height}`, width, height },
    ...links.map((link, i) => drawLink(link, curves[i])),
    ...points.map((point, i) => drawVertex(point, i, vertexAt(i))),
  );
  return described(picture, description);
}
