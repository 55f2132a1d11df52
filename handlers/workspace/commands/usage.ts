import type { Command } from "commander";
import { command, ORG_OPTION } from "svc/internal/cli-usage";
import type * as commands from "./admin.ts";

const PERSON = ["--email <email>", "The address of a member of any workspace."] as const;
const WRITE_MODE = [
  "--write-mode <mode>",
  "With `run` its writes run, with `card` they wait for an owner, and with `describe` they are only described. A new key has `run`.",
] as const;
const HOURLY_CAP = [
  "--hourly-cap <records>",
  "The most records that it may change in an hour, or `none`. A new key has no cap.",
] as const;
const PLANS =
  "The plan: `starter`, `pro`, `max`, `ultra`, `team` or `enterprise`. Keys do not work on `starter`.";

const run = (name: keyof typeof commands) => async (options: unknown) =>
  (await import("./admin.ts"))[name](options as never);

export function addAdminCommands(admin: Command): void {
  const workspace = admin.command("workspace").description("Create, list and change workspaces.");
  command(
    workspace,
    "create",
    "Make a workspace with its first owner. It prints the workspace's reference and the owner's sign-in link.",
  )
    .requiredOption("--name <name>", "The business's name.")
    .requiredOption("--owner <email>", "The first owner's address.")
    .option("--plan <plan>", `${PLANS} The default is \`enterprise\`.`)
    .action(run("createWorkspace"));
  command(workspace, "set", "Change a workspace's plan or name.")
    .requiredOption(...ORG_OPTION)
    .option("--plan <plan>", PLANS)
    .option("--name <name>", "The business's name.")
    .action(run("setWorkspace"));
  command(workspace, "list", "List every workspace.").action(run("listWorkspaces"));

  const member = admin.command("member").description("Add, list and change members.");
  command(
    member,
    "set",
    "Add a member, or change one. What you do not give is kept. The last active owner cannot be demoted or deactivated.",
  )
    .requiredOption(...ORG_OPTION)
    .requiredOption("--email <email>", "The member's address.")
    .option("--role <role>", "The role: `owner`, `admin`, `member` or `viewer`. A new member has `member`.")
    .option("--status <status>", "Either `active` or `inactive`. An inactive member's keys do not work.")
    .option("--deny <modules>", 'The modules to withhold, separated by commas. `""` clears them.')
    .option(
      "--seat <seat>",
      "Either `standard` or `team_plus`. On the `team` plan, moonshot runs need `team_plus`.",
    )
    .action(run("setMember"));
  command(member, "list", "List a workspace's members.")
    .requiredOption(...ORG_OPTION)
    .action(run("listMembers"));

  const key = admin.command("key").description("Create, list, change and revoke keys.");
  command(key, "create", "Create a key for a member. Its token is shown once.")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--email <email>", "The member whose rights the key has.")
    .requiredOption(
      "--scopes <scopes>",
      "The scopes, separated by commas. `all` is every scope that the member's role may be granted today, including those that delete.",
    )
    .option(
      "--expires-at <time>",
      "When the key expires, such as `2027-01-31T00:00:00Z`. By default it lasts until it is revoked.",
    )
    .option("--name <name>", "What the key is for.")
    .option(...WRITE_MODE)
    .option(...HOURLY_CAP)
    .action(run("createKey"));
  command(key, "set", "Change a key's write mode or hourly cap, from its next call on.")
    .requiredOption("--id <id>", "The key's id.")
    .option(...WRITE_MODE)
    .option(...HOURLY_CAP)
    .action(run("setKey"));
  command(key, "revoke", "Revoke a key, from the next request on.")
    .requiredOption("--id <id>", "The key's id.")
    .action(run("revokeKey"));
  command(key, "list", "List a workspace's keys.")
    .requiredOption(...ORG_OPTION)
    .action(run("listKeys"));

  command(admin, "erase", "Delete a record together with its history, for good.")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--resource <name>", "The record's kind, such as `crm.client`.")
    .requiredOption("--id <id>", "The record's id.")
    .action(run("erase"));

  command(admin, "sign-in-link", "Make a link that signs a person in to the console, once.")
    .requiredOption(...PERSON)
    .action(run("signInLink"));
  command(admin, "id-token", "Make an ID token for `POST /v1/{module}/{action}`. It lasts an hour.")
    .requiredOption(...PERSON)
    .action(run("idToken"));
  command(admin, "sign-out", "End a person's ID tokens, console sessions and unused sign-in links.")
    .requiredOption(...PERSON)
    .action(run("signOut"));
}
