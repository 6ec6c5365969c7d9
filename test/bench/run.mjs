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

if (positionals.length === 1) {
  const compiler = execFileSync("g++", ["-dumpfullversion"], { encoding: "utf8" }).trim();
  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, g++ ${compiler}`;
  console.log(`\n## ${positionals[0]}\n\n${machine}, ${vectorBuild().lanes} lanes`);
  const { report } = await import(`./topics/${positionals[0]}.mjs`);
  await report(values);
} else {
  // A process for each topic, so that none inherits the heap or the compiled code of another.
  for (const topic of positionals.length > 0 ? positionals : topics)
    execFileSync(process.execPath, [here("run.mjs"), topic, ...(values.quick ? ["--quick"] : [])], {
      stdio: "inherit",
    });
}
