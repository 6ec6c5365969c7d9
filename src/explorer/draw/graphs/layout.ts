// Where a graph's vertices go, in pixels.
import { bulgeOf, type Ends, type Link, REACH, toward, type XY } from "./curves.js";

const EDGE_LENGTH = 76;
/** The least distance between two vertices. */
const SPACING = 60;
const ROUNDS = 200;

/** Points on a circle, clockwise from the top. */
export function ring(count: number): XY[] {
  const radius = count > 1 ? (count > 12 ? 50 : 68) / 2 / Math.sin(Math.PI / count) : 0;
  return Array.from({ length: count }, (_, i) => toward([0, 0], [0, -1], radius, (2 * Math.PI * i) / count));
}

/** An arrow across a ring. One that passes only a few cells curves inwards, to keep clear of them. */
export function chord(count: number, ends: Ends): Link {
  const step = (ends[1] - ends[0] + count) % count;
  const shorter = Math.min(step, count - step);
  const turn = shorter > 1 ? Math.max(0, 1.2 - (Math.PI * shorter) / count) : 0;
  return { ends, isArrow: true, turn: step === shorter ? turn : -turn };
}

/** The fewest edges between any two vertices. Those that no path joins count as a little further than any others. */
function distances(count: number, links: readonly Link[]): number[][] {
  const table = Array.from({ length: count }, (_, i) =>
    Array.from({ length: count }, (_, j): number => (i === j ? 0 : Infinity)),
  );
  for (const [a, b] of links.map(({ ends }) => ends)) if (a !== b) table[a][b] = table[b][a] = 1;
  for (const [via, onward] of table.entries()) {
    for (const row of table) for (const j of row.keys()) row[j] = Math.min(row[j], row[via] + onward[j]);
  }
  const apart = 0.5 + Math.max(1, ...table.flat().filter(Number.isFinite));
  return table.map((row) => row.map((distance) => EDGE_LENGTH * Math.min(distance, apart)));
}

/** Turned to lie along the x axis with vertex 0 on the left. */
function levelled(points: readonly XY[]): XY[] {
  const mean = (of: (point: XY) => number): number =>
    points.reduce((sum, p) => sum + of(p), 0) / points.length;
  const [cx, cy] = [mean(([x]) => x), mean(([, y]) => y)];
  const angle =
    Math.atan2(
      2 * mean(([x, y]) => (x - cx) * (y - cy)),
      mean(([x, y]) => (x - cx) ** 2 - (y - cy) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = points.map(([x, y]) => [(x - cx) * cos + (y - cy) * sin, (y - cy) * cos - (x - cx) * sin]);
  const side = turned[0][0] > 0 ? -1 : 1;
  return turned.map(([x, y]) => [x * side, y * side]);
}

/** Moves a vertex and the line between two others apart, if they are nearer than `room`. Says whether they were. */
function separate(points: XY[], vertex: number, [a, b]: Ends, room: number): boolean {
  const [[x, y], [ax, ay], [bx, by]] = [points[vertex], points[a], points[b]];
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
  const t = Math.min(1, Math.max(0, along));
  const [dx, dy] = [x - ax - t * (bx - ax), y - ay - t * (by - ay)];
  const gap = Math.sqrt(dx * dx + dy * dy);
  if (gap >= room) return false;
  // A vertex that is on the line leaves it at a right angle.
  const angle = gap > 0.01 ? Math.atan2(dy, dx) : Math.atan2(bx - ax, ay - by);
  const shift = (i: number, share: number): void => {
    const length = share * (room + 1 - gap);
    points[i] = [points[i][0] + length * Math.cos(angle), points[i][1] + length * Math.sin(angle)];
  };
  shift(vertex, 0.6);
  shift(a, -0.6 * (1 - t));
  shift(b, -0.6 * t);
  return true;
}

/** Moves the vertices until each is clear of the others and of their edges. A large, dense graph may never get there. */
function clear(points: XY[], links: readonly Link[]): void {
  const obstacles = [
    ...points.map((_, i) => ({ ends: [i, i] as const, room: SPACING })),
    ...links.map((link) => ({ ends: link.ends, room: REACH + bulgeOf(link) })),
  ];
  for (let round = 0, isCrowded = true; isCrowded && round < ROUNDS; round++) {
    isCrowded = false;
    for (const { ends, room } of obstacles) {
      for (const i of points.keys())
        if (!ends.includes(i) && separate(points, i, ends, room)) isCrowded = true;
    }
  }
}

/** Stress majorization: each vertex in turn goes to where its distances in the plane best match those in the graph. */
export function layOut(count: number, links: readonly Link[]): XY[] {
  const points = ring(count);
  const wanted = distances(count, links);
  for (let round = 0; count > 1 && round < ROUNDS; round++) {
    for (const [i, [x, y]] of points.entries()) {
      let [sumX, sumY, weights] = [0, 0, 0];
      for (const [j, [u, v]] of points.entries()) {
        if (i === j) continue;
        const weight = wanted[i][j] ** -2;
        const stretch = wanted[i][j] / (Math.hypot(x - u, y - v) || 1);
        sumX += weight * (u + stretch * (x - u));
        sumY += weight * (v + stretch * (y - v));
        weights += weight;
      }
      points[i] = [sumX / weights, sumY / weights];
    }
  }
  clear(points, links);
  return levelled(points);
}
