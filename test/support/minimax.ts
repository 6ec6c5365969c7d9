// Plain minimax at one bonus. It imports nothing from the library.

/** Scoring Nim at N = top / bottom, with every score multiplied by `bottom` to stay whole. */
export function minimax(top, bottom = 1) {
  const known = new Map();
  const gains = (position) =>
    position.flatMap((stones, pile) =>
      Array.from({ length: stones }, (_, leave) => {
        const to = position.with(pile, leave);
        return { move: { pile, take: stones - leave, to }, gain: (stones - leave) * bottom - scaled(to) };
      }),
    );
  const scaled = (position) => ofAscending(position.filter(Boolean).sort((a, b) => a - b));
  // Each option is built in order, since sorting it would take most of the time.
  const ofAscending = (piles) => {
    const key = String.fromCharCode(...piles);
    let best = piles.length === 0 ? -top : known.get(key);
    if (best !== undefined) return best;
    best = -Infinity;
    for (const [pile, stones] of piles.entries()) {
      const others = piles.toSpliced(pile, 1);
      for (let leave = 0, place = 0; leave < stones; leave++) {
        while (others[place] < leave) place++;
        const option = leave === 0 ? others : others.toSpliced(place, 0, leave);
        best = Math.max(best, (stones - leave) * bottom - ofAscending(option));
      }
    }
    known.set(key, best);
    return best;
  };
  return {
    payoff: (position) => `${scaled(position) + 0}/${bottom}`,
    bestMoves: (position) =>
      gains(position)
        .filter(({ gain }) => gain === scaled(position))
        .map(({ move }) => move),
  };
}

/** Every descending tuple of the given length with entries up to `most`, in lexicographic order. */
export function descendingTuples(length, most) {
  if (length === 0) return [[]];
  return range(0, most).flatMap((first) =>
    descendingTuples(length - 1, first).map((rest) => [first, ...rest]),
  );
}

export function range(from, to) {
  return Array.from({ length: to - from + 1 }, (_, i) => from + i);
}
