import assert from "node:assert/strict";
import { bestLine, optimalMoves, payoffFunction, payoffTable, strategy } from "scoring-nim";
import { payoffFunctionAsync } from "scoring-nim/node";
import { isolated, memory, race, ratio, row, summary, table, time, timed } from "../measure.mjs";
import { scalar, vector } from "../rivals.mjs";

const ROUNDS = 7;

export const tasks = {
  payoff: (position) => summary(payoffFunction(position)),
  threads: async ({ position, threads }) => summary(await payoffFunctionAsync(position, { threads })),
  refusal(position) {
    try {
      return payoffFunction(position);
    } catch (error) {
      return error.code;
    }
  },
};

function ours(position) {
  const { seconds, result } = timed(() => payoffFunction(position));
  return { seconds, result: summary(result) };
}

function oneThread(position) {
  const [us, slow, fast] = race(ROUNDS, ...[ours, scalar, vector].map((solve) => () => solve(position)));
  assert.deepEqual(us.result, slow.result);
  assert.deepEqual(us.result, fast.result);
  row(
    `(${position})`,
    us.result.breakpoints.length,
    time(us),
    time(slow),
    time(fast),
    ratio(slow, us),
    ratio(fast, us),
  );
}

function threads() {
  const position = [500, 421, 237];
  const on = (threads) => () => isolated(import.meta.url, "threads", { position, threads });
  const [one, two, fast] = race(3, on(1), on(2), () => vector(position));
  assert.deepEqual(one.result, fast.result);
  assert.deepEqual(two.result, fast.result);
  row(`(${position}), one thread`, time(one), `vector build: ${time(fast)}`, ratio(fast, one), memory(one));
  row(`(${position}), two threads`, time(two), `one thread: ${time(one)}`, ratio(one, two), memory(two));
}

function largest() {
  const position = [1000, 850, 470];
  const [us, fast] = race(
    1,
    () => isolated(import.meta.url, "payoff", position),
    () => vector(position),
  );
  assert.deepEqual(us.result, fast.result);
  row(
    `(${position}), one thread, once`,
    time(us),
    `vector build: ${time(fast)}`,
    ratio(fast, us),
    memory(us),
  );
}

function hugePiles() {
  // Each is checked against a position that differs by a proved shift, and that the baseline can take.
  for (const [position, small, shift] of [
    [[1e14, 37, 22], [180, 37, 22], 1e14 - 180],
    [[1e12, 1e12 - 7], [100, 93], 0],
  ]) {
    const [us, yardstick] = race(
      5 * ROUNDS,
      () => ours(position),
      () => ours([180, 37, 22]),
    );
    assert.deepEqual(summary(payoffFunction(position).shift(-shift)), vector(small).result);
    row(`(${position})`, time(us), `(180,37,22): ${time(yardstick)}`, ratio(yardstick, us), "");
  }
}

function oneBonus() {
  const position = [219, 171, 112];
  const [whole, moves, line, all] = race(
    ROUNDS,
    () => timed(() => payoffFunction(position)),
    () => timed(() => optimalMoves(position, "401/2")),
    () => timed(() => bestLine(position, "401/2")),
    () => timed(() => strategy(position)),
  );
  assert.ok(line.result.payoff.equals(whole.result.at("401/2")));
  assert.deepEqual(line.result.moves[0], moves.result[0]);
  assert.deepEqual(all.result.find(({ to }) => to?.gt(200)).moves, moves.result);
  for (const [name, run] of Object.entries({ optimalMoves: moves, bestLine: line, strategy: all })) {
    const work = `\`${name}\` of (${position})${run === all ? "" : " at N = 401/2"}`;
    row(work, time(run), `its function: ${time(whole)}`, ratio(whole, run), "");
  }
}

function family() {
  const read = (f) => f.breakpoints.reduce((sum, { x, y }) => sum + x.n + y.n, 0n);
  const entries = () => payoffTable({ piles: 3, maxPile: 64 });
  const all = [...entries()];
  const sample = all.filter((_, i) => i % 97 === 0);
  const [shared, alone] = race(
    3,
    () => timed(() => Array.from(entries(), ({ payoff }) => read(payoff))),
    () => timed(() => sample.map(({ position }) => read(payoffFunction(position)))),
  );
  assert.equal(all.length, 47905);
  for (const { position, payoff } of sample) assert.deepEqual(summary(payoff), vector(position).result);
  assert.deepEqual(
    alone.result,
    shared.result.filter((_, i) => i % 97 === 0),
  );
  const scaled = { seconds: (alone.seconds * all.length) / sample.length };
  row(
    "All 47,905 of three piles up to 64",
    time(shared),
    `each alone: ${time(scaled)}`,
    ratio(scaled, shared),
    "",
  );
}

function refusals() {
  const sixty = Array.from({ length: 60 }, (_, i) => i + 1);
  for (const [name, position] of [
    ["(900000,899999,899998)", [900000, 899999, 899998]],
    ["(1,2,...,60)", sixty],
  ]) {
    const run = isolated(import.meta.url, "refusal", position, ["--max-old-space-size=256"]);
    assert.equal(run.result, "LIMIT_EXCEEDED");
    row(`Refusing ${name} in a 256 MB heap`, time(run), "", "", memory(run));
  }
}

export function report({ quick }) {
  table(
    "Position",
    "Breakpoints",
    "Ours",
    "One N a pass",
    "Vector",
    "Speed against one N",
    "Speed against vector",
  );
  for (const position of [
    [219, 171, 112],
    [255, 170, 85],
    [60, 47, 33, 21],
    [30, 25, 19, 12, 7],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  ]) {
    oneThread(position);
  }
  table("Work", "Ours", "Beside", "Speed against that", "Peak memory");
  for (const measure of [hugePiles, oneBonus, family, refusals, ...(quick ? [] : [threads, largest])])
    measure();
}
