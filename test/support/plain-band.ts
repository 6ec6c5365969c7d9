/** The greatest of some bigints. Any that are undefined are left out. */
export function most(...values) {
  return values.reduce((best, value) => (best === undefined || value > best ? value : best));
}

/**
 * f(x, y, rest) for x ≥ y at N = top / bottom, times `bottom`. It runs the band recurrence on gains, in bigints,
 * through every level, with no jump and no line minima. It imports nothing from the library.
 */
export function plainBand(rest, top, bottom = 1n) {
  const width = rest.reduce((a, b) => a + b, 0) + 2;
  const gaps = Array.from({ length: width + 1 }, (_, d) => d);
  const stones = (count) => BigInt(count) * bottom;

  const options = new Map();
  const reach = (piles) => {
    const key = piles.toSorted((a, b) => a - b).join();
    if (options.has(key)) return key;
    const moves = piles.flatMap((size, i) =>
      Array.from({ length: size }, (_, left) => [stones(size - left), reach(piles.with(i, left))]),
    );
    options.set(key, moves);
    return key;
  };
  const start = reach(rest);

  const levels = [];
  /** For each rest and gap, the best gain by lowering y. */
  const lowering = new Map([...options.keys()].map((key) => [key, []]));
  const addLevel = () => {
    const payoffs = new Map();
    for (const [key, moves] of options) {
      const [c, u] = [lowering.get(key), []];
      for (const d of gaps) {
        const gains = [
          ...(levels.length > 0 ? [c[d], stones(d) + c[0]] : []),
          ...u.map((payoff, e) => stones(d - e) - payoff),
          ...moves.map(([take, to]) => take - payoffs.get(to)[d]),
        ];
        u.push(gains.length > 0 ? most(...gains) : -top);
      }
      payoffs.set(key, u);
      const next = gaps.slice(1).map((d) => bottom + most(c[d], -u[d]));
      lowering.set(key, [...next, next.at(-1) - bottom]);
    }
    levels.push(payoffs.get(start));
  };

  return (x, y) => {
    while (levels.length <= y) addLevel();
    const gap = Math.min(x - y, width);
    return levels[y][gap] + stones(x - y - gap);
  };
}
