import type { Command } from "commander";
import { command, type ModuleUsage, ORG_OPTION } from "./command.ts";

export function addAdminCommands(program: Command, modules: ModuleUsage[]): void {
  program.commandsGroup("Operate:");
  command(program, "migrate", "bring the database up to this code, as a server does when it starts")
    .option("--dry-run", "list what is due, and change nothing")
    .action(async (flags) => (await import("../commands/migrate.ts")).migrate(flags));

  const admin = program
    .command("admin")
    .description("manage workspaces, members, keys and backups, with or without a running server");
  for (const usage of modules) usage.addAdminCommands?.(admin);

  command(admin, "backup <file>", "save the database, the files and any secret.key; - is standard output")
    .option("--force", "replace the file if it exists")
    .action(async (file, flags) => (await import("../commands/backup.ts")).backup(file, flags));
  command(admin, "restore <file>", "load a backup into an empty database; - is standard input")
    .option("--resume", "put its credentials in force at once, as for a planned move")
    .option("--new-key", "restore without the backup's secret key, and end the secrets that it encrypted")
    .action(async (file, flags) => (await import("../commands/backup.ts")).restore(file, flags));
  command(admin, "resume", "list the credentials that a restore suspended, and put them in force")
    .option("--dry-run", "only list them")
    .action(async (flags) => (await import("../commands/resume.ts")).resume(flags));
  command(admin, "revoke", "end one of the credentials that resume lists")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--kind <kind>", "as listed")
    .requiredOption("--id <id>", "as listed")
    .action(async (flags) => (await import("../commands/resume.ts")).revoke(flags));
}
