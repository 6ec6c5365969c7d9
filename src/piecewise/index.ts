export type { EnvelopeRange, Extremum, Slopes } from "./analysis.js";
export type { PeakRun, Rays } from "./peaks.js";
export type { Progression } from "./progression.js";
export { Sawtooth } from "./sawtooth.js";
export type { SawtoothJSON } from "./sawtooth-json.js";
