// What makes one position less than another, and the steps that lead to a lesser one.
import { compareLists } from "../base/collections.js";
import { addNimbers, descending, nimSum, type Position, stonesIn } from "../piles/position.js";

/** Makes a position that may be less. It may also be out of bounds. */
export type ShrinkStep = () => Position;

/** With up to so many piles, every set and every pair of them is tried. */
const FEW_PILES = 6;

/** Fewer stones; then a smaller largest pile, second largest, and so on; then fewer piles; then larger piles first. */
export function comparePositions(a: Position, b: Position): number {
  return stonesIn(a) - stonesIn(b) || compareLists(descending(a), descending(b)) || compareLists(b, a);
}

/** Nim's winning move, if there is one. It only lowers a pile. */
export function afterWinningMove(position: Position): number[] {
  const sum = nimSum(position);
  const index = position.findIndex((pile) => addNimbers(pile, sum) < pile);
  return position.map((pile, i) => (i === index ? addNimbers(pile, sum) : pile));
}

/** Sets of piles, as tests of a pile's rank in size. Of many piles, only runs of ranks, whose lengths are powers of 2. */
function chooseSets(count: number): ((rank: number) => boolean)[] {
  if (count <= FEW_PILES) {
    const masks = Array.from({ length: 2 ** count - 1 }, (_, i) => 2 ** count - 1 - i);
    return masks.map((mask) => (rank) => ((mask >> rank) & 1) === 1);
  }
  return powersUpTo(2 * count).flatMap((length) => {
    const stride = Math.ceil(length / 2);
    const starts = Array.from({ length: Math.ceil(count / stride) }, (_, i) => i * stride);
    return starts.map((start) => (rank: number) => start <= rank && rank < start + length);
  });
}

/** The powers of 2, largest first. */
function powersUpTo(most: number): number[] {
  const powers: number[] = [];
  for (let power = 1; power <= most; power *= 2) powers.unshift(power);
  return powers;
}

/** The steps from a position, those that remove most first. */
export function shrinkSteps(piles: Position): ShrinkStep[] {
  const largestFirst = [...piles.keys()].sort((i, j) => piles[j] - piles[i]);
  const ranks: number[] = [];
  for (const [rank, i] of largestFirst.entries()) ranks[i] = rank;
  const sets = chooseSets(piles.length);
  const few = piles.length <= FEW_PILES ? ranks : [];
  const pairs = few.flatMap((from) => few.filter((to) => to > from).map((to) => [from, to]));
  const powers = powersUpTo(piles[largestFirst[0]] ?? 0);
  const amounts = [...powers, ...powers.map((power) => 3 * power)];
  const changing =
    (change: (pile: number, rank: number) => number): ShrinkStep =>
    () =>
      piles.map((pile, i) => change(pile, ranks[i]));
  return [
    // Drop some piles.
    ...sets.map((has) => () => piles.filter((_, i) => !has(ranks[i]))),
    // Delete one binary digit of all, which keeps a nim-sum of 0. Deleting the last one halves them.
    ...powers.map((power) => changing((pile) => Math.floor(pile / (2 * power)) * power + (pile % power))),
    // Halve them upwards, which keeps (2k+1,2k) apart.
    changing((pile) => Math.ceil(pile / 2)),
    // Lower some piles together, which keeps their differences. Multiples of 3 keep residues that no power of 2 does.
    ...sets.flatMap((has) => amounts.map((by) => changing((pile, rank) => (has(rank) ? pile - by : pile)))),
    // Move stones to a smaller pile, which breaks a tie downwards.
    ...pairs.flatMap(([from, to]) =>
      powers.map((by) => changing((pile, rank) => pile + (rank === from ? -by : rank === to ? by : 0))),
    ),
    () => descending(piles),
  ];
}
