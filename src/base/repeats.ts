/**
 * For each shift p, how many items, back from the last, equal the item p places before them. This is the Z-function
 * of the reversed list, which takes linear time by reusing the match that reaches furthest.
 */
export function repeatsAtEnd(items: ArrayLike<number | string>): Int32Array {
  const last = items.length - 1;
  const repeats = new Int32Array(items.length + 1);
  for (let p = 1, furthest = 0; p <= last; p++) {
    const reach = furthest + repeats[furthest];
    let count = p < reach ? Math.min(reach - p, repeats[p - furthest]) : 0;
    while (p + count <= last && items[last - count] === items[last - p - count]) count++;
    repeats[p] = count;
    if (p + count > reach) furthest = p;
  }
  return repeats;
}
