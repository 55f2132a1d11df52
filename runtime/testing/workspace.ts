import { randomUUID } from "node:crypto";
import type { Approval } from "../../generated/types.ts";
import { ROLES, type Role } from "../contract/definitions.ts";
import { dataOf } from "../core/call.ts";
import { invoke } from "../core/invoke.ts";
import { EXECUTE_CARD } from "../core/jobs/handles.ts";
import type { Services } from "../core/services.ts";
import { operate } from "../doors/operator/operate.ts";
import { undoJob } from "../history/undo/job.ts";
import { memberCaller } from "../identity/authenticate.ts";
import type { Plan } from "../identity/plans.ts";
import { runJobs } from "./jobs.ts";

type Members = Record<string, unknown>;

export interface MemberOptions {
  /** By default `member`. */
  role?: Role;
  /** The scopes of the member's key. By default, all that the role may be granted. */
  scopes?: string[];
  deniedModules?: string[];
  /** By default a new address. That of a member changes them, and mints another key. */
  email?: string;
}

/** A person has one account across workspaces, so each test's people are new. */
const newEmail = () => `${randomUUID()}@example.com`;

/** Makes a workspace, and gives what the operator and its owner can do there. All of it goes through `invoke`. */
export async function createWorkspace(services: Services, plan?: Plan) {
  const ownerEmail = newEmail();
  const input = { name: "Test workspace", owner: ownerEmail, ...(plan && { plan }) };
  const org = (await operate(services, { target: "new", tool: "workspace_create", input })).org as string;
  const admin = (tool: string, input: Members = {}) => operate(services, { target: { org }, tool, input });

  async function consoleCaller(email: string) {
    const caller = await memberCaller(services.database, "console", org, email);
    if (!caller?.member) throw new Error(`${email} is no active member of this workspace.`);
    return { ...caller, member: caller.member };
  }
  const { workspace, member: owner } = await consoleCaller(ownerEmail);

  async function inConsole(email: string, tool: string, input: Members = {}) {
    const readInput = () => JSON.parse(JSON.stringify(input));
    const call = { caller: await consoleCaller(email), tool, requestId: randomUUID(), isUnclamped: true };
    return dataOf(await invoke(services, { ...call, readInput }));
  }

  async function mintKey(email: string, scopes: string[] | "all" = "all") {
    const { id, token } = await admin("workspace_key_create", { email, scopes });
    return { email, keyId: id as string, token: token as string };
  }

  /** The key is minted under a role that may hold its scopes, so a test can show that the member's own role prevails. */
  async function member({ role = "member", scopes, deniedModules, email = newEmail() }: MemberOptions = {}) {
    const mayHoldScopes = (holder: Role) =>
      services.catalog.scopes.every(({ scope, roles }) => !scopes?.includes(scope) || roles.includes(holder));
    const holder = (scopes && ROLES.find(mayHoldScopes)) ?? role;
    const { member } = await admin("workspace_member_set", { email, role: holder });
    const key = await mintKey(email, scopes);
    if (holder !== role || deniedModules)
      await admin("workspace_member_set", { email, role, denied_modules: deniedModules ?? [] });
    return { ...key, id: (member as { id: string }).id };
  }

  /** Runs this card's job and no other card's, and gives the card as it ends. An undo's card ends only with the undo's own job. */
  async function settle(id: string): Promise<Approval> {
    await runJobs(services, workspace.id, { name: EXECUTE_CARD.name }, { id });
    await runJobs(services, workspace.id, { name: undoJob.name });
    return (await inConsole(ownerEmail, "approval_get", { approval_id: id })).approval as Approval;
  }

  async function decide(id: string, decision: "approved" | "rejected", reason?: string): Promise<Approval> {
    await inConsole(ownerEmail, "approval_decide", { approval_id: id, decision, reason });
    return settle(id);
  }

  return { id: workspace.id, org, owner, admin, inConsole, mintKey, member, settle, decide };
}
