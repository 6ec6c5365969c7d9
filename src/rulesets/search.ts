export type { SolverLimits } from "./meter.js";
