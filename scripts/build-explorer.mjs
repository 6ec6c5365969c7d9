// Builds the explorer into docs/site, from the library's source.
import { copyFile } from "node:fs/promises";
import { build } from "esbuild";
import { copyLicences } from "./licences.mjs";

const options = { bundle: true, minify: true, target: "es2022", metafile: true };
const worker = await build({ ...options, entryPoints: ["src/explorer/solving/worker.ts"], write: false });
const page = await build({
  ...options,
  entryPoints: { explorer: "src/explorer/main.ts", style: "src/explorer/styles/page.css" },
  outdir: "docs/site",
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
});
await copyFile("src/explorer/index.html", "docs/site/index.html");

await copyLicences([worker.metafile, page.metafile], "docs/site");
