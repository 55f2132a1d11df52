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
const JSON_OPTION = ["--json", "Print one JSON value."] as const;
export const ORG_OPTION = ["--org <org>", "The workspace's reference."] as const;

/** Both `svc call --help` and each tool's help show these. */
export const CALL_OPTIONS = [
  ["--input <json|@file|@->", "Give the input as one JSON object. Flags replace its members."],
  ["--all", "Fetch every page, and whatever was cut."],
  ["--idempotency-key <key>", "Make it safe to run the command again within 24 hours."],
  JSON_OPTION,
  ["-h, --help", "Show the fields of a tool, or this text."],
] as const;

/** A subcommand with the `--json` that every command takes. A list of commands shows only its first sentence. */
export function command(parent: Command, name: string, description: string): Command {
  const [summary = description] = description.split(/(?<=\.) /);
  return parent
    .command(name)
    .summary(summary)
    .description(description)
    .option(...JSON_OPTION);
}

/** A command that calls a server. Its help names the settings that choose the server. */
export function callerCommand(program: Command, name: string, description: string): Command {
  return command(program, name, description).helpGroup(CALLER_GROUP).addHelpText("after", SETTINGS);
}
