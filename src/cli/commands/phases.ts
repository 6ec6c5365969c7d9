import type { CommandSpec } from "../command.js";

export const PHASE_COMMANDS: readonly CommandSpec[] = [];
