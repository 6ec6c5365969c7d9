import assert from "node:assert/strict";
import { domineering, phutball } from "scoring-nim/rulesets";
import { legalComplex, lexicode, loopyOutcome, richmanValue } from "scoring-nim/values";
import { isolated, memory, race, ratio, row, table, time } from "../measure.mjs";

const PITCH = "...|...|.o.|...|...";
const VERTICES = 500;
const other = { left: "right", right: "left" };

/** A number below `size` that looks random. */
function scramble(seed, size) {
  const mixed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39) >>> 3) % size;
}

/** Every 16th vertex is an end. Elsewhere a player steps to the next vertex, or to one of two far ones. */
function randomGraph(size) {
  return {
    partizan: true,
    key: (vertex) => vertex,
    moves(vertex, player) {
      if (vertex % 16 === 15) return [];
      const seed = 4 * vertex + (player === "left" ? 0 : 2);
      const targets = [(vertex + 1) % size, scramble(seed, size), scramble(seed + 1, size)];
      if (vertex % 16 === 14) targets.push((vertex + 2) % size);
      return targets.map((to) => ({ points: 0, to }));
    },
    terminalPayoff: (vertex, player) => ((vertex % 32 === 15) === (player === "left") ? 1 : -1),
  };
}

const games = {
  small: [randomGraph(1e5), 0],
  large: [randomGraph(1e6), 0],
  phutball: [phutball(), PITCH],
};

/** Left has won at the vertex 0 and Right at 1. Elsewhere each has two moves. */
const auction = {
  partizan: true,
  key: (vertex) => vertex,
  moves(vertex, player) {
    if (vertex < 2) return [];
    const seed = 4 * vertex + (player === "left" ? 0 : 2);
    const targets =
      vertex % 50 === 0 ? [(vertex / 50) % 2] : [seed, seed + 1].map((n) => scramble(n, VERTICES));
    return targets.map((to) => ({ points: 0, to }));
  },
  terminalPayoff: (vertex, player) => ((vertex === 0) === (player === "left") ? 1 : -1),
};

export const tasks = {
  idle: () => null,
  draws: (name) => loopyOutcome(...games[name]),
  /** The same method, on plain objects. */
  plainDraws(name) {
    const [{ moves, key, terminalPayoff }, start] = games[name];
    const seen = { left: new Map(), right: new Map() };
    const turns = [];
    const turnOf = (position, player) => {
      let turn = seen[player].get(key(position));
      if (!turn) {
        turn = { position, player, before: [], untried: 0, sign: 0 };
        seen[player].set(key(position), turn);
        turns.push(turn);
      }
      return turn;
    };
    const [left, right] = [turnOf(start, "left"), turnOf(start, "right")];
    for (const turn of turns) {
      for (const { to } of moves(turn.position, turn.player)) {
        turnOf(to, other[turn.player]).before.push(turn);
        turn.untried++;
      }
    }
    const decided = turns.filter(({ untried }) => untried === 0);
    for (const end of decided) {
      const payoff = terminalPayoff(end.position, end.player);
      end.sign = Number(payoff.at?.(1) ?? payoff);
    }
    for (const { before, sign } of decided) {
      for (const turn of before) {
        if (turn.sign !== 0 || (sign > 0 && --turn.untried > 0)) continue;
        turn.sign = -sign;
        decided.push(turn);
      }
    }
    const word = ({ sign }) => ["lose", "draw", "win"][sign + 1];
    return { left: word(left), right: word(right) };
  },
  bidding() {
    const value = richmanValue(auction, 2);
    return { value: Number((value.n << 64n) / value.d) / 2 ** 64, digits: `${value.d}`.length };
  },
  /** Iterates the equations in floats until nothing changes. */
  plainBidding() {
    const shares = Array.from({ length: VERTICES }, (_, vertex) => Math.min(vertex, 1));
    const after = (vertex, player) => auction.moves(vertex, player).map(({ to }) => shares[to]);
    for (let isFalling = true; isFalling; ) {
      isFalling = false;
      for (let vertex = 2; vertex < VERTICES; vertex++) {
        const share = (Math.min(...after(vertex, "left")) + Math.max(...after(vertex, "right"))) / 2;
        isFalling ||= share < shares[vertex];
        shares[vertex] = share;
      }
    }
    return shares[2];
  },
  complex: () => legalComplex(domineering(), "....|....|....|....").fVector.reduce((a, b) => a + b),
  golay: () => lexicode(24, 8).dimension,
};

const run = (task, input) => () => isolated(import.meta.url, task, input);

export function report() {
  const [idle] = race(1, run("idle"));
  const draws = {};
  table("Work", "Ours", "Beside", "Speed against that", "Peak memory");
  for (const [name, game, rounds] of [
    ["Draws, a graph of 100,000 positions", "small", 3],
    ["Draws, a graph of 1,000,000 positions", "large", 2],
    ["Draws, Phutball 5×3", "phutball", 2],
  ]) {
    const [us, plain] = race(rounds, run("draws", game), run("plainDraws", game));
    assert.deepEqual(us.result, plain.result);
    draws[game] = us;
    row(name, time(us), `on plain objects: ${time(plain)}, ${memory(plain)}`, ratio(plain, us), memory(us));
  }

  const [exact, floats] = race(3, run("bidding"), run("plainBidding"));
  assert.ok(Math.abs(exact.result.value - floats.result) < 1e-12);
  const work = `Bidding, ${VERTICES} vertices with cycles: a denominator of ${exact.result.digits} digits`;
  row(work, time(exact), `in floats, not exact: ${time(floats)}`, ratio(floats, exact), memory(exact));

  const [complex, golay] = race(3, run("complex"), run("golay"));
  assert.deepEqual([complex.result, golay.result], [10_012, 12]);
  row("The legal complex of Domineering, 4×4", time(complex), "", "", memory(complex));
  row("The lexicode (24, 8)", time(golay), "", "", memory(golay));

  const { small, large } = draws;
  const growth = (large.megabytes - idle.megabytes) / (small.megabytes - idle.megabytes);
  console.log(
    `\nDraws on ten times the positions take ${ratio(large, small)} times the time, and ${growth.toPrecision(3)} times the memory above the ${memory(idle)} of an idle process.`,
  );
}
