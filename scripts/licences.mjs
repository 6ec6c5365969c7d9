import { copyFile, mkdir, readdir } from "node:fs/promises";
import { basename, join } from "node:path";

/** Copies the licence of each package of which any code is bundled, by esbuild's metafiles. */
export async function copyLicences(metafiles, destination) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  await mkdir(destination, { recursive: true });
  for (const folder of new Set(folders)) {
    const licence = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${basename(folder)} is bundled, but has no licence file.`);
    await copyFile(join(folder, licence), join(destination, `${basename(folder)}.LICENSE`));
  }
}
