import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { write } from "../../src/cli/output/write.js";
import { cli, scratch, spawnCli, startCli, streams } from "../support/cli.js";

/** One stone pays N + 1. */
const [ONE, ITS_FORMULA] = ["1 -f formula", "N + 1\n"];
const HOURS = "9000 8500 4700 --max-work Infinity --max-memory 1e10";
const SHARD = "5 4 2 --shard 1/2";
const textOf = (...path) => fs.readFileSync(join(...path), "utf8");
const onLinux = test.runIf(process.platform === "linux");

test("--output takes its format from the extension, and a failure midway keeps the old file", async () => {
  const cwd = scratch();
  expect((await cli("5 4 2 --output out.json", { cwd })).stdout).toBe("");
  const failed = await cli("--output out.json", { cwd, input: "1 2\n900000 899999 899998\n" });
  expect(failed.stderr).toMatch(/standard input, line 2: /);
  expect([fs.readdirSync(cwd), textOf(cwd, "out.json")]).toEqual([
    ["out.json"],
    (await cli("5 4 2 -f json")).stdout,
  ]);
});

test("a file longer than one block is whole, and a failure after that block keeps the old file", async () => {
  const [output, { io }] = [join(scratch(), "long"), streams()];
  const chunks = ["a".repeat(2 ** 24), "b", "c"];
  await write(chunks, { output, io });
  function* failing() {
    yield "x".repeat(2 ** 24);
    throw new Error("No more.");
  }
  await expect(write(failing(), { output, io })).rejects.toThrow(/^No more\.$/);
  expect([fs.readdirSync(join(output, "..")), textOf(output) === chunks.join("")]).toEqual([["long"], true]);
});

test("a long list in JSON goes out in parts that join up", async () => {
  const { values } = JSON.parse((await cli("nim-sequence -r nim --up-to 2500 -f json")).stdout);
  expect(values).toEqual([...new Array(2501).keys()]);
});

test.each([
  ["5 4 2 -n 3 -f json", "a.svg", /^\{"position":\[5,4,2\],"bonus":"3"/],
  ["5 4 2 -n 3", "A.SVG", /^<svg/],
  ["5 4 2", "notes.md", /^Payoff of/],
  ["strategy 5 4 2", "notes.md", /^\| N /],
  ["strategy 5 4 2", "table.tex", /\\begin\{tabular\}/],
  ["2 2 -f formula", "f.py", /abs\(/],
  ["5 4 2", "short.tex", /\\begin\{cases\}/],
  ["31 30 1", "long.tex", /\\allowdisplaybreaks/],
  ["31 30 1 --form cases", "long.tex", /\\begin\{cases\}/],
])("%s -o %s", async (args, file, content) => {
  const cwd = scratch();
  expect(await cli(`${args} -o ${file}`, { cwd })).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(textOf(cwd, file)).toMatch(content);
});

test("a long formula on standard output stays cases, with a note", async () => {
  const { stdout, stderr } = await cli("31 30 1 -f latex");
  expect(stdout).toContain("\\begin{cases}");
  expect(stderr).toMatch(/^note: .*--form rows/);
});

test("--output does not replace the file that is being read", async () => {
  const cwd = scratch();
  fs.writeFileSync(join(cwd, "mine.csv"), "5,4,2\n");
  expect((await cli("--file mine.csv --output ./mine.csv", { cwd })).stderr).toMatch(/also an input/);
  const stdin = fs.openSync(join(cwd, "mine.csv"), "r");
  onTestFinished(() => fs.closeSync(stdin));
  expect(spawnCli("--output mine.csv", { cwd, input: undefined, stdio: [stdin] }).stderr).toMatch(
    /also an input/,
  );
  expect(textOf(cwd, "mine.csv")).toBe("5,4,2\n");

  fs.writeFileSync(join(cwd, "game.mjs"), "// my rules");
  expect((await cli("3 -r ./game.mjs -o game.mjs", { cwd })).stderr).toMatch(/also an input/);
});

test.each([0o666, 0o600, 0o755])("a replaced file keeps its mode, %i", async (mode) => {
  const file = join(scratch(), "out");
  fs.writeFileSync(file, "old");
  fs.chmodSync(file, mode);
  await cli(`${ONE} -o ${file}`);
  expect([textOf(file), fs.statSync(file).mode & 0o777]).toEqual([ITS_FORMULA, mode]);
});

test("links are written through, even if they dangle, and new folders are made", async () => {
  const cwd = scratch();
  fs.symlinkSync("second", join(cwd, "first"));
  fs.symlinkSync("new/folder/target", join(cwd, "second"));
  for (const [args, expected] of [
    [ONE, ITS_FORMULA],
    ["0 -f formula", "-N\n"],
  ]) {
    await cli(`${args} -o first`, { cwd });
    expect(textOf(cwd, "new/folder/target")).toBe(expected);
  }
  expect(["first", "second"].map((link) => fs.lstatSync(join(cwd, link)).isSymbolicLink())).toEqual([
    true,
    true,
  ]);
});

onLinux.each([
  ["/dev/stdout", 1],
  ["/dev/stderr", 2],
  ["/dev/fd/3", 3],
])("%s adds to the log that it is open on", (output, descriptor) => {
  const log = join(scratch(), "log");
  fs.writeFileSync(log, "earlier\n");
  const stdio = ["ignore", "ignore", "ignore", "ignore"];
  stdio[descriptor] = fs.openSync(log, "a");
  onTestFinished(() => fs.closeSync(stdio[descriptor]));
  spawnCli(`${ONE} -o ${output}`, { stdio });
  expect(textOf(log)).toBe(`earlier\n${ITS_FORMULA}`);
});

onLinux.each(["-", "/dev/stdout"])("a shard goes to %s, with nothing else", (output) => {
  const cwd = scratch();
  const { stdout } = spawnCli(`${SHARD} -o ${output}`, { cwd, timeout: 20_000 });
  expect(JSON.parse(stdout)).toMatchObject({ format: "scoring-nim/shard", index: 1, count: 2 });
  expect(fs.readdirSync(cwd)).toEqual([]);
});

onLinux.each([ONE, SHARD])("%s goes into a named pipe", async (args) => {
  const pipe = join(scratch(), "pipe");
  execFileSync("mkfifo", [pipe]);
  const { ended } = startCli(`${args} -o ${pipe}`, { timeout: 20_000 });
  expect(execFileSync("cat", [pipe], { encoding: "utf8", timeout: 20_000 })).toBe(
    (await cli(`${args} -o -`)).stdout,
  );
  expect([(await ended).status, fs.statSync(pipe).isFIFO()]).toEqual([0, true]);
});

onLinux.each([
  ["-o /proc/nope/x.json", /no such file/],
  ["--shard 1/2 -o /proc/nope/x.json", /no such file/],
  ["-o .", /folder/],
  ["-o new/", /folder/],
  ["-o file/x.json", /not a directory/],
  ["-o loop", /too many symbolic links/],
  [`-o ${"x".repeat(300)}`, /too long/],
])("%s is refused before the work", (args, reason) => {
  const cwd = scratch();
  fs.writeFileSync(join(cwd, "file"), "");
  fs.symlinkSync("loop", join(cwd, "loop"));
  const { status, stderr } = spawnCli(`${HOURS} ${args}`, { cwd, timeout: 20_000, killSignal: "SIGKILL" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .* cannot be written: /)]);
  expect(stderr).toMatch(reason);
  expect(fs.readdirSync(cwd)).toEqual(["file", "loop"]);
});

test("a closed pipe ends the run quietly", async () => {
  const { child, ended } = startCli("table --piles 2 --max-pile 1000000");
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, signal: null, stderr: "" });
});

