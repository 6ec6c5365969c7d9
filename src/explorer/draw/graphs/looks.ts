// The games on graphs.

import { parsePosition } from "../../../piles/parse.js";
import type { Graph } from "../../../rulesets/graph.js";
import { PLAYERS, type Player } from "../../../solver/ruleset.js";
import { create } from "../../dom.js";
import type { Played } from "../../problem.js";
import type { Look } from "../look.js";
import { type Ends, type Link, parted, type XY } from "./curves.js";
import { drawGraph, type VertexStyle } from "./graph.js";
import { chord, layOut, ring } from "./layout.js";

/** A larger graph is not drawn, and its position is shown as text. */
const MOST_VERTICES = 64;

function vertexCount(edges: readonly Ends[]): number {
  return edges.reduce((count, [a, b]) => Math.max(count, a + 1, b + 1), 0);
}

type Drawer = (position: string, links: readonly Link[], vertexAt: (index: number) => VertexStyle) => Element;

function makeDrawer(count: number, place: () => XY[]): Drawer {
  if (count > MOST_VERTICES) return (position) => create("code", "position", position);
  const points = place();
  return (position, links, vertexAt) => drawGraph(position, points, links, vertexAt);
}

function drawerFor(links: readonly Link[], count = vertexCount(links.map(({ ends }) => ends))): Drawer {
  return makeDrawer(count, () => layOut(count, links));
}

const distinct = (edges: readonly Ends[]): Ends[] => [
  ...new Map(edges.map((edge) => [`${edge}`, edge])).values(),
];

const arrows = ({ edges }: Graph, classes = ""): Link[] =>
  distinct(edges).map((ends) => ({ ends, isArrow: true, classes }));

/** Col and Snort. */
export function colouringLook({ edges }: Graph): Look {
  const pairs = edges.flatMap(([a, b]): Ends[] => (a === b ? [] : [[Math.min(a, b), Math.max(a, b)]]));
  const links = distinct(pairs).map((ends) => ({ ends }));
  const draw = drawerFor(links, vertexCount(edges));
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
function trailLook(place: string, draw: Drawer, linksOf: (trail: readonly number[]) => Link[]): Look {
  const reached = ({ step }: Played): number => parsePosition(step.to).slice(-1)[0];
  return {
    draw(position, played) {
      const trail = parsePosition(position);
      const walked = trail.slice(1).map((to, i) => `${trail[i]},${to}`);
      const links = linksOf(trail).map((link) => ({
        ...link,
        classes: walked.includes(`${link.ends}`) ? "walked" : "",
      }));
      return draw(position, links, (i) => ({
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
      hint: `Pick a ${place} at the end of an arrow. The token is on the solid one, and those that it has visited are dashed.`,
      orders: (move) => [[reached(move)]],
    },
  };
}

export function geographyLook(graph: Graph): Look {
  const links = parted(arrows(graph));
  return trailLook("vertex", drawerFor(links), () => links);
}

/** The arrows are the steps that the token has made, and those that it can make now. */
export function kotzigLook(cells: number, steps: readonly number[]): Look {
  return trailLook(
    "cell",
    makeDrawer(cells, () => ring(cells)),
    (trail) => {
      const token = trail[trail.length - 1];
      const open = steps
        .map((step) => (token + (step % cells)) % cells)
        .filter((cell) => !trail.includes(cell));
      const made = trail.slice(1).map((to, i): Ends => [trail[i], to]);
      return [...made, ...open.map((to): Ends => [token, to])].map((ends) => chord(cells, ends));
    },
  );
}

export function tokensLook(graph: Graph | Record<Player, Graph>): Look {
  const links = parted(
    "edges" in graph ? arrows(graph) : PLAYERS.flatMap((player) => arrows(graph[player], player)),
  );
  const draw = drawerFor(links);
  /** The edge that a token took. Every loop leaves the position as it was, so any that holds a token will do. */
  const slides = ({ from, step }: Played): number[][] => {
    const [before, now] = [from.position, step.to].map((position) => parsePosition(position));
    const moved = before.findIndex((vertex, i) => vertex !== now[i]);
    if (moved >= 0) return [[before[moved], now[moved]]];
    const { edges } = "edges" in graph ? graph : graph[from.player];
    return distinct(edges).flatMap(([a, b]) => (a === b && before.includes(a) ? [[a, a]] : []));
  };
  const owners = "edges" in graph ? "" : " Left's arrows are solid, and Right's are dashed.";
  return {
    draw(position, played) {
      const tokens = parsePosition(position);
      const last = played.slice(-1).flatMap(slides).flat();
      return draw(position, links, (i) => {
        const count = tokens.filter((vertex) => vertex === i).length;
        return {
          classes: `${count > 0 ? "token" : ""} ${last.includes(i) ? "marked" : ""}`,
          badge: count > 1 ? `×${count}` : "",
        };
      });
    },
    describe: (move) =>
      `slide ${slides(move)
        .map((ends) => ends.join(" → "))
        .join(" or ")}, leaving ${move.step.to}`,
    picking: {
      hint: `Tokens are on the solid vertices. Pick one, and then where it goes: the same one again for a loop.${owners}`,
      orders: slides,
    },
  };
}
