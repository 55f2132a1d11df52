import { type Command, Option } from "commander";
import { command } from "./command.ts";

export function addProjectCommands(program: Command): void {
  program.commandsGroup("Serve and build:");
  command(program, "serve", "start the server")
    .option("--demo", "on first start, make a demo workspace and print its key")
    .addHelpText(
      "after",
      "\nSettings: PORT, HOST, DATABASE_URL, SVC_DATA_DIR, SVC_PUBLIC_URL, SVC_RATE_LIMIT, SVC_LOG_LEVEL.",
    )
    .action(async (options) => (await import("../commands/serve.ts")).serve(options));

  command(program, "generate", "turn catalog/ into generated/, handler stubs and migrations")
    .option("--check", "write nothing; fail if anything is stale, missing or still a stub")
    .option("--allow-drop", "write a migration even if it drops a table or a column")
    .action(async (options) => (await import("../commands/generate.ts")).generateCommand(options));

  command(program, "diff", "find what a change to the contract breaks, and whose authority it widens")
    .option(
      "--base <ref or file>",
      "a git ref or an openapi.json (default: the merge base with the default branch)",
    )
    .option("--head <file>", "an openapi.json (default: this project's)")
    .addOption(
      new Option("--format <format>", "how to print (default: text)").choices(["text", "markdown", "json"]),
    )
    .addOption(new Option("--fail-on <verdict>", "exit with 1 on this too").choices(["widening"]))
    .addHelpText(
      "after",
      "\nExits with 1 if callers break, with 2 if it cannot compare, and otherwise with 0.",
    )
    .action(async (options) => (await import("../commands/diff.ts")).diffCommand(options));
}
