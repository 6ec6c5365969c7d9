// No edge of a drawn graph touches a vertex that is not its end.
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Ends, type Link, parted, shapeCurves, type XY } from "../../src/explorer/draw/graphs/curves.js";
import { chord, layOut, ring } from "../../src/explorer/draw/graphs/layout.js";

/** In pixels: a vertex is a disc of radius 17, and the mark of the last move one of 24. */
const MARKED_RADIUS = 24;

/** The least distance from the middle of a vertex to another vertex's edge, along the Bézier curves that are drawn. */
function clearance(points: readonly XY[], links: readonly Link[]): number {
  let least = Infinity;
  for (const [i, [p, q, r, s]] of shapeCurves(points, links).entries()) {
    const others = points.filter((_, vertex) => !links[i].ends.includes(vertex));
    for (let t = 0; t <= 1; t += 1 / 64) {
      const u = 1 - t;
      const [x, y] = [0, 1].map((k) => u ** 3 * p[k] + 3 * u * t * (u * q[k] + t * r[k]) + t ** 3 * s[k]);
      for (const other of others)
        least = Math.min(least, Math.sqrt((x - other[0]) ** 2 + (y - other[1]) ** 2));
    }
  }
  return least;
}

function expectClear(count: number, edges: readonly Ends[]): void {
  const links = parted(edges.map((ends) => ({ ends })));
  const points = layOut(count, links);
  const gaps = points.flatMap(([x, y], i) => points.slice(0, i).map(([u, v]) => Math.hypot(x - u, y - v)));
  expect(clearance(points, links), edges.join(" ")).toBeGreaterThan(MARKED_RADIUS);
  expect(Math.min(...gaps), edges.join(" ")).toBeGreaterThan(2 * MARKED_RADIUS);
}

const pairs = (count: number): Ends[] =>
  Array.from({ length: count * count }, (_, i) => [Math.floor(i / count), i % count]);

const KINDS: Record<string, (count: number) => Ends[]> = {
  "plain edges": (count) => pairs(count).filter(([a, b]) => a < b),
  "arrows and loops": pairs,
  "arrows and loops for each player": (count) => [...pairs(count), ...pairs(count)],
};

test.each(Object.entries(KINDS))("500 random graphs of up to 10 vertices, with %s", (_, possible) => {
  const graphs = fc
    .integer({ min: 3, max: 10 })
    .chain((count) => fc.tuple(fc.constant(count), fc.subarray(possible(count))));
  for (const [count, edges] of fc.sample(fc.noBias(graphs), 500)) expectClear(count, edges);
});

test("a graph whose distances alone would put a vertex on an edge", () => {
  const edges = "0-1,0-3,0-4,1-2,1-6,3-5,3-6,4-6".split(",").map((edge): Ends => [+edge[0], +edge[2]]);
  expectClear(7, edges);
});

test("every step across every ring that is drawn", () => {
  for (let cells = 3; cells <= 64; cells++) {
    const links = Array.from({ length: cells - 1 }, (_, i) => chord(cells, [1, (i + 2) % cells]));
    expect(clearance(ring(cells), links), `${cells} cells`).toBeGreaterThan(MARKED_RADIUS);
  }
});
