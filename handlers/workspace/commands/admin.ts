import { counted } from "svc/internal";
import {
  asOperator,
  inert,
  type Printing,
  print,
  shellWord,
  splitList,
  type Target,
  table,
  wrongUsage,
} from "svc/internal/cli";

type Flags<Required extends string, Optional extends string = never> = Printing &
  Record<Required, string> &
  Partial<Record<Optional, string>>;

const MEMBER_COLUMNS = ["email", "role", "status", "seat", "denied_modules"];

/** Flags that were not given are left out of the input. */
function callTool<Data>(target: Target, tool: string, flags: Record<string, unknown>): Promise<Data> {
  const input = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  return asOperator((ask) => ask<Data>({ target, tool, input }));
}

function listAll(org: string, tool: string, member: string): Promise<object[]> {
  return asOperator(async (ask) => {
    const rows: object[] = [];
    for (let input: object | undefined = {}; input; ) {
      const page: Record<string, unknown> = await ask({ target: { org }, tool, input: { ...input } });
      rows.push(...(page[member] as object[]));
      input = page.next_cursor === null ? undefined : { cursor: page.next_cursor };
    }
    return rows;
  });
}

export async function createWorkspace(flags: Flags<"name" | "owner", "plan">) {
  const { name, owner, plan } = flags;
  const data = await asOperator(async (ask) => {
    const input = { name, owner, ...(plan !== undefined && { plan }) };
    const made = await ask<{ org: string }>({ target: "new", tool: "workspace_create", input });
    const { url } = await ask<{ url: string }>({ person: owner, action: "sign-in-link" });
    return { ...made, sign_in_url: url };
  });
  const nextStep = `npx svc admin key create --org ${data.org} --email ${shellWord(owner)} --scopes all`;
  print(
    flags,
    data,
    `Made the workspace ${data.org}. This link signs its owner in, once:\n\n  ${data.sign_in_url}\n\nTo give them a key:\n\n  ${nextStep}`,
  );
}

export async function setWorkspace(flags: Flags<"org", "plan" | "name">) {
  const { org, plan, name } = flags;
  if (plan === undefined && name === undefined) throw wrongUsage("Give --plan or --name.");
  const data = await callTool<Record<"name" | "plan", string>>({ org }, "workspace_set", { plan, name });
  print(flags, data, `${inert(data.name)} (${org}) is on the ${data.plan} plan.`);
}

export async function listWorkspaces(flags: Printing) {
  const data = await asOperator((ask) => ask<{ workspaces: object[] }>("workspaces"));
  print(flags, data, table(data.workspaces, ["org", "plan", "name"]));
}

export async function setMember(flags: Flags<"org" | "email", "role" | "status" | "deny" | "seat">) {
  const { org, email, role, status, seat, deny } = flags;
  const denied_modules = deny === undefined ? undefined : deny === "none" ? [] : splitList(deny);
  const data = await callTool<{ member: object }>({ org }, "workspace_member_set", {
    email,
    role,
    status,
    seat,
    denied_modules,
  });
  print(flags, data, table([data.member], MEMBER_COLUMNS));
}

export async function listMembers(flags: Flags<"org">) {
  const members = await listAll(flags.org, "workspace_member_list", "members");
  print(flags, { members }, table(members, MEMBER_COLUMNS));
}

type LeashFlag = "writeMode" | "hourlyCap";

function leashOf({ writeMode, hourlyCap: cap }: Flags<never, LeashFlag>) {
  if (cap !== undefined && !/^(?:\d+|none)$/.test(cap))
    throw wrongUsage("--hourly-cap takes a whole number, or none.");
  return {
    write_mode: writeMode,
    hourly_cap: cap === undefined ? undefined : cap === "none" ? null : Number(cap),
  };
}

export async function createKey(flags: Flags<"org" | "email" | "scopes", "expiresAt" | "name" | LeashFlag>) {
  const { org, email, name, expiresAt } = flags;
  const scopes = flags.scopes === "all" ? "all" : splitList(flags.scopes);
  const data = await callTool<Record<"id" | "token", string>>({ org }, "workspace_key_create", {
    email,
    scopes,
    name,
    expires_at: expiresAt,
    ...leashOf(flags),
  });
  print(flags, data, `Made the key ${data.id}. Its token is shown only now:\n\n  ${data.token}`);
}

export async function setKey(flags: Flags<"id", LeashFlag>) {
  const { id, writeMode, hourlyCap } = flags;
  if (writeMode === undefined && hourlyCap === undefined)
    throw wrongUsage("Give --write-mode or --hourly-cap.");
  const data = await callTool<object>({ keyId: id }, "workspace_key_set", { id, ...leashOf(flags) });
  print(flags, data, table([data], ["id", "write_mode", "hourly_cap"]));
}

export async function revokeKey(flags: Flags<"id">) {
  const data = await callTool({ keyId: flags.id }, "workspace_key_revoke", { id: flags.id });
  const withdrawn = (data as { withdrawn_cards: number }).withdrawn_cards;
  print(
    flags,
    data,
    `The key ${flags.id} is revoked.${withdrawn > 0 ? ` That withdrew ${counted(withdrawn, "waiting card")}.` : ""}`,
  );
}

export async function listKeys(flags: Flags<"org">) {
  const keys = await listAll(flags.org, "workspace_key_list", "keys");
  print(
    flags,
    { keys },
    table(keys, ["id", "email", "name", "expires_at", "revoked_at", "write_mode", "hourly_cap", "scopes"]),
  );
}

export async function erase(flags: Flags<"org" | "resource" | "id">) {
  const { org, resource, id } = flags;
  const data = await callTool<Record<"records" | "changes", number>>({ org }, "change_erase_record", {
    resource,
    record_id: id,
  });
  print(flags, data, `Erased for good. Records: ${data.records}. Changes in their history: ${data.changes}.`);
}

export async function signInLink(flags: Flags<"email">) {
  const data = await asOperator((ask) =>
    ask<{ url: string }>({ person: flags.email, action: "sign-in-link" }),
  );
  print(flags, data, `This link signs ${inert(flags.email)} in, once, within a day:\n\n  ${data.url}`);
}

export async function idToken(flags: Flags<"email">) {
  const data = await asOperator((ask) =>
    ask<{ id_token: string }>({ person: flags.email, action: "id-token" }),
  );
  print(flags, data, data.id_token);
}

export async function signOut(flags: Flags<"email">) {
  const data = await asOperator((ask) => ask({ person: flags.email, action: "sign-out" }));
  print(flags, data, `${inert(flags.email)} is signed out everywhere. Their keys still work.`);
}
