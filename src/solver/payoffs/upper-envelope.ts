// The maximum of two functions, each given as a slope and then an intercept for every piece.

/** Scratch space, so that each result can be copied out at its exact length. */
const scratch: number[] = [];

/**
 * Goes from left to right through the intervals on which both functions are straight. A point is a ratio
 * top / bottom with bottom ≥ 0, so that ±1 / 0 are the two infinities and points compare by cross products.
 * Most often one function is on top throughout, and then that very array is the result.
 */
export function upperEnvelope(f: readonly number[], g: readonly number[]): readonly number[] {
  let length = 0;
  let isFOnTop = (g[0] - f[0] || f[1] - g[1]) >= 0;
  // The first piece of the upper function that has yet to be copied.
  let from = 0;
  // Whether the interval starts where the two are equal, and at a corner of the upper one.
  let meetsAtCorner = false;
  let fTop = endTop(f, 0);
  let fBottom = endBottom(f, 0);
  let gTop = endTop(g, 0);
  let gBottom = endBottom(g, 0);
  for (let i = 0, j = 0; ; ) {
    const order = fTop * gBottom - gTop * fBottom;
    const slope = f[i] - g[j];
    const intercept = f[i + 1] - g[j + 1];
    // This has the sign of f - g at the end of the interval.
    const lead = order <= 0 ? slope * fTop + intercept * fBottom : slope * gTop + intercept * gBottom;
    if (isFOnTop ? lead < 0 : lead > 0) {
      length = append(length, isFOnTop ? f : g, from, (isFOnTop ? i : j) + (meetsAtCorner ? 0 : 2));
      isFOnTop = !isFOnTop;
      from = isFOnTop ? i : j;
    }
    if (fBottom === 0 && gBottom === 0) break;
    meetsAtCorner = lead === 0 && (isFOnTop ? order <= 0 : order >= 0);
    if (order <= 0) {
      i += 2;
      fTop = endTop(f, i);
      fBottom = endBottom(f, i);
    }
    if (order >= 0) {
      j += 2;
      gTop = endTop(g, j);
      gBottom = endBottom(g, j);
    }
  }
  const upper = isFOnTop ? f : g;
  return length === 0 ? upper : scratch.slice(0, append(length, upper, from, upper.length));
}

/** Where the piece at index i ends. */
function endTop(f: readonly number[], i: number): number {
  if (i + 2 === f.length) return 1;
  return f[i] > f[i + 2] ? f[i + 3] - f[i + 1] : f[i + 1] - f[i + 3];
}

function endBottom(f: readonly number[], i: number): number {
  return i + 2 === f.length ? 0 : Math.abs(f[i] - f[i + 2]);
}

/** The envelope is continuous, so a line with the slope of the last one is the last one. */
function append(length: number, f: readonly number[], from: number, to: number): number {
  let end = length;
  for (let i = length > 0 && scratch[length - 2] === f[from] ? from + 2 : from; i < to; i++)
    scratch[end++] = f[i];
  return end;
}
