// G ≥ H if Left, moving second, survives in G - H. The comments speak of Left; for Right, all is mirrored.

import { buildDigraph, type Digraph, outDegree, reversed } from "../../graphs/digraph.js";
import { opponent, type Player } from "../../solver/ruleset.js";
import { spend } from "../common/steps.js";
import { compare } from "../normal/forms/dyadic.js";
import { CanonicalForm } from "../normal/forms/form.js";
import { atMost } from "../normal/forms/order.js";
import { type GameGraph, isNumber, type Stopper, spelledOut } from "./graph.js";

/** One player's moves in a graph, forwards and backwards. */
interface Edges {
  readonly to: Digraph;
  readonly from: Digraph;
}

function buildEdges(graph: GameGraph, player: Player): Edges {
  const to = buildDigraph(graph.length, (vertex) => graph[vertex][player]);
  return { to, from: reversed(to) };
}

/** Play on all pairs (g, h) at once, solved backwards from where Left is stuck. */
export class Difference {
  private readonly width: number;
  /** Left moves by her own edges of G and by Right's edges of H, and Right by the other two kinds. */
  private readonly hers: { readonly g: Edges; readonly h: Edges };
  private readonly his: { readonly g: Edges; readonly h: Edges };
  /** For each pair, whether Left loses moving second. */
  private readonly isLost: Uint8Array;
  /** For each pair, how many of her moves are not known to lose. */
  private readonly hopes: Uint16Array;
  /** Lost pairs whose predecessors have yet to be told. */
  private readonly news: number[] = [];
  private readonly work: number;

  /**
   * Endless play is Left's. That is right for onsides too, if H is a stopper.
   * @param lead Where she has no move: above 0 if she has won all the same, and below 0 if she loses whoever starts.
   */
  constructor(
    g: GameGraph,
    h: GameGraph,
    private readonly player: Player,
    lead = (_g: number, _h: number): number => 0,
  ) {
    this.width = h.length;
    this.hers = { g: buildEdges(g, player), h: buildEdges(h, opponent(player)) };
    this.his = { g: buildEdges(g, opponent(player)), h: buildEdges(h, player) };
    const edges = (side: "g" | "h"): number =>
      this.hers[side].to.targets.length + this.his[side].to.targets.length;
    this.work = (g.length * h.length + edges("g") * h.length + edges("h") * g.length) / 4;
    spend(this.work);
    this.isLost = new Uint8Array(g.length * h.length);
    this.hopes = new Uint16Array(g.length * h.length);
    this.countHopes(lead);
    this.spread();
  }

  /** Whether the player likes the vertex g of G at least as well as the vertex h of H. */
  holds(g: number, h: number): boolean {
    return this.isLost[g * this.width + h] === 0;
  }

  /** Where G and H are one graph, whether either player likes the vertex g at least as well as h. */
  prefers(player: Player, g: number, h: number): boolean {
    return player === this.player ? this.holds(g, h) : this.holds(h, g);
  }

  /**
   * Compares onsides, whatever H is: endless play is Left's only if infinitely many moves are in G.
   * @param isWanted Lets the work stop early, with some pairs that fail still said to hold.
   */
  asOnsides(isWanted = (): boolean => true): this {
    const threats = new Int32Array(this.width);
    const escapesFirst = new Uint8Array(this.width);
    for (let isSettled = false; !isSettled && isWanted(); ) {
      spend(this.work);
      isSettled = true;
      for (let g = 0; g < this.hers.g.to.size; g++) {
        this.loseWhereTrapped(g, threats, escapesFirst.fill(0));
        isSettled &&= this.news.length === 0;
        this.spread();
      }
    }
    return this;
  }

  private countHopes(lead: (g: number, h: number) => number): void {
    const { hopes, width, hers } = this;
    for (let g = 0; g < hers.g.to.size; g++) {
      const inG = outDegree(hers.g.to, g);
      for (let h = 0; h < width; h++) {
        hopes[g * width + h] = inG + outDegree(hers.h.to, h);
        if (hopes[g * width + h] > 0) continue;
        if (lead(g, h) <= 0) this.losesFirst(g, h);
        if (lead(g, h) < 0) this.losesSecond(g * width + h);
      }
    }
  }

  private losesSecond(pair: number): void {
    if (this.isLost[pair]) return;
    this.isLost[pair] = 1;
    this.news.push(pair);
  }

  /** Left has no good move at (g, h), so Right wins wherever he can move there. */
  private losesFirst(g: number, h: number): void {
    const [inG, inH] = [this.his.g.from, this.his.h.from];
    for (let e = inG.offsets[g]; e < inG.offsets[g + 1]; e++)
      this.losesSecond(inG.targets[e] * this.width + h);
    for (let e = inH.offsets[h]; e < inH.offsets[h + 1]; e++)
      this.losesSecond(g * this.width + inH.targets[e]);
  }

  private spread(): void {
    const { hopes, width, news } = this;
    const [inG, inH] = [this.hers.g.from, this.hers.h.from];
    while (news.length > 0) {
      const pair = news.pop() as number;
      const h = pair % width;
      const g = (pair - h) / width;
      for (let e = inG.offsets[g]; e < inG.offsets[g + 1]; e++)
        if (--hopes[inG.targets[e] * width + h] === 0) this.losesFirst(inG.targets[e], h);
      for (let e = inH.offsets[h]; e < inH.offsets[h + 1]; e++)
        if (--hopes[g * width + inH.targets[e]] === 0) this.losesFirst(g, inH.targets[e]);
    }
  }

  /** Finds, for one g, the h from which Left cannot force a safe move in G, or an end. */
  private loseWhereTrapped(g: number, threats: Int32Array, escapesFirst: Uint8Array): void {
    const { width, hers, his } = this;
    const escapesSecond: number[] = [];
    const escapes = (h: number): void => {
      if (escapesFirst[h]) return;
      escapesFirst[h] = 1;
      const { offsets, targets } = his.h.from;
      for (let e = offsets[h]; e < offsets[h + 1]; e++)
        if (--threats[targets[e]] === 0) escapesSecond.push(targets[e]);
    };
    for (let h = 0; h < width; h++) {
      threats[h] = outDegree(his.h.to, h);
      if (threats[h] === 0) escapesSecond.push(h);
    }
    for (let e = hers.g.to.offsets[g]; e < hers.g.to.offsets[g + 1]; e++)
      for (let h = 0; h < width; h++) if (this.holds(hers.g.to.targets[e], h)) escapes(h);
    const { offsets, targets } = hers.h.from;
    for (const h of escapesSecond)
      if (this.holds(g, h)) for (let e = offsets[h]; e < offsets[h + 1]; e++) escapes(targets[e]);
    for (let h = 0; h < width; h++) if (threats[h] > 0) this.losesSecond(g * width + h);
  }
}

export function isAtLeast(g: Stopper, h: Stopper): boolean {
  if (g === h) return true;
  if (g instanceof CanonicalForm && h instanceof CanonicalForm) return atMost(h, g);
  // Nobody need move in a number beside a stopper that is none, and two numbers are just compared.
  const [these, those] = [g, h].map((stopper) => spelledOut([], [stopper], isNumber));
  const lead = (v: number, w: number): number => {
    const [x, y] = [these.origins[v], those.origins[w]] as CanonicalForm[];
    return isNumber(x) && isNumber(y) ? compare(x.leftStop, y.leftStop) : 0;
  };
  return new Difference(these.graph, those.graph, "left", lead).holds(0, 0);
}
