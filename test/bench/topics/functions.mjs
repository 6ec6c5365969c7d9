// The public operations on functions, as a user's own recurrence calls them. RIVAL names another build to stand beside.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { isolated, race, ratio, row, table, time, timed } from "../measure.mjs";

/** Two piles, where a move scores `points(take)`. */
function twoPiles({ PiecewiseLinear }, size, points) {
  const known = new Map();
  const f = (x, y) => {
    const key = x * (size + 1) + y;
    let best = known.get(key);
    if (best) return best;
    for (let move = 1; move <= x + y; move++) {
      const take = move <= x ? move : move - x;
      const gain = (move <= x ? f(x - take, y) : f(x, y - take)).negate().shift(points(take));
      best = best ? best.max(gain) : gain;
    }
    best ??= PiecewiseLinear.line(-1, 0);
    known.set(key, best);
    return best;
  };
  return f(size, size - 1);
}

/** One heap, where what follows a move is worth 4/5 as much. */
function discounted({ PiecewiseLinear }, size) {
  const known = [PiecewiseLinear.line(-1, 0)];
  for (let heap = 1; heap <= size; heap++)
    known.push(PiecewiseLinear.max(...known.map((f, left) => f.scale("-4/5").shift(heap - left))));
  return known[size];
}

function operation(name, operand) {
  return ({ payoffFunction }) => {
    const f = payoffFunction([301, 300, 1]).shift(-1.5);
    const g = payoffFunction([201, 200, 1]).translate(1);
    let result;
    for (let i = 0; i < 1000; i++) result = f[name](operand ?? g);
    return result;
  };
}

const WORK = {
  "Two piles of 55, whole points": (library) => twoPiles(library, 55, (take) => take),
  "Two piles of 120, the first run": (library) => twoPiles(library, 120, (take) => take),
  "Two piles of 40, points in sevenths": (library) => twoPiles(library, 40, (take) => `${take}/7`),
  "Two piles of 40, points near 10^20": (library) =>
    twoPiles(library, 40, (take) => 10n ** 20n + BigInt(take)),
  "One heap of 110, with a `scale` at each move": (library) => discounted(library, 110),
  "1,000 × `add`, on 600 and 400 pieces": operation("add"),
  "1,000 × `sub`": operation("sub"),
  "1,000 × `abs`": operation("abs"),
  "1,000 × `translate`": operation("translate", 3),
  "1,000 × `reflect`": operation("reflect", "1/2"),
  "Whole points, after bigints have passed through the code": (library) =>
    twoPiles(library, 55, (take) => take),
  "10,000 × `payoffFunction`, of up to four piles of up to 7": ({ payoffFunction }) => {
    let total = 0;
    for (let i = 0; i < 10_000; i++)
      total += payoffFunction([...((i * 2731) % 4096).toString(8)].map(Number)).breakpoints.length;
    return total;
  },
};

export const tasks = {
  async work({ name, entry }) {
    const library = await import(entry);
    if (name.includes("after bigints")) twoPiles(library, 20, (take) => 10n ** 20n + BigInt(take));
    // The best of several rounds leaves out the engine's compiling, which a row for the first run includes.
    const [{ seconds, result }] = race(name.includes("first run") ? 1 : 5, () =>
      timed(() => WORK[name](library)),
    );
    return { seconds, text: JSON.stringify(result) };
  },
};

const run = (name, entry) => () => {
  const { result } = isolated(import.meta.url, "work", { name, entry });
  return { seconds: result.seconds, result: result.text };
};

export function report() {
  const rival = process.env.RIVAL && pathToFileURL(process.env.RIVAL).href;
  table("Work", "Ours", ...(rival ? ["The other build", "Speed"] : []));
  for (const name of Object.keys(WORK)) {
    const [us, other] = race(4, run(name, "scoring-nim"), ...(rival ? [run(name, rival)] : []));
    if (other) assert.equal(us.result, other.result);
    row(name, time(us), ...(other ? [time(other), ratio(other, us)] : []));
  }
}
