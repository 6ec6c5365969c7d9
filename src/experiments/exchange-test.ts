import type { Position } from "../piles/position.js";

/**
 * Whether a member stays the same game when any pile is exchanged with the first or with its neighbour.
 * That is evidence and no proof, so it is relied on only where the arrangements are too many to try.
 */
export function survivesExchanges(member: Position, isSame: (arrangement: Position) => boolean): boolean {
  const survives = (i: number, j: number): boolean => {
    const exchanged = [...member];
    [exchanged[i], exchanged[j]] = [member[j], member[i]];
    return member[i] === member[j] || isSame(exchanged);
  };
  return isSame(member) && member.every((_, i) => i === 0 || (survives(0, i) && survives(i - 1, i)));
}
