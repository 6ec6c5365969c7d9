export function timed(action) {
  const started = performance.now();
  const result = action();
  return { seconds: (performance.now() - started) / 1000, result };
}

/** A function in the form that the baseline prints. */
export function summary({ breakpoints, slopes }) {
  return { breakpoints: breakpoints.map(({ x, y }) => [Number(x), Number(y)]), leftSlope: Number(slopes[0]) };
}
