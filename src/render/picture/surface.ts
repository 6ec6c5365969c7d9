import { oneOf, wholeNumber } from "../../base/options.js";
import { type TeXOptions, texLabeller } from "../tex.js";
import type { Picture } from "./shapes.js";
import { writeSVG } from "./write-svg.js";
import { Length, pixelScope, preambleFor, writeTikZ } from "./write-tikz.js";

/** What a picture that comes as SVG or as TikZ takes. */
export interface PictureOptions extends TeXOptions {
  /** TikZ is for a document that loads the package tikz and its library babel. Default: `"svg"`. */
  readonly format?: "svg" | "tikz";
  /** Pixels for SVG, at least 240. For TikZ, a length such as `"8cm"` or `"0.8\\linewidth"`. */
  readonly width?: number | string;
  /** Pixels for SVG, at least 100. For TikZ, a length. A heading and a legend come on top of it. */
  readonly height?: number | string;
  /** An SVG has its own background, so it is legible on any page. Default: `"auto"`, the reader's scheme. */
  readonly theme?: "auto" | "light" | "dark";
}

export const PICTURE_KEYS = ["format", "width", "height", "theme", "math"] as const;

/** What a picture is drawn on. Sizes are in pixels. */
export interface Surface {
  readonly isTeX: boolean;
  readonly width: number;
  readonly height: number;
  write(picture: Picture): string;
}

/** The default width and height in each format. */
export interface Sizes {
  readonly svg: readonly [number, number];
  readonly tikz: readonly [string, string];
}

export function svgSurface(options: PictureOptions, usual: Sizes["svg"], leastHeight = 100): Surface {
  const width = wholeNumber("width", options.width ?? usual[0], 240, 20_000);
  const height = wholeNumber("height", options.height ?? usual[1], leastHeight, 20_000);
  const theme = oneOf("theme", options.theme ?? "auto", ["auto", "light", "dark"]);
  return { isTeX: false, width, height, write: (picture) => writeSVG(picture, width, theme) };
}

function tikzSurface(
  options: PictureOptions & { readonly variable?: string },
  usual: Sizes["tikz"],
): Surface {
  const width = new Length("width", options.width ?? usual[0], 4);
  const height = new Length("height", options.height ?? usual[1], 2);
  const label = texLabeller(options.math, options.variable);
  const write = ({ shapes }: Picture): string =>
    [
      `\\begin{tikzpicture}[${pixelScope(width, height)}]`,
      preambleFor("tikz"),
      ...writeTikZ(shapes, label, options.math),
      // Pictures of one width line up, however full they are.
      `\\path (0,0 |- current bounding box.south) (${width.pixels - 1},0 |- current bounding box.south);`,
      "\\end{tikzpicture}\n",
    ].join("\n");
  return { isTeX: true, width: width.pixels, height: height.pixels, write };
}

export function readSurface(options: PictureOptions, sizes: Sizes): Surface {
  const format = oneOf("format", options.format ?? "svg", ["svg", "tikz"]);
  return format === "svg" ? svgSurface(options, sizes.svg) : tikzSurface(options, sizes.tikz);
}
