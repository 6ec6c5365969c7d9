import { opponent, PLAYERS, type Player } from "../../solver/ruleset.js";
import { alternation, type GameGraph, innerOptions, type LoopyDraft, partFrom, spelledOut } from "./graph.js";
import { Difference } from "./order.js";

/** Moves could be bypassed round a cycle for ever. */
const ROUNDS = 8;

type Edge = readonly [from: number, to: number];

function without(draft: LoopyDraft, player: Player, edges: readonly Edge[]): LoopyDraft {
  const fewer = [...draft];
  for (const [v, w] of edges)
    fewer[v] = { ...fewer[v], [player]: fewer[v][player].filter((option) => option !== w) };
  return fewer;
}

/** Deletes and bypasses moves of a draft, but only where that is sure to keep the onsides of its first `count` vertices. */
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
      const prefers = (g: number, h: number): boolean => order.prefers(player, g, h);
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
  dropNeedless(): void {
    let isOnCycle = alternation(this.kept);
    for (const player of [opponent(this.winner), this.winner]) {
      for (const [v, w] of this.edges(player))
        if (isOnCycle(v, player, w) && this.tryWithout(player, [[v, w]])) isOnCycle = alternation(this.kept);
    }
  }

  /** Tries to replace each reversible move by those that follow its reversal, and tells whether any was. */
  bypassReversible(): boolean {
    const before = this.kept;
    const { graph, origins } = spelledOut(before);
    const order = new Difference(graph, graph, this.winner).asOnsides();
    for (const player of [opponent(this.winner), this.winner]) {
      for (const [v, w] of this.edges(player)) {
        for (const reply of graph[w][opponent(player)]) {
          if (!order.prefers(player, v, reply)) continue;
          const options = [...new Set([...graph[v][player], ...graph[reply][player]])].filter((x) => x !== w);
          const bypassed = [...this.kept];
          bypassed[v] = { ...bypassed[v], [player]: options.map((option) => origins[option]) };
          if (!this.tryInstead(bypassed, PLAYERS)) continue;
          graph[v][player] = options;
          break;
        }
      }
    }
    return this.kept !== before;
  }

  private edges(player: Player): Edge[] {
    return this.kept.flatMap((vertex, v) => innerOptions(vertex, player).map((w): Edge => [v, w]));
  }

  private tryWithout(player: Player, edges: readonly Edge[]): boolean {
    // Losing a move never helps its player, so only the other inequality is in doubt.
    return edges.length === 0 || this.tryInstead(without(this.kept, player, edges), [player]);
  }

  /** Takes another draft in place of this one, if none of `doubters` does worse in it. */
  private tryInstead(draft: LoopyDraft, doubters: readonly Player[]): boolean {
    const { graph } = spelledOut(draft);
    for (const player of doubters) {
      const [g, h] = player === this.winner ? [graph, this.graph] : [this.graph, graph];
      const order = new Difference(g, h, this.winner);
      const isKept = (): boolean => this.wanted.every((v) => order.holds(v, v));
      order.asOnsides(isKept);
      if (!isKept()) return false;
    }
    this.kept = draft;
    this.graph = graph;
    return true;
  }
}

/** Simpler drafts with the same onsides at the first `count` vertices. Each takes more trouble than the last. */
export function* prunings(draft: LoopyDraft, count: number, winner: Player): Generator<LoopyDraft> {
  let pruning = new Pruning(draft, count, winner);
  pruning.dropDominated();
  yield pruning.draft;
  for (let round = 0; round < ROUNDS; round++) {
    pruning.dropNeedless();
    yield pruning.draft;
    pruning = new Pruning(pruning.draft, count, winner);
    if (!pruning.bypassReversible()) return;
  }
}
