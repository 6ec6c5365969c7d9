import type { CommandSpec } from "../command.js";

export const THEOREM_COMMANDS: readonly CommandSpec[] = [];
