// What we are measured against: the C++ baseline. Each form of it is built when it is first needed.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { here, race, scratch } from "./measure.mjs";

function once(make) {
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

function baseline(lanes) {
  const program = join(scratch(), "sweep");
  const flags = ["-O3", "-march=native", "-Wno-psabi", `-DLANES=${lanes}`];
  execFileSync("g++", [...flags, "-o", program, here("sweep.cpp")]);
  return (position) => {
    const { seconds, ...result } = JSON.parse(execFileSync(program, position.map(String)));
    return { seconds, result };
  };
}

const scalarBuild = once(() => baseline(1));

/** The fastest width. A vector wider than the processor's registers is several times slower, which would flatter us. */
export const vectorBuild = once(() => {
  const builds = [8, 16, 32].map((lanes) => {
    const solve = baseline(lanes);
    return { lanes, solve, seconds: race(3, () => solve([150, 120, 80]))[0].seconds };
  });
  return builds.sort((a, b) => a.seconds - b.seconds)[0];
});

export const scalar = (position) => scalarBuild()(position);
export const vector = (position) => vectorBuild().solve(position);
