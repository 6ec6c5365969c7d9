// Gathers peaks into as few runs as it can find.
import { findProgressions } from "../../piecewise/find-progressions.js";
import { byHeight } from "../../piecewise/peaks.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import { exactPeaks, type IntegerPeaks } from "./profile.js";

export function sawtoothOf(peaks: IntegerPeaks): Sawtooth {
  const lone = new Map(peaks.lone);
  const runs = peaks.runs.map((run) => ({ ...run }));
  // Each run takes in the peaks and the runs that continue it.
  for (const run of runs) {
    const { step, height } = run;
    const take = (N: bigint): boolean => lone.get(N) === height && lone.delete(N);
    if (run.count === 0n) continue;
    for (; take(run.first - step); run.first -= step) run.count++;
    for (;;) {
      while (take(run.first + run.count * step)) run.count++;
      const N = run.first + run.count * step;
      const next = runs.find(
        (to) => to.first === N && to.step === step && to.height === height && to.count > 0n,
      );
      if (!next) break;
      run.count += next.count;
      next.count = 0n;
    }
  }
  const { rays } = peaks;
  const others = byHeight(exactPeaks({ runs: [], lone, rays }).runs).flatMap((level) =>
    findProgressions(level.map(({ first }) => first)).map((run) => ({ ...run, height: level[0].height })),
  );
  return Sawtooth.fromPeaks([...exactPeaks({ runs, lone: new Map(), rays }).runs, ...others], rays);
}
