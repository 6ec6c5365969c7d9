/**
 * f at every integer N from -reach to reach, for every position under the given piles, with nothing skipped.
 * It keeps line minima as plain arrays of values, which makes it quick enough for wide positions.
 */
export function unprunedValues(top, reach) {
  const bounds = top.toSorted((a, b) => b - a);
  const minima = new Map();
  const values = new Map();
  const visit = (position) => {
    if (position.length < bounds.length) {
      const most = Math.min(bounds[position.length], position.at(-1) ?? Infinity);
      for (let pile = 0; pile <= most; pile++) visit([...position, pile]);
      return;
    }
    const stones = position.reduce((a, b) => a + b, 0);
    const lines = position.map((_, pile) => {
      const key = position.toSpliced(pile, 1).join();
      if (!minima.has(key)) minima.set(key, new Int16Array(2 * reach + 1).fill(30000));
      return minima.get(key);
    });
    const f = new Int16Array(2 * reach + 1);
    for (let i = 0; i < f.length; i++) f[i] = stones === 0 ? reach - i : -30000;
    for (const line of lines)
      for (let i = 0; i < f.length; i++) if (stones - line[i] > f[i]) f[i] = stones - line[i];
    for (const line of lines)
      for (let i = 0; i < f.length; i++) if (stones + f[i] < line[i]) line[i] = stones + f[i];
    values.set(position.join(), f);
  };
  visit([]);
  return { minima, values, top: [...values.get(bounds.join())] };
}
