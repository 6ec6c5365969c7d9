import type { Command } from "commander";

export function addValueCommands(_program: Command): void {}
