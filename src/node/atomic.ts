import { randomUUID } from "node:crypto";
import { mkdir, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** Writes a file so that it holds either all of the text or what it held before, however the run ends. */
export async function writeAtomically(
  path: string,
  text: string | AsyncIterable<string>,
  signal?: AbortSignal,
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or a pipe must be written to, not replaced.
  if (existing && !existing.isFile()) return writeFile(path, text, { signal });

  const target = existing ? await realpath(path) : path;
  await mkdir(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomUUID()}.tmp`);
  const file = await open(temporary, "wx", existing?.mode);
  try {
    await writeFile(file, text, { signal });
    await file.sync();
    await file.close();
    await rename(temporary, target);
  } finally {
    await file.close();
    await rm(temporary, { force: true });
  }
}
