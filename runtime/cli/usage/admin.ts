import type { Command } from "commander";
import { command, type ModuleUsage, ORG_OPTION } from "./command.ts";

export function addAdminCommands(program: Command, modules: ModuleUsage[]): void {
  program.commandsGroup("Operate:");
  command(program, "migrate", "Apply the pending migrations, as a server does when it starts.")
    .option("--dry-run", "List what is due, and change nothing.")
    .action(async (flags) => (await import("../commands/migrate.ts")).migrate(flags));

  const admin = program
    .command("admin")
    .summary("Manage workspaces, members, keys and backups.")
    .description(
      "Manage workspaces, members, keys and backups. These commands need the server's settings and nothing else, and work whether or not the server runs.",
    );
  for (const usage of modules) usage.addAdminCommands?.(admin);

  command(admin, "backup", "Save the database, the files and any `secret.key` in one file.")
    .argument("<file>", "The file to write, or `-` for standard output.")
    .option("--force", "Replace the file if it exists.")
    .action(async (file, flags) => (await import("../commands/backup.ts")).backup(file, flags));
  command(
    admin,
    "restore",
    "Load a backup into an empty database. Its credentials stay suspended until `svc admin resume`.",
  )
    .argument("<file>", "The backup, or `-` for standard input.")
    .option("--resume", "Reactivate its credentials at once, as for a planned move.")
    .option(
      "--new-key",
      "Restore without the backup's secret key, and discard the secrets that it encrypted.",
    )
    .action(async (file, flags) => (await import("../commands/backup.ts")).restore(file, flags));
  command(admin, "resume", "List the credentials that a restore suspended, and reactivate them.")
    .option("--dry-run", "Only list them.")
    .action(async (flags) => (await import("../commands/resume.ts")).resume(flags));
  command(admin, "revoke", "End one of the credentials that `svc admin resume` lists.")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--kind <kind>", "The credential's kind, as listed.")
    .requiredOption("--id <id>", "The credential's id, as listed.")
    .action(async (flags) => (await import("../commands/resume.ts")).revoke(flags));
}
