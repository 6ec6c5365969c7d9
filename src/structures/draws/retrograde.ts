import { type Digraph, outDegree, reversed, successors } from "../../graphs/digraph.js";

/** Alternating play. A node is a position with a player to move, and both graphs have the same nodes. */
export interface Turns {
  /** The moves after which the opponent is to move. */
  readonly alternating: Digraph;
  /** The moves after which the mover moves again. */
  readonly repeating: Digraph;
  /** At a node with no move, 1 if its player has won and -1 if they have lost. Otherwise 0. */
  readonly ends: Int32Array;
}

export interface Results {
  /** 1 where the player to move wins, -1 where they lose, and 0 at a draw. */
  readonly signs: Int8Array;
  /** How many moves a decided game lasts, if the winner hurries and the loser delays. */
  readonly lengths: Int32Array;
}

/**
 * Works backwards from the ends. A node is won once one move wins, and lost once every move loses. What is
 * never decided is a draw. Nodes are decided in order of length, so a win is the quickest and a loss the slowest.
 */
export function retrograde({ alternating, repeating, ends }: Turns): Results {
  const signs = new Int8Array(ends);
  const lengths = new Int32Array(ends.length);
  const untried = ends.map((_, node) => outDegree(alternating, node) + outDegree(repeating, node));
  const queue = new Int32Array(ends.length);
  let decided = 0;
  for (let node = 0; node < ends.length; node++) if (ends[node] !== 0) queue[decided++] = node;

  const offer = (backwards: Digraph, next: number, sign: number): void => {
    if (outDegree(backwards, next) === 0) return;
    for (const node of successors(backwards, next)) {
      if (signs[node] !== 0 || (sign < 0 && --untried[node] > 0)) continue;
      signs[node] = sign;
      lengths[node] = lengths[next] + 1;
      queue[decided++] = node;
    }
  };
  const [byOpponent, bySelf] = [reversed(alternating), reversed(repeating)];
  for (let i = 0; i < decided; i++) {
    offer(byOpponent, queue[i], -signs[queue[i]]);
    offer(bySelf, queue[i], signs[queue[i]]);
  }
  return { signs, lengths };
}
