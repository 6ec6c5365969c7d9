// The shapes of a graph's edges, in pixels.

export type XY = readonly [x: number, y: number];
export type Ends = readonly [from: number, to: number];

/** Of a vertex, and of the room around it that can be picked and that no other edge may enter. */
export const RADIUS = 17;
export const REACH = 26;

export interface Link {
  readonly ends: Ends;
  readonly isArrow?: boolean;
  readonly classes?: string;
  /** The angle by which it sets out to the right of the straight line. */
  readonly turn?: number;
}

export function toward([x, y]: XY, [u, v]: XY, length: number, turn = 0): XY {
  const angle = Math.atan2(v - y, u - x) + turn;
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/** The links, each turned aside from any earlier one with the same ends and from any that comes the other way. */
export function parted(links: readonly Link[]): Link[] {
  return links.map((link, i) => {
    const [a, b] = link.ends;
    const earlier = links.slice(0, i).filter(({ ends }) => ends[0] === a && ends[1] === b).length;
    const isTwoWay = a !== b && links.some(({ ends }) => ends[0] === b && ends[1] === a);
    return { ...link, turn: 0.5 * earlier + 0.35 * Number(isTwoWay) };
  });
}

/** The furthest that a link strays from the straight line between its ends. */
export function bulgeOf({ ends: [a, b], turn = 0 }: Link): number {
  return RADIUS * (a === b ? 3 + turn : 2 * Math.sin(turn));
}

/** A point that lies in the middle of the widest gap between the edges at a vertex. */
function openSide(vertex: number, points: readonly XY[], links: readonly Link[]): XY {
  const [x, y] = points[vertex];
  const others = links.flatMap(({ ends }) =>
    ends.includes(vertex) ? ends.filter((end) => end !== vertex) : [],
  );
  // The badge is at the upper right.
  const angles = [-Math.PI / 4, ...others.map((i) => Math.atan2(points[i][1] - y, points[i][0] - x))];
  const gaps = angles
    .sort((a, b) => a - b)
    .map((angle, i) => (angles[i + 1] ?? angles[0] + 2 * Math.PI) - angle);
  const widest = gaps.indexOf(Math.max(...gaps));
  return toward([x, y], [x + 1, y], 1, angles[widest] + gaps[widest] / 2);
}

/** The four control points of each link's curve. */
export function shapeCurves(points: readonly XY[], links: readonly Link[]): XY[][] {
  return links.map(({ ends: [a, b], turn = 0 }) => {
    const [from, to] = [points[a], points[b]];
    const [out, back] = a === b ? new Array<XY>(2).fill(openSide(a, points, links)) : [to, from];
    const [length, angle] = a === b ? [(4 + 3 * turn) * RADIUS, 0.5 + 0.6 * turn] : [2 * RADIUS, turn];
    return [
      toward(from, out, RADIUS, angle),
      toward(from, out, length, angle),
      toward(to, back, length, -angle),
      toward(to, back, RADIUS, -angle),
    ];
  });
}
