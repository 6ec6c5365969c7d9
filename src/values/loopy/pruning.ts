import { opponent, type Player } from "../../solver/ruleset.js";
import { alternation, type GameGraph, innerOptions, type LoopyDraft, partFrom, spelledOut } from "./graph.js";
import { Difference } from "./order.js";

type Edge = readonly [from: number, to: number];

function without(draft: LoopyDraft, player: Player, edges: readonly Edge[]): LoopyDraft {
  const fewer = [...draft];
  for (const [v, w] of edges)
    fewer[v] = { ...fewer[v], [player]: fewer[v][player].filter((option) => option !== w) };
  return fewer;
}

/** Deletes moves from a draft, but only where that is sure to keep the onsides of its first `count` vertices. */
class Pruning {
  private readonly wanted: readonly number[];
  /** A game with the same onsides there, to compare with. */
  private graph: GameGraph;

  constructor(
    private kept: LoopyDraft,
    count: number,
    private readonly winner: Player,
  ) {
    this.wanted = Array.from({ length: count }, (_, v) => v);
    this.graph = spelledOut(kept).graph;
  }

  /** What is left, and can still be reached. */
  get draft(): LoopyDraft {
    return partFrom(this.kept, this.wanted);
  }

  /**
   * The onsides are the greatest values that fit their options, and they still fit without Left's dominated moves.
   * So those just go. Right may need one to get out of a cycle, so his are tried, all at once.
   */
  dropDominated(): void {
    const { graph, winner } = this;
    const order = new Difference(graph, graph, winner).asOnsides();
    for (const player of [winner, opponent(winner)]) {
      const prefers = (g: number, h: number): boolean =>
        player === winner ? order.holds(g, h) : order.holds(h, g);
      // Of equal options the last is kept, but for Right only if it is a finished stopper.
      const breaksTie = (g: number, h: number): boolean =>
        g > h && (player === winner || g >= this.kept.length);
      const dominated = this.edges(player).filter(([v, w]) =>
        graph[v][player].some((other) => prefers(other, w) && (!prefers(w, other) || breaksTie(other, w))),
      );
      if (player === winner) this.kept = without(this.kept, player, dominated);
      else this.tryWithout(player, dominated);
    }
  }

  /** Tries each move that lies on an alternating cycle. */
  dropNeedless(first: Player): void {
    let isOnCycle = alternation(this.kept);
    for (const player of [first, opponent(first)]) {
      for (const [v, w] of this.edges(player))
        if (isOnCycle(v, player, w) && this.tryWithout(player, [[v, w]])) isOnCycle = alternation(this.kept);
    }
  }

  private edges(player: Player): Edge[] {
    return this.kept.flatMap((vertex, v) => innerOptions(vertex, player).map((w): Edge => [v, w]));
  }

  private tryWithout(player: Player, edges: readonly Edge[]): boolean {
    if (edges.length === 0) return true;
    const fewer = without(this.kept, player, edges);
    const smaller = spelledOut(fewer).graph;
    // Losing a move never helps its player, so only the other inequality is in doubt.
    const [g, h] = player === this.winner ? [smaller, this.graph] : [this.graph, smaller];
    const order = new Difference(g, h, this.winner);
    const isKept = (): boolean => this.wanted.every((v) => order.holds(v, v));
    order.asOnsides(isKept);
    if (!isKept()) return false;
    [this.kept, this.graph] = [fewer, smaller];
    return true;
  }
}

/** Drafts with fewer moves and the same onsides at the first `count` vertices, the quickest to find first. */
export function* prunings(
  draft: LoopyDraft,
  count: number,
  winner: Player,
): Generator<{ draft: LoopyDraft; isThorough: boolean }> {
  const quick = new Pruning(draft, count, winner);
  quick.dropDominated();
  yield { draft: quick.draft, isThorough: false };
  quick.dropNeedless(opponent(winner));
  yield { draft: quick.draft, isThorough: false };
  // A move that has gone may be the very one that would have let a cycle go, so the order matters.
  for (const first of [opponent(winner), winner]) {
    const afresh = new Pruning(draft, count, winner);
    afresh.dropNeedless(first);
    yield { draft: afresh.draft, isThorough: true };
  }
}
