import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { payoffFunction } from "../../src/index.js";
import { computeShard, mergeShards } from "../../src/node/index.js";
import { formatShard } from "../../src/node/shard-file.js";
import { replaceFile } from "../../src/node/write.js";
import reference from "../fixtures/scoring-nim.json";
import { corners, expectSame } from "../support/assertions.js";
import { scratch } from "../support/cli.js";
import { range } from "../support/minimax.js";

async function shardsOf(position, count) {
  const folder = scratch();
  const files = range(1, count).map((index) => join(folder, `${index}.json`));
  for (const [i, file] of files.entries())
    await computeShard(position, { index: i + 1, count, file, threads: 1 });
  return files;
}

const refusal = (message) => ({ code: "INVALID_SHARD", message: expect.stringMatching(message) });

test.each([
  [[60, 41, 23], 1],
  [[23, 0, 60, 41], 3],
  [[5, 4, 2], 3],
  [[1e14, 9, 5], 2],
  [[1e12, 7], 2],
  [[], 1],
])("%j in %i shards, merged in any order, is the direct result", async (position, count) => {
  const { payoff } = await mergeShards((await shardsOf(position, count)).reverse());
  expectSame(payoff, payoffFunction(position));
});

test("version 1 opens", async () => {
  const files = [1, 2].map((i) =>
    fileURLToPath(new URL(`../fixtures/shard-v1-${i}-of-2.json`, import.meta.url)),
  );
  const { position, payoff } = await mergeShards(files);
  const { breakpoints } = reference.find((entry) => entry.position.join() === "27,21,14");
  expect(position).toEqual([27, 21, 14]);
  expect(corners(payoff)).toBe(breakpoints.map((point) => `(${point})`).join(" "));
});

test("a finished shard is skipped, and a cut-off one is redone", async () => {
  const [file] = await shardsOf([30, 21, 12], 2);
  const whole = readFileSync(file, "utf8");
  const again = () => computeShard([12, 21, 30], { index: 1, count: 2, file });
  expect(await again()).toBe("skipped");
  for (const length of [0, 9, 150]) {
    writeFileSync(file, whole.slice(0, length));
    expect(await again()).toBe("written");
    expect(readFileSync(file, "utf8")).toBe(whole);
  }
});

test("a shard that was saved again, with a BOM, indents or sorted keys, is the same shard", async () => {
  const files = await shardsOf([30, 21, 12], 2);
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  for (const [i, encoding] of ["utf8", "utf16le"].entries()) {
    const text = JSON.stringify(JSON.parse(readFileSync(files[i], "utf8")), sorted, 2);
    writeFileSync(files[i], `\ufeff${text}`, encoding);
  }
  expectSame((await mergeShards(files)).payoff, payoffFunction([30, 21, 12]));
  expect(await computeShard([30, 21, 12], { index: 1, count: 2, file: files[0] })).toBe("skipped");
});

test("a path that cannot be written is refused before any work", async () => {
  const onProgress = () => expect.unreachable();
  const refused = computeShard([30, 21, 12], { index: 1, count: 2, file: scratch(), onProgress });
  await expect(refused).rejects.toMatchObject({
    code: "INVALID_FILE",
    message: expect.stringMatching(/folder/),
  });
});

test("a file that holds anything else is kept", async () => {
  const [file] = await shardsOf([30, 21, 12], 2);
  const other = () => computeShard([30, 21, 12], { index: 2, count: 2, file });
  await expect(other()).rejects.toMatchObject(refusal(/holds shard 1\/2 of \(30,21,12\), not shard 2\/2/));
  writeFileSync(file, "my notes");
  await expect(other()).rejects.toMatchObject(refusal(/1\.json is not a shard file/));
  expect(readFileSync(file, "utf8")).toBe("my notes");
});

test("merge names what is wrong", async () => {
  const [a, b, c] = await shardsOf([30, 21, 12], 3);
  const [stranger] = await shardsOf([30, 21, 13], 3);
  const [half] = await shardsOf([30, 21, 12], 2);
  const refuses = (files, message) => expect(mergeShards(files)).rejects.toMatchObject(refusal(message));
  await refuses([b], /missing: 1\/3, 3\/3/);
  await refuses([a, b, `${c}.gone`], /3\.json\.gone is missing/);
  await refuses([a, b, b, c], /both hold shard 2\/3/);
  await refuses([b, c, stranger], /1\.json \(shard 1\/3 of \(30,21,13\)\).*different runs/);
  await refuses([b, c, half], /shard 1\/2.*different runs/);

  const whole = readFileSync(b, "utf8");
  const { format: _, version: __, sha256: ___, ...shard } = JSON.parse(whole);
  const lifted = { ...shard, strips: shard.strips.map((strip) => ({ ...strip, start: strip.start + 2 })) };
  for (const [text, message] of [
    [whole.slice(0, -20), /2\.json is cut off or damaged/],
    [whole.replace("+-", "-+"), /2\.json is cut off or damaged/],
    [whole.replace('"version":1', '"version":2'), /2\.json is a shard of version 2/],
    [formatShard(lifted), /2\.json does not join/],
  ]) {
    writeFileSync(b, text);
    await refuses([a, b, c], message);
  }
});

test.each([
  { index: 0, count: 2 },
  { index: 3, count: 2 },
  { index: 1, count: 1e9 },
])("refuses the share %j", async (share) => {
  await expect(computeShard([5, 4, 2], { ...share, file: "unused" })).rejects.toMatchObject({
    code: "INVALID_OPTION",
  });
});

test("a write that fails midway leaves the old file and nothing else", async () => {
  const folder = scratch();
  const file = join(folder, "result.txt");
  writeFileSync(file, "old");
  async function* failing() {
    yield "half";
    throw new Error("midway");
  }
  await expect(replaceFile({ kind: "file", path: file }, failing())).rejects.toThrow("midway");
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["result.txt"], "old"]);
});

test("no files are no run", () => expect(mergeShards([])).rejects.toMatchObject({ code: "INVALID_OPTION" }));

test("the entry loads and reads shards where TextDecoder is no global, as under Jest with jsdom", () => {
  const program = `
    delete globalThis.TextDecoder;
    delete globalThis.TextEncoder;
    const files = [1, 2].map((i) => \`test/fixtures/shard-v1-50-20-13-\${i}-of-2.json\`);
    require("scoring-nim/node").mergeShards(files).then(({ position }) => console.log(position.join()));`;
  expect(execFileSync(process.execPath, ["-e", program], { encoding: "utf8" })).toBe("50,20,13\n");
});
