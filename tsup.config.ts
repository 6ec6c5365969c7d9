import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { defineConfig, type Options } from "tsup";
import { copyLicences } from "./scripts/licences.mjs";

/** Development dependencies are bundled, as d3 and the decoder have no CJS build. Their licences go with them. */
const licences: Plugin = {
  name: "licences",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => metafile && copyLicences([metafile], "dist"));
  },
};

/**
 * esbuild writes a class that names itself as `var A = class _A`, and users would see `_A`. Its `keepNames` mends
 * that, but defeats tree-shaking.
 */
const ownClassNames: NonNullable<Options["plugins"]>[number] = {
  name: "own-class-names",
  renderChunk(code) {
    const names = Array.from(code.matchAll(/= class _(\w+)/g), ([, name]) => name);
    if (names.length > 0) return { code: code.replace(new RegExp(`\\b_(${names.join("|")})\\b`, "g"), "$1") };
  },
};

/** The bundled decoder takes TextDecoder to be a global, which under Jest with jsdom it is not. */
const textDecoder: Plugin = {
  name: "text-decoder",
  setup(build) {
    build.onLoad({ filter: /bytes.utf8\.node\.js$/ }, ({ path }) => ({
      contents: `import { TextDecoder } from "node:util";\n${readFileSync(path, "utf8")}`,
    }));
  },
};

/** No chunk has an effect of its own, so a user's bundler would drop these imports, with a warning for each. */
const noBareImports: NonNullable<Options["plugins"]>[number] = {
  name: "no-bare-imports",
  renderChunk: (code) => ({ code: code.replace(/^import "\.\/chunk-\w+\.js";\n/gm, "") }),
};

const common: Options = {
  target: "es2022",
  removeNodeProtocol: false,
  // This inlines constants, which a user's bundler cannot do once they are variables. Names are kept.
  minifySyntax: true,
  esbuildPlugins: [licences, textDecoder],
  plugins: [ownClassNames, noBareImports],
};

export default defineConfig([
  {
    ...common,
    entry: {
      index: "src/index.ts",
      node: "src/node/index.ts",
      experiments: "src/experiments/index.ts",
      render: "src/render/index.ts",
      rulesets: "src/rulesets/index.ts",
      values: "src/values/index.ts",
    },
    format: ["esm", "cjs"],
    // Without splitting, each CJS entry would get its own copy of the shared classes.
    splitting: true,
    treeshake: true,
    // `npm run typecheck` checks the types.
    dts: { compilerOptions: { noCheck: true, ignoreDeprecations: "6.0" } },
    // The programs are built at the same time, so they are spared.
    clean: ["!cli.js", "!worker.js", "!*.LICENSE"],
  },
  {
    ...common,
    entry: { cli: "src/cli/main.ts", worker: "src/node/worker.ts" },
    format: "esm",
    splitting: false,
  },
]);
