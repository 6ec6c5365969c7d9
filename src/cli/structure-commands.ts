import type { Command } from "commander";

export function addStructureCommands(_program: Command): void {}
