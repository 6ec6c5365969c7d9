#!/usr/bin/env node
import { ScoringNimError } from "../errors.js";
import { oneLine } from "../render/escape.js";
import { createProgram } from "./program.js";

function messageOf(error: unknown): string {
  if (!(error instanceof ScoringNimError)) return error instanceof Error ? error.message : String(error);
  // The library names its options as code does, and here they are flags.
  const options = /\b(max|min)(Work|Memory|Positions|Moves|Steps|Pile|Stones|Heap|Length)\b/g;
  return error.message
    .replace(options, (_, bound, name) => `--${bound}-${name.toLowerCase()}`)
    .replace("loopyOutcome from scoring-nim/values", '"scoring-nim draws"');
}

function fail(error: unknown): never {
  // A reader that has seen enough, such as head, is no fault.
  const cause = error instanceof ScoringNimError ? error.cause : error;
  if ((cause as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit(0);
  process.stderr.write(`error: ${messageOf(error).split("\n").map(oneLine).join("\n")}\n`);
  process.exit(1);
}

process.stdout.on("error", fail);
createProgram().parseAsync().catch(fail);
