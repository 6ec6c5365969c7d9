// Builds the explorer into docs/site, from the built package.
import { copyFile } from "node:fs/promises";
import { build } from "esbuild";

const options = { bundle: true, minify: true, target: "es2022" };
const worker = await build({ ...options, entryPoints: ["docs/explorer/worker.ts"], write: false });
await build({
  ...options,
  entryPoints: ["docs/explorer/main.ts"],
  outfile: "docs/site/explorer.js",
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
});
for (const file of ["index.html", "style.css"]) await copyFile(`docs/explorer/${file}`, `docs/site/${file}`);
await copyFile("dist/d3-array.LICENSE", "docs/site/d3-array.LICENSE");
await copyFile("node_modules/fraction.js/LICENSE", "docs/site/fraction.js.LICENSE");
