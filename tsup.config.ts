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

// Without splitting, each CJS entry would get its own copy of the shared classes.
const common = { target: "es2022", splitting: true, treeshake: true, removeNodeProtocol: false } as const;

export default defineConfig([
  {
    ...common,
    entry: libraries,
    format: ["esm", "cjs"],
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    // d3-array has no CJS build, so its tick function is bundled, and its licence goes along.
    onSuccess: () => copyFile("node_modules/d3-array/LICENSE", "dist/d3-array.LICENSE"),
  },
  {
    ...common,
    entry: { cli: "src/cli/main.ts", worker: "src/node/worker.ts" },
    format: "esm",
    splitting: false,
  },
]);
