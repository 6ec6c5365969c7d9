// What we are measured against: the C++ baseline, and the first release. Each is built when it is first needed.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { here, race, scratch } from "./measure.mjs";

const RELEASE = "8a8eacf";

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

/** The URL of a module with the main and rulesets entries of version 0.1.0, built from the git history. */
export const released = once(() => {
  const [cwd, root] = [scratch(), here("../..")];
  execFileSync("tar", ["-x"], {
    cwd,
    input: execFileSync("git", ["archive", RELEASE, "src"], { cwd: root }),
  });
  execFileSync(
    join(root, "node_modules/.bin/esbuild"),
    ["--bundle", "--format=esm", "--outfile=release.mjs", "--log-level=error"],
    {
      cwd,
      input: 'export * from "./src/index.ts"; export * from "./src/rulesets/index.ts";',
      env: { ...process.env, NODE_PATH: join(root, "node_modules") },
    },
  );
  return pathToFileURL(join(cwd, "release.mjs")).href;
});
