// The games on graphs.

import { parsePosition } from "../../../piles/parse.js";
import type { Graph } from "../../../rulesets/graph.js";
import { PLAYERS, type Player } from "../../../solver/ruleset.js";
import { create } from "../../dom.js";
import type { Played } from "../../problem.js";
import type { Look } from "../look.js";
import { drawGraph, type Link, type VertexStyle } from "./graph.js";
import { type Ends, layOut, ring, type XY } from "./layout.js";

/** A larger graph is not drawn, and its position is shown as text. */
const MOST_VERTICES = 64;

export function vertexCount(edges: readonly Ends[]): number {
  return edges.reduce((count, [a, b]) => Math.max(count, a + 1, b + 1), 0);
}

type Drawer = (position: string, links: readonly Link[], vertexAt: (index: number) => VertexStyle) => Element;

function drawerOf(count: number, place: () => XY[]): Drawer {
  if (count > MOST_VERTICES) return (position) => create("code", "position", position);
  const points = place();
  return (position, links, vertexAt) => drawGraph(position, points, links, vertexAt);
}

function drawerFor(edges: readonly Ends[]): Drawer {
  return drawerOf(vertexCount(edges), () => layOut(vertexCount(edges), edges));
}

const distinct = (edges: readonly Ends[]): Ends[] => [
  ...new Map(edges.map((edge) => [`${edge}`, edge])).values(),
];

/** Col and Snort. */
export function colouringLook({ edges }: Graph): Look {
  const draw = drawerFor(edges);
  const pairs = edges.flatMap(([a, b]): Ends[] => (a === b ? [] : [[Math.min(a, b), Math.max(a, b)]]));
  const links = distinct(pairs).map((ends) => ({ ends }));
  const coloured = ({ from, step }: Played): number =>
    [...step.to].findIndex((colour, i) => colour !== from.position[i]);
  return {
    draw(position, played) {
      const last = played.slice(-1).map(coloured);
      return draw(position, links, (i) => ({
        classes: `${{ x: "left", o: "right", "#": "visited" }[position[i]] ?? ""} ${last.includes(i) ? "marked" : ""}`,
        badge: position[i].replace(".", ""),
      }));
    },
    describe: (move) => `colour vertex ${coloured(move)}`,
    picking: { hint: "Pick a vertex.", orders: (move) => [[coloured(move)]] },
  };
}

/** A token that never returns. `linksOf` gives the edges to draw, once it has left a trail. */
function trailLook(place: string, draw: Drawer, linksOf: (walked: readonly Ends[]) => Link[]): Look {
  const reached = ({ step }: Played): number => parsePosition(step.to).slice(-1)[0];
  return {
    draw(position, played) {
      const trail = parsePosition(position);
      return draw(position, linksOf(trail.slice(1).map((to, i) => [trail[i], to])), (i) => ({
        classes:
          i === trail.at(-1)
            ? `token ${played.length > 0 ? "marked" : ""}`
            : trail.includes(i)
              ? "visited"
              : "",
      }));
    },
    describe: (move) => `move to ${place} ${reached(move)}`,
    picking: {
      hint: `Pick a ${place}. The token is on the solid one, and those that it has visited are dashed.`,
      orders: (move) => [[reached(move)]],
    },
  };
}

export function geographyLook({ edges }: Graph): Look {
  return trailLook("vertex", drawerFor(edges), (walked) =>
    distinct(edges).map((ends) => ({
      ends,
      isArrow: true,
      classes: walked.some((edge) => `${edge}` === `${ends}`) ? "walked" : "",
    })),
  );
}

export function kotzigLook(cells: number): Look {
  return trailLook(
    "cell",
    drawerOf(cells, () => ring(cells, cells > 12 ? 0.65 : 0.9)),
    () =>
      Array.from({ length: Math.min(cells, MOST_VERTICES) }, (_, i) => ({
        ends: [i, (i + 1) % cells],
        isArrow: true,
      })),
  );
}

export function tokensLook(graph: Graph | Record<Player, Graph>): Look {
  const arrows = ({ edges }: Graph, classes: string): Link[] =>
    distinct(edges).map((ends) => ({ ends, isArrow: true, classes }));
  const links =
    "edges" in graph ? arrows(graph, "") : PLAYERS.flatMap((player) => arrows(graph[player], player));
  const draw = drawerFor(links.map(({ ends }) => ends));
  /** Nothing, if the token went round a loop. */
  const slide = ({ from, step }: Played): number[] => {
    const [before, now] = [from.position, step.to].map((position) => parsePosition(position));
    return before.flatMap((vertex, i) => (vertex === now[i] ? [] : [vertex, now[i]]));
  };
  const owners = "edges" in graph ? "" : " Left's arrows are solid, and Right's are dashed.";
  return {
    draw(position, played) {
      const [tokens, last] = [parsePosition(position), played.slice(-1).flatMap(slide)];
      return draw(position, links, (i) => {
        const count = tokens.filter((vertex) => vertex === i).length;
        return {
          classes: `${count > 0 ? "token" : ""} ${last.includes(i) ? "marked" : ""}`,
          badge: count > 1 ? `×${count}` : "",
        };
      });
    },
    describe: (move) =>
      `${slide(move).length > 0 ? `slide ${slide(move).join(" → ")}` : "go round a loop"}, leaving ${move.step.to}`,
    picking: {
      hint: `Tokens are on the solid vertices. Pick one, and then where it goes.${owners}`,
      orders: (move) => [slide(move)],
    },
  };
}
