import assert from "node:assert/strict";
import {
  bestLine,
  candyNimValue,
  optimalMoves,
  payoffAt,
  payoffFunction,
  payoffTable,
  strategy,
} from "scoring-nim";
import { payoffFunctionAsync } from "scoring-nim/node";
import { isolated, memory, race, ratio, row, summary, table, time, timed } from "../measure.mjs";
import { differentPiles, mixedPiles } from "../positions.mjs";
import { scalar, vector } from "../rivals.mjs";

const ROUNDS = 7;
const SEED = 2027;

export const tasks = {
  payoff: (position) => summary(payoffFunction(position)),
  threads: async ({ position, threads }) =>
    summary(await payoffFunctionAsync(position, { threads, maxMemory: 2 ** 24 })),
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
  const [first] = race(3, () => isolated(import.meta.url, "payoff", position));
  for (const other of [...rivals, first]) assert.deepEqual(us.result, other.result);
  const speeds = rivals.map((rival) => versus(rival, us));
  row(`(${position})`, us.result.breakpoints.length, time(us), ...speeds, time(first), memory(first));
}

/** Our speeds against the vector build, on random positions of so many different piles up to `max`. */
function random(piles, max, count, rounds) {
  const speeds = differentPiles(piles, max, count, SEED).map((position) => {
    const [us, fast] = race(
      rounds,
      () => solve(position),
      () => vector(position),
    );
    assert.deepEqual(us.result, fast.result);
    return { position, speed: ratio(fast, us) };
  });
  speeds.sort((a, b) => a.speed - b.speed);
  const [slowest, median, fastest] = [0, count >> 1, count - 1].map((i) => speeds[i]);
  row(
    `${count} of ${piles} piles up to ${max}`,
    `${slowest.speed} at (${slowest.position})`,
    median.speed,
    fastest.speed,
  );
}

function agreement(count) {
  for (const position of mixedPiles(count, SEED))
    assert.deepEqual(summary(payoffFunction(position)), vector(position).result, `(${position})`);
  console.log(
    `\nThe vector build gives the same function on ${count} random positions, with ones, equal piles and dominant piles.`,
  );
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
  // The memory leaves no room for the far table, so the strips are shared out.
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

function playFourPiles() {
  const position = [60, 47, 33, 21];
  const ranges = inUnits(`\`strategy\` of (${position})`, () => timed(() => strategy(position)));
  assert.deepEqual(ranges.at(-1).moves, optimalMoves(position, Infinity));
  const lost = [60, 47, 33, 50];
  const candy = inUnits(`\`candyNimValue\` of (${lost})`, () => timed(() => candyNimValue(lost)));
  const [n, payoff] = vector(lost).result.breakpoints.at(-1);
  assert.equal(candy, n + payoff);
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
  table("Position", "Breakpoints", "Ours", "Vector build", "One N a pass", "First call", "Peak memory");
  for (const position of [
    [219, 171, 112],
    [255, 170, 85],
    [60, 47, 33, 21],
    [57, 52, 47, 41],
    [30, 25, 19, 12, 7],
    [15, 13, 12, 10, 7, 6, 4, 3],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  ]) {
    small(position);
  }

  table("Random positions", "Least speed", "Median", "Greatest");
  for (const [piles, max] of [
    [4, 100],
    [5, 50],
    [6, 35],
    [7, 28],
    [8, 24],
  ])
    random(piles, max, quick ? 5 : 21, quick ? 3 : 5);
  agreement(quick ? 100 : 2000);

  table("Work", "Ours", "In units");
  for (const measure of [hugePiles, play, playFourPiles, family, refusals]) measure();
  if (quick) return;

  table("Position", "Breakpoints", "Ours", "Vector build", "Peak memory");
  large([160, 127, 83, 51], 3);
  large([149, 131, 90, 58], 3);
  large([500, 421, 237], 3);
  large([2000, 1900, 21], 1);
  large([1000, 850, 470], 1);
  thin();
  threads();
}
