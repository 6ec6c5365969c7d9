// Measures the built package beside its rivals, and checks every result. See docs/benchmark.md.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parse } from "node:path";
import { parseArgs } from "node:util";
import { here } from "./measure.mjs";
import { vectorBuild } from "./rivals.mjs";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});
const topics = readdirSync(here("topics")).map((file) => parse(file).name);
const stray = positionals.find((topic) => !topics.includes(topic));
if (stray) throw new Error(`There is no topic "${stray}". The topics are ${topics.join(", ")}.`);

const compiler = execFileSync("g++", ["-dumpfullversion"], { encoding: "utf8" }).trim();
console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, g++ ${compiler}, ${vectorBuild().lanes} lanes`,
);
for (const topic of positionals.length > 0 ? positionals : topics) {
  console.log(`\n## ${topic}`);
  const { report } = await import(`./topics/${topic}.mjs`);
  await report(values);
}
