import { copyFile } from "node:fs/promises";
import { defineConfig } from "tsup";

const libraries = {
  index: "src/index.ts",
  node: "src/node/index.ts",
  experiments: "src/experiments/index.ts",
  render: "src/render/index.ts",
  rulesets: "src/rulesets/index.ts",
  values: "src/values/index.ts",
};

// The d3 modules have no CJS build, so what the figures use of these is bundled, and the licences go along.
const BUNDLED = ["d3-array", "d3-color", "d3-interpolate", "d3-scale-chromatic", "fflate"];

// Without splitting, each CJS entry would get its own copy of the shared classes.
const common = { target: "es2022", splitting: true, treeshake: true, removeNodeProtocol: false } as const;

export default defineConfig([
  {
    ...common,
    entry: libraries,
    format: ["esm", "cjs"],
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    onSuccess: async () => {
      for (const name of BUNDLED) await copyFile(`node_modules/${name}/LICENSE`, `dist/${name}.LICENSE`);
    },
  },
  {
    ...common,
    entry: { cli: "src/cli/main.ts", worker: "src/node/worker.ts" },
    format: "esm",
    splitting: false,
  },
]);
