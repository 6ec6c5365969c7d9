// The plain entry of fflate would bring in a module of Node's.
import { zlibSync } from "fflate/browser";
import type { Raster } from "./shapes.js";

const SIGNATURE: readonly number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits a sample, red, green, blue and alpha, and the only methods of compression and filtering. */
const RGBA: readonly number[] = [8, 6, 0, 0, 0];

const fourBytes = (n: number): number[] => [24, 16, 8, 0].map((shift) => (n >>> shift) & 0xff);

function crc32(bytes: readonly number[]): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk(type: string, data: Iterable<number>): number[] {
  const body = [...new TextEncoder().encode(type), ...data];
  return [...fourBytes(body.length - 4), ...body, ...fourBytes(crc32(body))];
}

/** A `data:` address of an image with one pixel for each cell. */
export function pngAddress(rows: Raster["rows"]): string {
  const width = rows[0].length;
  // Each row starts with a 0, for "not filtered".
  const stride = 1 + 4 * width;
  const pixels = new DataView(new ArrayBuffer(stride * rows.length));
  for (const [i, row] of rows.entries()) {
    for (const [j, colour] of row.entries()) {
      if (colour) pixels.setUint32(i * stride + 1 + 4 * j, Number.parseInt(`${colour.slice(1)}ff`, 16));
    }
  }
  const file = [
    ...SIGNATURE,
    ...chunk("IHDR", [...fourBytes(width), ...fourBytes(rows.length), ...RGBA]),
    ...chunk("IDAT", zlibSync(new Uint8Array(pixels.buffer))),
    ...chunk("IEND", []),
  ];
  return `data:image/png;base64,${btoa(file.map((byte) => String.fromCharCode(byte)).join(""))}`;
}
