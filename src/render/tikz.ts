import type { Point } from "../piecewise/graph.js";
import type { Axis } from "./axis.js";
import { escapeTeX } from "./escape.js";
import { COLOURS, frameOf, type PlotOptions } from "./frame.js";
import type { Functions } from "./series.js";

const DASHES: readonly string[] = ["solid", "dashed", "dotted", "dashdotted", "densely dashed"];

function axisOptions(name: "x" | "y", axis: Axis): string[] {
  const title = axis.title.replace(/\bN\b/, "$$N$$").replace(/ ([+-]) /, " $$$1$$ ");
  return [
    `${name}label={${title}}`,
    `${name}min=${axis.reading(axis.from)}, ${name}max=${axis.reading(axis.to)}`,
    `${name}tick={${axis.ticks.map(({ label }) => label)}}`,
    `${name}ticklabels={${axis.ticks.map(({ label }) => `$${label}$`)}}`,
  ];
}

/** A `tikzpicture` of one or several functions, for a document that loads the package pgfplots. */
export function toTikZ(functions: Functions, options: PlotOptions = {}): string {
  const { x, y, curves, title } = frameOf(functions, options, { x: 7, y: 5 });
  const coordinates = (points: readonly Point[]): string =>
    points.map((point, i) => `${i % 8 ? " " : "\n  "}(${x.reading(point.x)},${y.reading(point.y)})`).join("");
  const settings = [
    "width=12cm, height=7cm, grid=major, grid style={black!12}, scaled ticks=false",
    ...axisOptions("x", x),
    ...axisOptions("y", y),
    ...(title ? [`title={${escapeTeX(title)}}`] : []),
    "legend style={at={(0.5,-0.22)}, anchor=north, draw=none}, legend cell align=left",
  ];
  const plots = curves.flatMap(({ label, vertices, breakpoints }, i) => {
    const colour = `payoff${i % COLOURS.length}`;
    const size = Math.max(0.3, Math.min(1.6, 60 / (breakpoints.length + 1))).toFixed(1);
    const weight = breakpoints.length > 100 ? "thin" : "thick";
    const marks = `\\addplot[${colour}, only marks, mark=*, mark size=${size}pt, forget plot] coordinates {`;
    return [
      `\\addplot[${colour}, ${weight}, ${DASHES[i % DASHES.length]}, line join=round] coordinates {${coordinates(vertices)}};`,
      ...(label === undefined ? [] : [`\\addlegendentry{{${escapeTeX(label)}}}`]),
      ...(breakpoints.length === 0 ? [] : [`${marks}${coordinates(breakpoints)}};`]),
    ];
  });
  return [
    "\\begin{tikzpicture}",
    ...COLOURS.slice(0, curves.length).map(
      (hex, i) => `\\definecolor{payoff${i}}{HTML}{${hex.slice(1).toUpperCase()}}`,
    ),
    `\\begin{axis}[\n  ${settings.join(",\n  ")}]`,
    ...plots,
    "\\end{axis}",
    "\\end{tikzpicture}\n",
  ].join("\n");
}
