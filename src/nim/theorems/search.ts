// Finds the steps that cut a family into cells: "The search" in docs/proofs/theorem-proofs.md.
// It may guess, since the checker takes each step or refuses it.
import { pastFixedLimit } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import type { Position } from "../../piles/position.js";
import { type AffineCell, type Pencil, Pencils, type ProofStep } from "./checker/cells.js";
import { orderOf } from "./checker/integers.js";
import { LevelMap } from "./checker/level-map.js";
import { findHorizon } from "./horizon.js";

/** At m = M, a number a + b·m shows both a and b. */
const M: number = 2 ** 26;
/** How many levels to look ahead, and how often to peel for one step, before giving up. */
const PATIENCE: number = 2 ** 12;
/** A single bonus walks through so few rounds. */
const FEW_ROUNDS = 4;

/** Each step that the checker took, with the cells that it gave. */
export function* searchCells(rest: Position, meter: Meter): Generator<[ProofStep, AffineCell[]]> {
  const map = new LevelMap(rest, meter);
  const pencils = new Pencils(map);
  let peels = 0;

  /** Takes a step, after peeling off the small m for which it fails. */
  function* insist(stepNow: () => ProofStep): Generator<[ProofStep, AffineCell[]]> {
    for (let tries = 0; tries < PATIENCE; tries++, peels++) {
      const step = stepNow();
      const cells = pencils.take(step);
      if (cells) return yield [step, cells];
      if (!pencils.take(["peel"])) break;
      yield [["peel"], []];
    }
    throw noPattern();
  }

  for (let pencil = pencils.current; pencil; pencil = pencils.current) {
    const [walk, step] = lookAhead(pencil, map);
    const stride = pencil.N[1] === 0 ? walk : 1;
    peels = 0;
    for (let left = walk; left > 0; left -= stride) yield* insist(() => ["phase", stride, 1, 0]);
    yield* insist(() =>
      step[0] === "phase" ? ["phase", step[1], step[2] + peels * step[3], step[3]] : step,
    );
  }
}

const noPattern = (): Error =>
  pastFixedLimit("The search found no round of levels that repeats", PATIENCE + 1, PATIENCE);

/** How many levels to walk until a round begins to repeat for long, and the step that passes over its repeats. */
function lookAhead({ N, c }: Pencil, map: LevelMap): [number, ProofStep] {
  const { meter } = map;
  const seen = [c[0].map((x, i) => x + M * c[1][i])];
  const k = seen[0].slice();
  /** For each length of round, the level until which it repeats, if that is too soon to jump. */
  const busy = new Int32Array(PATIENCE);
  for (let level = 1; level < PATIENCE; level++) {
    meter.requireMoreMemory(level * k.byteLength);
    const now = seen[level - 1].slice();
    map.step(now, k, 1, N[0] + M * N[1]);
    seen.push(now);
    for (let P = 1; 2 * P <= level; P++) {
      if (busy[P] > level) continue;
      const walk = level - 2 * P;
      const start = seen[walk];
      const middle = seen[walk + P];
      let i = now.length - 1;
      while (i >= 0 && now[i] - middle[i] === middle[i] - start[i]) i--;
      if (i >= 0) continue;
      const drift = middle.map((x, at) => x - start[at]);
      const horizon = findHorizon(map, start, drift, P);
      if (!horizon) continue;
      const { gap, rate } = horizon;
      if (gap === Infinity) return [walk, ["last", P]];
      const b = Math.round(gap / M);
      const J = Math.floor((gap - b * M) / rate) + 1;
      if (b % rate !== 0) return [walk, ["split", orderOf(b, rate)]];
      if (b > 0 || (N[1] === 0 && J > FEW_ROUNDS)) return [walk, ["phase", P, J, b / rate]];
      busy[P] = level + (J - 1) * P;
    }
  }
  throw noPattern();
}
