// Builds the explorer into docs/site, from the library's source.
import { copyFile, readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const options = { bundle: true, minify: true, target: "es2022", metafile: true };
const worker = await build({ ...options, entryPoints: ["docs/explorer/solving/worker.ts"], write: false });
const page = await build({
  ...options,
  entryPoints: { explorer: "docs/explorer/main.ts", style: "docs/explorer/styles/page.css" },
  outdir: "docs/site",
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
});
await copyFile("docs/explorer/index.html", "docs/site/index.html");

// Each package of which any code is bundled brings its licence.
const folders = [worker, page]
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap(({ inputs }) => Object.entries(inputs))
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
for (const folder of new Set(folders)) {
  const licence = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`The page bundles ${basename(folder)}, which has no licence file.`);
  await copyFile(join(folder, licence), `docs/site/${basename(folder)}.LICENSE`);
}
