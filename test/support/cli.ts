import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs the built command. A string of arguments is split at its spaces. */
export function cli(args, options = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  return spawnSync(process.execPath, [CLI, ...words], { encoding: "utf8", input: "", ...options });
}

export function startCli(args, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args.split(" ")], options);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const ended = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve({ status, signal, stderr })),
  );
  return { child, ended };
}

/** A folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "scoring-nim-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
