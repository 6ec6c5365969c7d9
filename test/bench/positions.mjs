// Seeded random positions of Scoring Nim.
import fc from "fast-check";

const pile = (min, max) => fc.noBias(fc.integer({ min, max }));
const descending = (piles) => piles.toSorted((a, b) => b - a);

/** How many positions play can reach from descending piles. */
function boxSize(piles) {
  // ways[x] counts the ways to fill the smaller piles with none above x.
  let ways = [1];
  for (const bound of piles.toReversed()) {
    const smaller = ways;
    ways = [1];
    for (let x = 1; x <= bound; x++) ways.push(ways[x - 1] + (smaller[x] ?? smaller.at(-1)));
  }
  return ways.at(-1);
}

/** Different piles, each drawn evenly from 1 to `max`, from which 50,000 to 1,200,000 positions can be reached. */
export function differentPiles(count, max, numRuns, seed) {
  const positions = fc
    .uniqueArray(pile(1, max), { minLength: count, maxLength: count })
    .map(descending)
    .filter((piles) => 50_000 <= boxSize(piles) && boxSize(piles) <= 1_200_000);
  return fc.sample(positions, { numRuns, seed });
}

/** Three to eight piles. A quarter each get more ones, a copy of a pile, or a pile near or past the size that is dominant. */
export function mixedPiles(numRuns, seed) {
  const piles = fc.oneof(
    ...[90, 40, 22, 15, 11, 9].map((max, i) =>
      fc.array(pile(1, max), { minLength: i + 3, maxLength: i + 3 }),
    ),
  );
  const changes = [
    (all) => all,
    (all, size) => [...all, ...new Array(1 + (size % 3)).fill(1)],
    ([, ...rest], size) => [rest[size % rest.length], ...rest],
    ([, ...rest], size) => [rest.reduce((a, b) => a + b) + size, ...rest],
  ];
  const drawn = fc.sample(fc.tuple(piles, pile(0, 8)), { numRuns, seed });
  return drawn.map(([all, size], i) => changes[i % changes.length](all, size));
}
