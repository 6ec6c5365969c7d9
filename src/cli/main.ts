#!/usr/bin/env node
import { run } from "./run.js";

// A failed write also reaches whoever made it.
process.stdout.on("error", () => {});
const status: number = await run(process.argv.slice(2), process);
// A user's ruleset may have left something open.
if (status !== 0) process.exit(status);
