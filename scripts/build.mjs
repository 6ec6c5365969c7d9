// Builds dist/, unless it was built from these very sources. It prints nothing, which would corrupt npm pack --json.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { copyLicences } from "./licences.mjs";

const LIBRARIES = {
  index: "src/index.ts",
  node: "src/node/index.ts",
  experiments: "src/experiments/index.ts",
  render: "src/render/index.ts",
  rulesets: "src/rulesets/index.ts",
  values: "src/values/index.ts",
};
const PROGRAMS = { cli: "src/cli/main.ts", worker: "src/node/worker.ts" };
const STAMP = "dist/.sources";

function sourcesHash() {
  const sources = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const files = [
    ...sources.sort().map((file) => `src/${file}`),
    "scripts/build.mjs",
    "package.json",
    "tsconfig.json",
  ];
  return files
    .reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
}

/** Development dependencies are bundled: d3 and the decoder have no CJS build. */
async function buildCode() {
  const { build } = await import("tsup");
  const metafiles = [];
  const common = {
    ...{ config: false, silent: true, target: "es2022", treeshake: true, removeNodeProtocol: false },
    esbuildPlugins: [
      { name: "metafile", setup: ({ onEnd }) => onEnd(({ metafile }) => void metafiles.push(metafile)) },
    ],
    esbuildOptions(options) {
      options.metafile = true;
    },
  };
  // Without splitting, each CJS entry would get its own copy of the shared classes.
  await build({ ...common, entry: LIBRARIES, format: ["esm", "cjs"], splitting: true });
  await build({ ...common, entry: PROGRAMS, format: "esm", splitting: false, treeshake: false });
  await copyLicences(metafiles, "dist");
}

/** tsc writes them with no check of types, in a process of its own, and one bundle serves both formats. */
async function buildDeclarations() {
  const flags =
    "--noEmit false --declaration --emitDeclarationOnly --noCheck --rootDir . --outDir dist/types".split(" ");
  await promisify(execFile)(process.execPath, ["node_modules/typescript/bin/tsc", ...flags]);
  const [{ rollup }, { dts }] = await Promise.all([import("rollup"), import("rollup-plugin-dts")]);
  const input = Object.entries(LIBRARIES).map(([name, file]) => [
    name,
    `dist/types/${file.replace(/ts$/, "d.ts")}`,
  ]);
  const bundle = await rollup({
    input: Object.fromEntries(input),
    plugins: [dts()],
    external: /^[\w@][^/]*(?:\/promises)?$/,
    logLevel: "silent",
  });
  for (const extension of ["d.ts", "d.cts"]) {
    await bundle.write({
      dir: "dist",
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `chunk-[hash].${extension}`,
    });
  }
  rmSync("dist/types", { recursive: true });
}

const hash = sourcesHash();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== hash) {
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([buildDeclarations(), buildCode()]);
  writeFileSync(STAMP, hash);
}
