// Where a graph's vertices go, in units of an edge's length.

export type XY = readonly [x: number, y: number];
export type Ends = readonly [from: number, to: number];

const ROUNDS = 200;

/** Points on a circle, clockwise from the top. */
export function ring(count: number, spacing = 1): XY[] {
  const radius = count > 1 ? spacing / 2 / Math.sin(Math.PI / count) : 0;
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

/** The fewest edges between any two vertices. Those that no path joins count as a little further than any others. */
function distances(count: number, edges: readonly Ends[]): number[][] {
  const table = Array.from({ length: count }, (_, i) =>
    Array.from({ length: count }, (_, j): number => (i === j ? 0 : Infinity)),
  );
  for (const [a, b] of edges) if (a !== b) table[a][b] = table[b][a] = 1;
  for (const [via, onward] of table.entries()) {
    for (const row of table) for (const j of row.keys()) row[j] = Math.min(row[j], row[via] + onward[j]);
  }
  const apart = 0.5 + Math.max(1, ...table.flat().filter(Number.isFinite));
  return table.map((row) => row.map((distance) => Math.min(distance, apart)));
}

/** Turned to lie along the x axis with vertex 0 on the left, and enlarged until no two vertices crowd each other. */
function tidied(points: readonly XY[]): XY[] {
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
  const gaps = points.flatMap(([x, y], i) => points.slice(0, i).map(([u, v]) => Math.hypot(x - u, y - v)));
  const scale = (turned[0][0] > 0 ? -1 : 1) * Math.max(1, 0.8 / Math.max(0.1, Math.min(...gaps)));
  return turned.map(([x, y]) => [x * scale, y * scale]);
}

/** Stress majorization: each vertex in turn goes to where its distances in the plane best match those in the graph. */
export function layOut(count: number, edges: readonly Ends[]): XY[] {
  const points = ring(count);
  const wanted = distances(count, edges);
  for (let round = 0; count > 1 && round < ROUNDS; round++) {
    for (const [i, [x, y]] of points.entries()) {
      let [sumX, sumY, weights] = [0, 0, 0];
      for (const [j, [u, v]] of points.entries()) {
        if (i === j) continue;
        const [weight, stretch] = [wanted[i][j] ** -2, wanted[i][j] / (Math.hypot(x - u, y - v) || 1)];
        sumX += weight * (u + stretch * (x - u));
        sumY += weight * (v + stretch * (y - v));
        weights += weight;
      }
      points[i] = [sumX / weights, sumY / weights];
    }
  }
  return tidied(points);
}
