// `svc/internal/cli-usage`: what a module's `commands/usage.ts` needs. `svc --help` loads it, so it imports no code.
import type { Command } from "commander";

/** What a module's `commands/usage.ts` exports. Each command imports its code only when it runs. */
export interface ModuleUsage {
  addCommands?(program: Command): void;
  /** Adds subcommands to `svc admin`. */
  addAdminCommands?(admin: Command): void;
}

export const CALLER_GROUP = "Call a server:";
export const SETTINGS =
  "\nSettings: SVC_URL and SVC_TOKEN. Without them: what `svc login` saved, or http://127.0.0.1:8787.";
export const ORG_OPTION = ["--org <org>", "the workspace's reference"] as const;

/** Both `svc call --help` and each tool's help show these. */
export const CALL_OPTIONS = `Options:
  --input <json|@file|@->  the input as one JSON object; flags replace its members
  --all                    fetch every page, and whatever was cut
  --idempotency-key <key>  make it safe to run the command again
  --json                   print one JSON value
  -h, --help               show the fields of a tool, or this text`;

/** A subcommand with the `--json` that every command takes. */
export function command(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).option("--json", "print one JSON value");
}

/** A command that calls a server. Its help names the settings that choose the server. */
export function callerCommand(program: Command, usage: string, description: string): Command {
  return command(program, usage, description).helpGroup(CALLER_GROUP).addHelpText("after", SETTINGS);
}
