import type { Command } from "commander";
import { command, ORG_OPTION } from "svc/internal/cli-usage";
import type * as commands from "./admin.ts";

const PERSON = ["--email <email>", "the address of a member of any workspace"] as const;
const WRITE_MODE = ["--write-mode <mode>", "run (the default for a new key), card or describe"] as const;
const HOURLY_CAP = [
  "--hourly-cap <records>",
  "the most records that it may change in an hour, or none",
] as const;
const PLANS = "starter, pro, max, ultra, team or enterprise";

const run = (name: keyof typeof commands) => async (options: unknown) =>
  (await import("./admin.ts"))[name](options as never);

export function addAdminCommands(admin: Command): void {
  const workspace = admin.command("workspace").description("create, list and change workspaces");
  command(workspace, "create", "make a workspace with its first owner")
    .requiredOption("--name <name>", "the business's name")
    .requiredOption("--owner <email>", "the first owner's address")
    .option("--plan <plan>", `${PLANS} (the default)`)
    .action(run("createWorkspace"));
  command(workspace, "set", "change a workspace's plan or name")
    .requiredOption(...ORG_OPTION)
    .option("--plan <plan>", PLANS)
    .option("--name <name>", "the business's name")
    .action(run("setWorkspace"));
  command(workspace, "list", "show every workspace").action(run("listWorkspaces"));

  const member = admin.command("member").description("add, list and change members");
  command(member, "set", "add a member, or change what is given and keep the rest")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--email <email>", "the member's address")
    .option("--role <role>", "owner, admin, member (the default for a new one) or viewer")
    .option("--status <status>", "active or inactive")
    .option("--deny <modules>", 'the modules to withhold, with commas between them; "" for none')
    .option("--seat <seat>", "standard or team_plus")
    .action(run("setMember"));
  command(member, "list", "show a workspace's members")
    .requiredOption(...ORG_OPTION)
    .action(run("listMembers"));

  const key = admin.command("key").description("create, list, change and revoke keys");
  command(key, "create", "mint a key for a member; its token is shown once")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--email <email>", "the member whose rights the key has")
    .requiredOption("--scopes <scopes>", "scopes with commas between them, or all that the role may have")
    .option("--expires-at <time>", "such as 2027-01-31T00:00:00Z; by default never")
    .option("--name <name>", "what the key is for")
    .option(...WRITE_MODE)
    .option(...HOURLY_CAP)
    .action(run("createKey"));
  command(key, "set", "change a key's write mode or hourly cap, from its next call on")
    .requiredOption("--id <id>", "the key's id")
    .option(...WRITE_MODE)
    .option(...HOURLY_CAP)
    .action(run("setKey"));
  command(key, "revoke", "end a key, from the next request on")
    .requiredOption("--id <id>", "the key's id")
    .action(run("revokeKey"));
  command(key, "list", "show a workspace's keys")
    .requiredOption(...ORG_OPTION)
    .action(run("listKeys"));

  command(admin, "erase", "delete a record together with its history, for good")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--resource <name>", "the record's kind, such as crm.client")
    .requiredOption("--id <id>", "the record's id")
    .action(run("erase"));

  command(admin, "sign-in-link", "make a link that signs a person in to the console, once")
    .requiredOption(...PERSON)
    .action(run("signInLink"));
  command(admin, "id-token", "mint an ID token for POST /v1/{module}/{action}, good for an hour")
    .requiredOption(...PERSON)
    .action(run("idToken"));
  command(admin, "sign-out", "end a person's ID tokens, console sessions and unused sign-in links")
    .requiredOption(...PERSON)
    .action(run("signOut"));
}
