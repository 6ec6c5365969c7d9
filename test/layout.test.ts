// Holds the direction of imports that docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

/** A folder may import those of the layers below its own. */
const LAYERS = [
  ["errors"],
  ["options", "repeats"],
  ["piecewise"],
  ["heaps", "play"],
  ["nim", "rulesets"],
  ["index", "values"],
  ["game", "node", "experiments", "render"],
  ["cli"],
];

/** Who may import each outside package. */
const IMPORTERS = [
  [/^fraction\.js$/, ["piecewise"]],
  [/^fast-check$/, ["experiments"]],
  [/^(?:d3-|fflate)/, ["render"]],
  [/^node:/, ["node", "cli"]],
  [/./, ["cli"]],
];

const folderOf = (file) => file.split(sep)[0].replace(/\.[jt]s$/, "");
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

const files = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
const imports = files.flatMap((file) =>
  Array.from(
    readFileSync(join("src", file), "utf8").matchAll(/^(?:import|export|\}).* from "(.*)";$/gm),
    ([, target]) => ({ file, target }),
  ),
);

function isAllowed({ file, target }) {
  const from = folderOf(file);
  if (!target.startsWith(".")) return IMPORTERS.find(([pattern]) => pattern.test(target))[1].includes(from);
  const to = folderOf(join(dirname(file), target));
  return to === from || layerOf(to) < layerOf(from);
}

test("every folder has a layer", () => {
  expect([...new Set(files.map(folderOf))].sort()).toEqual(LAYERS.flat().sort());
});

test("imports point down", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter((found) => !isAllowed(found))).toEqual([]);
});
