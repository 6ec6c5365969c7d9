import { encode } from "fast-png";
import { channelsOf, type Raster } from "./shapes.js";

/** A `data:` address of an image with one pixel for each cell. A cell with no colour is clear. */
export function pngAddress(rows: Raster["rows"]): string {
  const data = new Uint8Array(4 * rows.length * rows[0].length);
  for (const [i, colour] of rows.flat().entries()) if (colour) data.set([...channelsOf(colour), 255], 4 * i);
  const file = encode({ width: rows[0].length, height: rows.length, data });
  return `data:image/png;base64,${btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join(""))}`;
}
