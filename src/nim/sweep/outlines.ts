// A word's *outline* is its peak, and how far below that it starts and ends. It bounds the word from above.
// The three share one integer, with the peak in the highest bits, so outlines are ordered by their peaks.

export enum Outline {
  DropMask = 63,
  StartShift = 6,
  PeakShift = 12,
}

export function outline(start: number, peak: number, end: number): number {
  return (peak << Outline.PeakShift) | ((peak - start) << Outline.StartShift) | (peak - end);
}

export function startOf(packed: number): number {
  return ((packed >> Outline.PeakShift) - ((packed >> Outline.StartShift) & Outline.DropMask)) | 0;
}

export function peakOf(packed: number): number {
  return packed >> Outline.PeakShift;
}

export function endOf(packed: number): number {
  return ((packed >> Outline.PeakShift) - (packed & Outline.DropMask)) | 0;
}

export function raised(packed: number, by: number): number {
  return (packed + (by << Outline.PeakShift)) | 0;
}

/** `Math.min` with no branch, which in the hot loops would often be mispredicted. */
export function lesser(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (b + (difference & (difference >> 31))) | 0;
}

export function greater(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (a - (difference & (difference >> 31))) | 0;
}

/** Whether four outlines all peak at or below a height. They are ordered by peak, so four sign bits tell. */
export function peakAtMost(height: number, a: number, b: number, c: number, d: number): boolean {
  const tooHigh = raised(0, height + 1);
  return ((a - tooHigh) & (b - tooHigh) & (c - tooHigh) & (d - tooHigh)) < 0;
}

/** 1 if the start, peak and end all pass their limits, which is when three differences have the sign bit. */
export function passes(packed: number, start: number, peak: number, end: number): number {
  const top = packed >> Outline.PeakShift;
  const startRoom = start - top + ((packed >> Outline.StartShift) & Outline.DropMask);
  return (startRoom & (peak - top) & (end - top + (packed & Outline.DropMask))) >>> 31;
}

/** The outline of every 16 slopes that start at height 0, built up one step at a time. */
const HALVES: Int32Array = new Int32Array(1 << 16);
for (let count = 1; count < HALVES.length; count *= 2) {
  for (let slopes = 0; slopes < count; slopes++) {
    const peak = peakOf(HALVES[slopes]);
    const end = endOf(HALVES[slopes]);
    HALVES[slopes] = outline(0, peak, end - 1);
    HALVES[slopes + count] = outline(0, Math.max(peak, end + 1), end + 1);
  }
}

export function outlineOf(start: number, slopes: number): number {
  const first = raised(HALVES[slopes & 0xffff], start);
  const second = raised(HALVES[slopes >>> 16], endOf(first));
  return outline(start, greater(peakOf(first), peakOf(second)), endOf(second));
}
