import type { Command } from "commander";

/** A subcommand with the `--json` that every command takes. */
export function command(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).option("--json", "print one JSON value");
}
