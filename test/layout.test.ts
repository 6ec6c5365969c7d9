// Holds the layout that docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

/** A folder may import those of the layers below its own. */
const LAYERS = [
  ["base"],
  ["piecewise"],
  ["piles", "play"],
  ["nim", "solver"],
  ["index", "rulesets", "graphs"],
  ["structures"],
  ["values"],
  ["game"],
  ["node", "experiments", "render"],
  ["cli", "explorer"],
];

/** Who may import each outside package. */
const IMPORTERS = [
  [/^fraction\.js$/, ["piecewise"]],
  [/^fast-check$/, ["experiments"]],
  [/^d3-/, ["render"]],
  [/^(?:node:|@exodus\/bytes)/, ["node", "cli"]],
  [/./, ["cli"]],
];

const folderOf = (file) => file.split(sep)[0].replace(/\.[jt]s$/, "");
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

const files = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
const textOf = (file) => readFileSync(join("src", file), "utf8");
const imports = files.flatMap((file) =>
  Array.from(textOf(file).matchAll(/^(?:import|export|\}).* from "(.*)";$/gm), ([, target]) => ({
    file,
    target,
  })),
);
const pathOf = ({ file, target }) => join(dirname(file), target).replace(/\.js$/, ".ts");

function isAllowed({ file, target }) {
  const from = folderOf(file);
  if (!target.startsWith(".")) return IMPORTERS.find(([pattern]) => pattern.test(target))[1].includes(from);
  const to = folderOf(pathOf({ file, target }));
  return to === from || layerOf(to) < layerOf(from);
}

test("every folder has a layer", () => {
  expect([...new Set(files.map(folderOf))].sort()).toEqual(LAYERS.flat().sort());
});

test("imports point down", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter((found) => !isAllowed(found))).toEqual([]);
});

test("no file imports itself by way of others, even for a type", () => {
  const [circles, finished] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (path.includes(file) || finished.has(file)) return;
    for (const found of imports)
      if (found.file === file && found.target.startsWith(".")) visit(pathOf(found), [...path, file]);
    finished.add(file);
  };
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});

test("no two classes or types have one name", () => {
  const names = files.flatMap(
    (file) => textOf(file).match(/(?<=^(?:export )?(?:class|interface|type|enum) )\w+/gm) ?? [],
  );
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test("no two exported functions or constants have one name", () => {
  const exported = /(?<=^export (?:async )?(?:function\*?|const) )\w+/gm;
  // An overloaded function is declared several times in its file.
  const names = files.flatMap((file) => [...new Set(textOf(file).match(exported))]);
  expect(names.length).toBeGreaterThan(500);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test("work on a user's objects is never counted without a guard on the heap", () => {
  const unguarded = files.filter((file) => textOf(file).includes("new Meter("));
  expect([...new Set(unguarded.map(folderOf))].sort()).toEqual(["base", "nim", "piecewise"]);
});
