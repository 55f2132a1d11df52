import type { Command } from "commander";
import type * as commands from "../commands/admin.ts";
import { command } from "./command.ts";

const ORG = ["--org <org>", "the workspace's reference"] as const;
const PERSON = ["--email <email>", "the address of a member of any workspace"] as const;
const PLANS = "starter, pro, max, ultra, team or enterprise";

const run = (name: keyof typeof commands) => async (options: unknown) =>
  (await import("../commands/admin.ts"))[name](options as never);

export function addAdminCommands(program: Command): void {
  program.commandsGroup("Operate:");
  command(program, "migrate", "bring the database up to this code, as a server does when it starts")
    .option("--dry-run", "list what is due, and change nothing")
    .action(async (flags) => (await import("../commands/migrate.ts")).migrate(flags));

  const admin = program
    .command("admin")
    .description("manage workspaces, members, keys and backups, with or without a running server");

  const workspace = admin.command("workspace").description("create, list and change workspaces");
  command(workspace, "create", "make a workspace with its first owner")
    .requiredOption("--name <name>", "the business's name")
    .requiredOption("--owner <email>", "the first owner's address")
    .option("--plan <plan>", `${PLANS} (the default)`)
    .action(run("createWorkspace"));
  command(workspace, "set", "change a workspace's plan or name")
    .requiredOption(...ORG)
    .option("--plan <plan>", PLANS)
    .option("--name <name>", "the business's name")
    .action(run("setWorkspace"));
  command(workspace, "list", "show every workspace").action(run("listWorkspaces"));

  const member = admin.command("member").description("add, list and change members");
  command(member, "set", "add a member, or change what is given and keep the rest")
    .requiredOption(...ORG)
    .requiredOption("--email <email>", "the member's address")
    .option("--role <role>", "owner, admin, member (the default for a new one) or viewer")
    .option("--status <status>", "active or inactive")
    .option("--deny <modules>", 'the modules to withhold, such as finance,crm; "" for none')
    .option("--seat <seat>", "standard or team_plus")
    .action(run("setMember"));
  command(member, "list", "show a workspace's members")
    .requiredOption(...ORG)
    .action(run("listMembers"));

  const key = admin.command("key").description("create, list and revoke keys");
  command(key, "create", "mint a key for a member; its token is shown once")
    .requiredOption(...ORG)
    .requiredOption("--email <email>", "the member whose rights the key has")
    .requiredOption(
      "--scopes <scopes>",
      "a list such as crm.clients.read,crm.deals.read, or all that the role may have",
    )
    .option("--expires-at <time>", "such as 2027-01-31T00:00:00Z; by default never")
    .option("--name <name>", "what the key is for")
    .action(run("createKey"));
  command(key, "revoke", "end a key, from the next request on")
    .requiredOption("--id <id>", "the key's id")
    .action(run("revokeKey"));
  command(key, "list", "show a workspace's keys")
    .requiredOption(...ORG)
    .action(run("listKeys"));

  command(admin, "sign-in-link", "make a link that signs a person in to the console, once")
    .requiredOption(...PERSON)
    .action(run("signInLink"));
  command(admin, "id-token", "mint an ID token for POST /v1/{module}/{action}, good for an hour")
    .requiredOption(...PERSON)
    .action(run("idToken"));
  command(admin, "sign-out", "end a person's ID tokens, console sessions and unused sign-in links")
    .requiredOption(...PERSON)
    .action(run("signOut"));

  command(
    admin.command("webhook").description("register webhooks"),
    "create",
    "register an endpoint; its secret is shown once",
  )
    .requiredOption(...ORG)
    .requiredOption("--url <url>", "where deliveries are posted")
    .requiredOption("--events <events>", "a list such as invoice.paid")
    .action(run("createWebhook"));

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
    .requiredOption(...ORG)
    .requiredOption(
      "--kind <kind>",
      "as listed: member, password, key, webhook, connector, standing-approval or a project's own",
    )
    .requiredOption("--id <id>", "as listed")
    .action(async (flags) => (await import("../commands/resume.ts")).revoke(flags));
}
