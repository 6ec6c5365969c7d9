import assert from "node:assert/strict";
import { bestLine, optimalMoves, payoffAt, payoffFunction, payoffTable, strategy } from "scoring-nim";
import { payoffFunctionAsync } from "scoring-nim/node";
import { isolated, memory, race, ratio, row, summary, table, time, timed } from "../measure.mjs";
import { scalar, vector } from "../rivals.mjs";

const ROUNDS = 7;

export const tasks = {
  payoff: (position) => summary(payoffFunction(position)),
  threads: async ({ position, threads }) => summary(await payoffFunctionAsync(position, { threads })),
  refusal: (position) => assert.throws(() => payoffFunction(position), { code: "LIMIT_EXCEEDED" }) ?? null,
};

function solve(position) {
  const { seconds, result } = timed(() => payoffFunction(position));
  return { seconds, result: summary(result) };
}

const versus = (rival, us) => `${time(rival)} (${ratio(rival, us)} ×)`;

function small(position) {
  const [us, ...rivals] = race(
    ROUNDS,
    () => solve(position),
    () => vector(position),
  );
  rivals.push(scalar(position));
  for (const rival of rivals) assert.deepEqual(us.result, rival.result);
  row(`(${position})`, us.result.breakpoints.length, time(us), ...rivals.map((rival) => versus(rival, us)));
}

/** Each round is a cold process, so that the peak memory is the sweep's own. */
function large(position, rounds) {
  const [us, fast] = race(
    rounds,
    () => isolated(import.meta.url, "payoff", position),
    () => vector(position),
  );
  assert.deepEqual(us.result, fast.result);
  row(`(${position})`, us.result.breakpoints.length, time(us), versus(fast, us), memory(us));
}

/** Too large for the baseline. `payoffAt` checks samples: here it takes the band recurrence, and not the sweep. */
function thin() {
  const position = [10000, 9500, 21];
  const us = isolated(import.meta.url, "payoff", position);
  const { breakpoints } = us.result;
  for (const [n, payoff] of breakpoints.filter((_, i) => i % Math.ceil(breakpoints.length / 40) === 0))
    assert.equal(Number(payoffAt(position, n)), payoff);
  row(`(${position})`, breakpoints.length, time(us), "", memory(us));
}

function threads() {
  const position = [500, 421, 237];
  const on = (threads) => () => isolated(import.meta.url, "threads", { position, threads });
  const [one, two] = race(3, on(1), on(2));
  assert.deepEqual(one.result, summary(payoffFunction(position)));
  assert.deepEqual(two.result, one.result);
  row(
    `(${position}), two threads`,
    two.result.breakpoints.length,
    time(two),
    `one thread: ${versus(one, two)}`,
    memory(two),
  );
}

/** Times some work beside the vector build's whole function of (219,171,112), and returns its result. */
function inUnits(name, work, rounds = ROUNDS) {
  const [us, unit] = race(rounds, work, () => vector([219, 171, 112]));
  row(name, time(us), ratio(us, unit));
  return us.result;
}

function hugePiles() {
  // Each is checked against a position that differs by a proved shift, and that the baseline can take.
  for (const [position, smaller, shift] of [
    [[1e14, 37, 22], [180, 37, 22], 1e14 - 180],
    [[1e12, 1e12 - 7], [100, 93], 0],
  ]) {
    const f = inUnits(`(${position})`, () => timed(() => payoffFunction(position)));
    assert.deepEqual(summary(f.shift(-shift)), vector(smaller).result);
  }
}

function play() {
  const position = [219, 171, 112];
  const ask = (question, ...bonus) =>
    inUnits(`\`${question.name}\` of (${position})${bonus.map((n) => ` at N = ${n}`)}`, () =>
      timed(() => question(position, ...bonus)),
    );
  const [moves, line, ranges] = [ask(optimalMoves, "401/2"), ask(bestLine, "401/2"), ask(strategy)];
  assert.ok(line.payoff.equals(payoffFunction(position).at("401/2")));
  assert.deepEqual(line.moves[0], moves[0]);
  assert.deepEqual(ranges.find(({ to }) => to?.gt(200)).moves, moves);
}

function family() {
  const bounds = { piles: 3, maxPile: 64 };
  const count = () => Array.from(payoffTable(bounds), ({ payoff }) => payoff.breakpoints.length);
  assert.equal(inUnits("All 47,905 of three piles up to 64", () => timed(count), 3).length, 47905);
  for (const { position, payoff } of [...payoffTable(bounds)].filter((_, i) => i % 97 === 0))
    assert.deepEqual(summary(payoff), vector(position).result);
}

function refusals() {
  for (const [name, position] of [
    ["(900000,899999,899998)", [900000, 899999, 899998]],
    ["(1,2,...,60)", Array.from({ length: 60 }, (_, i) => i + 1)],
  ]) {
    const refuse = () => isolated(import.meta.url, "refusal", position, ["--max-old-space-size=256"]);
    inUnits(`Refusing the function of ${name} in a 256 MB heap`, refuse, 3);
  }
}

export function report({ quick }) {
  table("Position", "Breakpoints", "Ours", "Vector build", "One N a pass");
  for (const position of [
    [219, 171, 112],
    [255, 170, 85],
    [60, 47, 33, 21],
    [30, 25, 19, 12, 7],
    [15, 13, 12, 10, 7, 6, 4, 3],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  ]) {
    small(position);
  }

  table("Work", "Ours", "In units");
  for (const measure of [hugePiles, play, family, refusals]) measure();
  if (quick) return;

  table("Position", "Breakpoints", "Ours", "Vector build", "Peak memory");
  large([160, 127, 83, 51], 3);
  large([149, 131, 90, 58], 1);
  large([500, 421, 237], 3);
  large([2000, 1900, 21], 1);
  large([1000, 850, 470], 1);
  thin();
  threads();
}