/** Sends a signal once the command has printed a word, and expects it to die and to leave the old file alone. */
async function expectInterrupted(signal, args, module) {
  const [cwd, code] = [scratch(), join(scratch(), "module.mjs")];
  fs.writeFileSync(code, module);
  // An empty file counts as a shard that was cut off.
  fs.writeFileSync(join(cwd, "out.json"), "");
  const env = { ...process.env, NODE_OPTIONS: `--import=${pathToFileURL(code)}` };
  const options = { cwd, env, timeout: 20_000, killSignal: "SIGKILL" };
  const { child, ended } = startCli(`${args.replace("MODULE", code)} -o out.json`, options);
  await once(child.stdout, "data");
  child.kill(signal);
  child.stdin.end();
  expect(await ended).toEqual({ status: null, signal, stderr: "" });
  expect([fs.readdirSync(cwd), textOf(cwd, "out.json")]).toEqual([["out.json"], ""]);
}

test.each(["SIGINT", "SIGTERM"])("%s ends a busy thread, and leaves no file", (signal) =>
  expectInterrupted(
    signal,
    "3 -r MODULE",
    `
    import { writeSync } from "node:fs";
    export default { key: String, moves() { writeSync(1, "busy"); for (;;); } };`,
  ),
);

// The disk is made to stall at the one moment when a temporary file has a name.
const SLOW_DISK = `
  import { open } from "node:fs/promises";
  import { text } from "node:stream/consumers";
  import { setTimeout } from "node:timers/promises";
  const file = await open(process.execPath);
  Object.getPrototypeOf(file).sync = async () => {
    console.log("syncing");
    await text(process.stdin);
    await setTimeout(50);
  };
  await file.close();`;

test.each([
  ["SIGINT", "5 4 2"],
  ["SIGTERM", "5 4 2"],
  ["SIGHUP", "5 4 2"],
  ["SIGINT", SHARD],
])("%s while %s is being saved leaves no temporary file", (signal, args) =>
  expectInterrupted(signal, args, SLOW_DISK),
);
