import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

function bundle(contents) {
  const { outputFiles, metafile, warnings } = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    ...{
      bundle: true,
      minify: true,
      platform: "browser",
      format: "iife",
      metafile: true,
      logLevel: "error",
      write: false,
    },
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs), warnings };
}

test("payoffFunction bundles for a browser with fraction.js alone, in under 25 kB", () => {
  const { code, inputs, warnings } = bundle(
    'import { payoffFunction } from "scoring-nim"; report(payoffFunction([5, 4, 2]))',
  );
  expect(
    inputs.filter(
      (input) => !/^(?:<stdin>|dist\/(?:index|chunk-\w+)\.js|.*node_modules\/fraction\.js\/)/.test(input),
    ),
  ).toEqual([]);
  expect(code).not.toMatch(/fast-check|commander|ruleset|partizan|thermograph|node:/i);
  expect(gzipSync(code).length).toBeLessThan(25_000);
  new Function("report", code)((f) => expect(f.breakpoints).toHaveLength(7));
  expect(warnings).toEqual([]);
  expect.assertions(5);
});
